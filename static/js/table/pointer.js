// Mouse, pen and finger: a press becomes a tap, a drag or, when held on a tight pile, a spread.
import { felt, isFaceUp, pileOf, table } from "./board.js";
import { measures, pilesUnder } from "./layout.js";
import { perform } from "./queue.js";
import { draw, hand, isTight, lift, onScreen } from "./view.js";

const DRIFT = 9;
const DOUBLE_TAP = 320;
const LONG_PRESS = 400;
// A card let go this near its start, in card widths, is put back.
const PUT_BACK = 0.3;

let press = null;
let lastTap = null;
let lastRelease = -Infinity;

export function listenToPointer() {
  table.addEventListener("pointerdown", onPress);
  table.addEventListener("pointermove", onMove);
  table.addEventListener("pointerup", onRelease);
  table.addEventListener("pointercancel", (event) => event.pointerId === press?.id && cancelPress());
  // Otherwise Chromium takes a quick drag for a fling, and swallows the next tap on a button as stopping it.
  table.addEventListener("touchmove", (event) => press && event.cancelable && event.preventDefault(), { passive: false });
  // The browser counts mouse clicks by the player's own double-click setting.
  table.addEventListener("mousedown", (event) => press && (press.clicks = event.detail));
  table.addEventListener("contextmenu", (event) => press && event.preventDefault());
  // Screen readers and voice control click without a pointer.
  table.addEventListener("click", (event) => {
    const element = event.target.closest("#felt > *");
    if (element && event.timeStamp - lastRelease > 500) perform({ tap: element.id });
  });
}

export function cancelPress() {
  clearTimeout(press?.timer);
  press = hand.drag = null;
  draw();
}

function onPress(event) {
  if (event.button !== 0 || !event.isPrimary || !felt().contains(event.target)) return;
  if (press) cancelPress();
  const element = event.target.closest("#felt > *");
  const card = element?.matches(".card") ? element : null;
  const corner = element?.getBoundingClientRect();
  press = { id: event.pointerId, x: event.clientX, y: event.clientY, element, card, corner };
  if (card) press.timer = setTimeout(() => (press.spread = spreadIfTight(card)), LONG_PRESS);
  table.setPointerCapture(event.pointerId);
}

function onMove(event) {
  if (event.pointerId !== press?.id) return;
  const [dx, dy] = [event.clientX - press.x, event.clientY - press.y];
  press.travelled ||= Math.hypot(dx, dy) > DRIFT;
  if (!press.travelled) return;
  clearTimeout(press.timer);
  if (!hand.drag) {
    if (!press.card || !isFaceUp(press.card) || hand.staged) return;
    lift(press.card);
  }
  const { frame } = measures();
  hand.drag.spot = { x: press.corner.left - frame.left + dx, y: press.corner.top - frame.top + dy };
  draw();
}

function onRelease(event) {
  if (event.pointerId !== press?.id) return;
  const [ended, drag] = [press, hand.drag];
  clearTimeout(press.timer);
  press = hand.drag = null;
  lastRelease = event.timeStamp;
  if (drag) drop(drag, Math.hypot(event.clientX - ended.x, event.clientY - ended.y));
  else if (!ended.spread && !ended.travelled) tap(ended, event);
}

function drop({ card, spot }, distance) {
  const { piles } = onScreen();
  const over = pilesUnder(spot, piles).filter((pile) => pile !== pileOf(piles, card));
  lastTap = null;
  perform(over.length && distance > measures().width * PUT_BACK ? { drop: card.id, over } : { tap: null });
}

function tap({ element, card, clicks, x, y }, event) {
  const soonAfter = lastTap && event.timeStamp - lastTap.at < DOUBLE_TAP && Math.hypot(x - lastTap.x, y - lastTap.y) < DRIFT;
  const double = event.pointerType === "mouse" ? clicks % 2 === 0 && clicks > 0 : Boolean(soonAfter);
  lastTap = double ? null : { at: event.timeStamp, x, y };
  const { piles, selected } = onScreen();
  if (hand.spread && !element?.hasAttribute("data-ui-spread")) {
    perform({ tap: null });
    return;
  }
  // A finger cannot pick one covered card out of a tight pile, so its first tap spreads the pile.
  const covered = card && piles.get(pileOf(piles, card)).at(-1) !== card;
  if (covered && event.pointerType !== "mouse" && !selected && !double && spreadIfTight(card)) lastTap = null;
  else perform({ tap: element?.id, double });
}

function spreadIfTight(card) {
  const pile = pileOf(onScreen().piles, card);
  if (hand.spread || !isTight(pile)) return false;
  hand.spread = pile;
  draw();
  return true;
}
