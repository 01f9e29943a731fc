// Drawing: puts every card where the board, the waiting gestures and the hand say it is.
import { board, endsOf, felt, groupOf, isFaceUp, pileOf, place, table, targetsOf } from "./board.js";
import { fan, fitTo, keepClearOf, spread } from "./layout.js";
import { fly, turn } from "./motion.js";
import { foresee, isIdle } from "./queue.js";

const ABOVE_PILES = 200;

/** `drag` is { card, spot }; `spread` names a pile; `staged` holds piles to show instead of the real ones. */
export const hand = { drag: null, spread: null, staged: null };
const drawn = new WeakMap();
let shown = { piles: new Map(), selected: null };

export const onScreen = () => shown;
export const spotOf = (card) => drawn.get(card).spot;

export function draw() {
  keepClearOf([...document.querySelectorAll("#advice, #stuck, #at-stake")].find((panel) => panel.offsetHeight));
  shown = hand.staged ? { piles: hand.staged, selected: null } : foresee();
  const { piles, selected } = shown;
  fitTo(piles);
  const held = hand.drag?.card ?? selected;
  const group = held ? groupOf(piles, held) : [];
  const lit = new Set((held ? targetsOf(piles, held) : []).map((pile) => piles.get(pile).at(-1) ?? place(pile)));

  for (const [pile, cards] of piles) {
    const isSpread = hand.spread === pile;
    const spots = isSpread ? spread(pile, cards) : fan(pile, cards).spots;
    cards.forEach((card, index) => {
      const dragged = Boolean(hand.drag) && group.includes(card);
      const spot = dragged ? inHand(group.indexOf(card)) : spots[index];
      const lifted = isSpread && isFaceUp(card);
      put(card, pile, spot, index + 1 + (dragged ? 3 : lifted) * ABOVE_PILES, dragged);
      const [under, covered] = [spots[index - 1], index < cards.length - 1];
      mark(card, { dragged, spread: lifted, target: lit.has(card), held: !dragged && group.includes(card) });
      mark(card, { squared: !dragged && index > 1 && under.x === spot.x && under.y === spot.y && covered, covered });
      if (card === selected) card.setAttribute("aria-pressed", "true");
      else card.removeAttribute("aria-pressed");
    });
    mark(place(pile), { target: lit.has(place(pile)) });
  }
  markMove("hinted", !held && board().dataset.hint);
  markMove("lost", !held && board().dataset.lostBy);
  mark(felt(), { spread: Boolean(hand.spread) });
  mark(table, { busy: Boolean(hand.staged) });
  table.dispatchEvent(new CustomEvent("drawn"));
}

function markMove(state, move) {
  for (const element of felt().querySelectorAll(`[data-ui-${state}]`)) mark(element, { [state]: false });
  if (!move || !isIdle() || hand.staged) return;
  const { card, target } = endsOf(move);
  const onto = (card && shown.piles.get(target).at(-1)) || place(target);
  for (const element of [card, onto]) if (element) mark(element, { [state]: true });
}

function inHand(order) {
  const { spot, steps } = hand.drag;
  const step = steps[order] ?? steps.at(-1);
  return { x: spot.x + step.x, y: spot.y + step.y };
}

/** Start to drag a card, with the cards on it lying as they do in their pile. */
export function lift(card) {
  const pile = pileOf(shown.piles, card);
  const cards = shown.piles.get(pile);
  const spots = fan(pile, cards).spots.slice(cards.indexOf(card));
  const steps = spots.map(({ x, y }) => ({ x: x - spots[0].x, y: y - spots[0].y }));
  Object.assign(hand, { drag: { card, spot: spotOf(card), steps }, spread: null });
}

export function isTight(pile) {
  return fan(pile, shown.piles.get(pile)).tight;
}

function put(card, pile, spot, layer, dragged) {
  const was = drawn.get(card);
  const faceUp = isFaceUp(card);
  if (was && !dragged && (was.pile !== pile || was.dragged)) fly(card, layer + 2 * ABOVE_PILES);
  if (was && was.faceUp !== faceUp) turn(card);
  const pixel = (length) => `${Math.round(length * devicePixelRatio) / devicePixelRatio}px`;
  if (was?.spot.x !== spot.x || was.spot.y !== spot.y) card.style.translate = `${pixel(spot.x)} ${pixel(spot.y)}`;
  if (was?.layer !== layer) card.style.zIndex = layer;
  drawn.set(card, { pile, spot, layer, faceUp, dragged });
}

export function mark(element, states) {
  for (const [state, on] of Object.entries(states)) element.toggleAttribute(`data-ui-${state}`, Boolean(on));
}
