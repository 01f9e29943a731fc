// Playing by keys. One card or empty pile holds the focus, and the arrows move it.
import { felt, isColumn, isFaceUp, isFoundation, pileOf, place, table, targetsOf } from "./board.js";
import { askCoach } from "./coach.js";
import { phrase, say } from "./notices.js";
import { cancelPress } from "./pointer.js";
import { perform } from "./queue.js";
import { draw, hand, isTight, onScreen } from "./view.js";

let cursor = null;

const piles = () => onScreen().piles;
const cursorPile = () => (cursor.matches(".card") ? pileOf(piles(), cursor) : cursor.dataset.pile);

/** What the focus can rest on in a pile, from the bottom. */
function stops(pile) {
  const showing = pile === "s" ? [] : piles().get(pile).filter(isFaceUp);
  return showing.length ? showing.slice(isColumn(pile) ? 0 : -1) : [place(pile)];
}

function pilesInOrder() {
  const side = (pile) => (isColumn(pile) ? 0 : isFoundation(pile) ? 1 : -1);
  const direction = document.documentElement.dataset.hand === "left" ? -1 : 1;
  return [...piles().keys()].sort((one, other) => direction * (side(one) - side(other)));
}

function moveCursor(element, focus = true) {
  const old = cursor;
  cursor = element;
  cursor.tabIndex = 0;
  if (focus) cursor.focus({ preventScroll: true });
  if (old !== cursor) old?.removeAttribute("tabindex");
}

function goToPile(pile) {
  if (!piles().has(pile)) return;
  hand.spread = null;
  moveCursor(stops(pile).at(-1));
  draw();
}

function stepPile(step) {
  const order = pilesInOrder();
  goToPile(order.at((order.indexOf(cursorPile()) + step) % order.length));
}

function stepCard(step) {
  const cards = stops(cursorPile());
  moveCursor(cards[cards.indexOf(cursor) + step] ?? cursor);
  if (isTight(cursorPile())) hand.spread = cursorPile();
  draw();
}

function nextTarget() {
  const { selected } = onScreen();
  const card = selected ?? (cursor.matches(".card") ? cursor : null);
  const targets = card ? targetsOf(piles(), card) : [];
  if (!targets.length) return say(phrase("no-move"));
  if (!selected) perform({ tap: card.id, pick: true });
  return goToPile(targets[(targets.indexOf(cursorPile()) + 1) % targets.length]);
}

function sendHome() {
  const card = onScreen().selected ?? cursor;
  if (card.matches(".card")) perform({ drop: card.id, over: ["f1"] });
}

function readPile() {
  const pile = cursorPile();
  const cards = piles().get(pile).map((card) => card.getAttribute("aria-label")).filter(Boolean);
  say([place(pile).getAttribute("aria-label"), cards.join(", ")].filter(Boolean).join(": "));
}

function cancel() {
  if (onScreen().selected) say(phrase("put-back"));
  cancelPress();
  perform({ tap: null });
}

const BOARD_KEYS = {
  arrowleft: () => stepPile(-1),
  arrowright: () => stepPile(1),
  arrowup: () => stepCard(-1),
  arrowdown: () => stepCard(1),
  enter: () => perform({ tap: cursor.id, pick: true }),
  " ": () => perform({ tap: cursor.id }),
  t: nextTarget,
  f: sendHome,
  d: () => piles().has("s") && perform({ tap: place("s").id }),
  r: readPile,
  h: () => askCoach("hint"),
  c: () => askCoach("check"),
  u: () => perform({ action: "undo" }),
};

function showKeys() {
  const keys = document.getElementById("keys");
  keys.showPopover();
  keys.focus();
}

function effectOf(event) {
  const key = event.key.toLowerCase();
  if (key === "?") return showKeys;
  if (event.altKey) return null;
  if (event.ctrlKey || event.metaKey) {
    const action = { z: event.shiftKey ? "redo" : "undo", y: "redo" }[key];
    return action && (() => perform({ action }));
  }
  if (key === "escape") return cancel;
  if (!felt().contains(event.target)) return key.startsWith("arrow") ? () => moveCursor(cursor) : null;
  return /^\d$/.test(key) ? () => goToPile(`t${Number(key) || 10}`) : BOARD_KEYS[key];
}

/** After any drawing: keep the cursor on something that can be seen, and tell screen readers each pile's order. */
function keepUp() {
  for (const [pile, cards] of piles()) {
    const owned = cards.filter((card) => card.matches("[role]") && card.dataset.pile === pile).map((card) => card.id).join(" ");
    if (!owned) place(pile).removeAttribute("aria-owns");
    else if (place(pile).getAttribute("aria-owns") !== owned) place(pile).setAttribute("aria-owns", owned);
  }
  const allowed = stops(cursor ? cursorPile() : "t1");
  if (!allowed.includes(cursor)) moveCursor(allowed.at(-1), document.activeElement === cursor);
}

export function listenToKeys() {
  table.addEventListener("drawn", keepUp);
  // After a click the keys go on from that card. The focus moves on release, once the browser has done with it.
  table.addEventListener("pointerdown", (event) => {
    const element = event.target.closest("#felt > *");
    if (!element || event.pointerType !== "mouse") return;
    const follow = () => {
      moveCursor(element);
      keepUp();
    };
    table.addEventListener("pointerup", follow, { once: true });
  });
  document.addEventListener("keydown", (event) => {
    if (event.target.closest("input, select, textarea") || document.querySelector(":popover-open")) return;
    const effect = effectOf(event);
    if (!effect) return;
    event.preventDefault();
    effect();
  });
}
