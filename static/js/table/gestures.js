// What a gesture means on a given board. A gesture is plain data, so that it can wait in a queue:
//   { action }                          a button; "hinted" plays the board's hint
//   { drop: cardId, over: [pile, …] }   piles by overlap, most first
//   { tap: elementId, double, pick }    `pick` picks a card up even if it has only one move
// Once the move of a waiting tap has been drawn, the queue notes its target in `shown`.
// The meaning is { selected } and at most one of: action, deal, card with target and `legal`, immovable.
import { board, endsOf, groupOf, isFaceUp, isFoundation, landing, pileOf, place, targetsOf, words } from "./board.js";

export function interpret(gesture, piles, selected) {
  if (gesture.action === "hinted") return interpretHint(piles);
  if (gesture.action) return { action: gesture.action };
  if (gesture.drop) return interpretDrop(gesture, piles);
  return interpretTap(gesture, piles, selected);
}

function interpretHint(piles) {
  if (!board().dataset.hint) return {};
  const { card, target } = endsOf(board().dataset.hint);
  if (!card) return { deal: true };
  return targetsOf(piles, card).includes(target) ? { card, target, legal: true } : {};
}

function reach(targets, pile) {
  return targets.find((target) => target === pile || (isFoundation(target) && isFoundation(pile)));
}

function interpretDrop({ drop, over }, piles) {
  const card = document.getElementById(drop);
  const targets = targetsOf(piles, card);
  const target = over.map((pile) => reach(targets, pile)).find(Boolean);
  return { card, target: target ?? over[0], legal: Boolean(target) };
}

function interpretTap(gesture, piles, selected) {
  const element = document.getElementById(gesture.tap ?? "");
  if (!element) return {};
  const card = element.matches(".card") ? element : null;
  const pile = card ? pileOf(piles, card) : element.dataset.pile;
  // Drawing fast is meant; dealing two rows with one double click is not.
  if (pile === "s") return { deal: !gesture.double || piles.has("w") };
  if (gesture.double) return interpretSecondClick(piles, selected);
  if (selected && card === selected) return {};

  const targets = card ? targetsOf(piles, card) : [];
  if (selected && pile !== pileOf(piles, selected)) {
    const target = reach(targetsOf(piles, selected), pile);
    if (target || gesture.pick || !targets.length) return { card: selected, target: target ?? pile, legal: Boolean(target) };
  }
  if (!card || !isFaceUp(card)) return {};
  if (gesture.pick) return { selected: card };
  if (!targets.length) return { immovable: card };
  // A move that the player has already seen happen stays their move, even if another has since opened up.
  const target = [gesture.shown, card.dataset.click && landing(card, card.dataset.click)].find((each) => targets.includes(each));
  return target ? { card, target, legal: true } : { selected: card };
}

function interpretSecondClick(piles, selected) {
  const home = selected && targetsOf(piles, selected).find(isFoundation);
  return home ? { card: selected, target: home, legal: true } : { selected };
}

/** Move cards in `piles` as a meaning says, ahead of the server. */
export function rehearse(piles, { card, target, deal }) {
  if (card && pileOf(piles, card) !== target) {
    const group = groupOf(piles, card);
    piles.get(pileOf(piles, card)).length -= group.length;
    piles.get(target).push(...group);
  } else if (deal && piles.get("s").length) {
    for (const pile of words(place("s").dataset.deals)) piles.get(pile).push(...piles.get("s").splice(-1));
  } else if (deal && piles.has("w")) {
    piles.get("s").push(...piles.get("w").splice(0).reverse());
  }
}
