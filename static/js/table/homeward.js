// One answer can send many cards home. They are shown going one by one, and a win is then celebrated.
import { board, isFoundation, pileOf, readPiles, words } from "./board.js";
import { measures } from "./layout.js";
import { celebrate, prefersStill } from "./motion.js";
import { draw, hand, onScreen, spotOf } from "./view.js";

const LONGEST_SHOW = 2400;
const SLOWEST_BEAT = 70;
let timer = null;
let stopCelebrating = null;

export function showHomeward(whenDone) {
  const cards = words(board().dataset.homeward).map((id) => document.getElementById(id));
  const staged = new Map([...onScreen().piles].map(([pile, pileCards]) => [pile, [...pileCards]]));
  const beat = Math.min(SLOWEST_BEAT, LONGEST_SHOW / cards.length);

  function next() {
    const card = prefersStill() ? null : cards.shift();
    hand.staged = card ? staged : null;
    if (card) {
      const from = staged.get(pileOf(staged, card));
      from.splice(from.indexOf(card), 1);
      staged.get(card.dataset.pile).push(card);
      timer = setTimeout(next, beat);
    }
    draw();
    if (card) return;
    if (board().dataset.status === "won") celebrateWin();
    whenDone();
  }
  stopShow();
  next();
}

function celebrateWin() {
  const cards = [...readPiles()].flatMap(([pile, pileCards]) => (isFoundation(pile) ? pileCards : []));
  stopCelebrating = celebrate(cards, spotOf, measures());
}

export function stopShow() {
  clearTimeout(timer);
  hand.staged = null;
  stopCelebration();
}

export function stopCelebration() {
  stopCelebrating?.();
  stopCelebrating = null;
}
