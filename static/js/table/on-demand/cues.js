// What a turn sounds like. It is read from the change of state, so a move sounds the same however it was made.
import { isFoundation, isWon } from "../state/chart.js";
import { movedCards } from "../state/position.js";
import { cardsOf } from "../state/state.js";
/** @import { State, Turn } from "../state/types.js" */

/** @typedef {"pickUp" | "layDown" | "turn" | "home" | "refusal" | "win"} Cue */

/** @param {State} state */
export function cardsHome(state) {
  const piles = Object.entries(cardsOf(state).position);
  return piles.flatMap(([name, { cards }]) => (isFoundation(state.chart, name) ? cards : [])).length;
}

/** @param {State} state */
function faceUpCards(state) {
  const piles = Object.values(cardsOf(state).position);
  return piles.flatMap(({ cards, down }) => cards.slice(down)).filter((card) => state.faces[card]);
}

/** @type {(before: State, turn: Turn) => Cue[]} */
export function cuesOf(before, { state, notify = [], shake }) {
  const hasMoved = movedCards(cardsOf(before).position, cardsOf(state).position).length > 0;
  const hasGoneHome = cardsHome(state) > cardsHome(before);
  const isRefused = Boolean(shake) || notify.some((message) => message.rule);
  const held = state.hand.dragged ?? state.hand.picked;
  const wasHeld = before.hand.dragged ?? before.hand.picked;
  const wereFaceUp = faceUpCards(before);
  const happened = {
    pickUp: held && held !== wasHeld && !isRefused,
    layDown: hasMoved ? !hasGoneHome : wasHeld && !held && !isRefused,
    turn: faceUpCards(state).some((card) => !wereFaceUp.includes(card)),
    home: hasGoneHome,
    refusal: isRefused,
    win: hasMoved && isWon(cardsOf(state)),
  };
  return /** @type {Cue[]} */ (Object.keys(happened)).filter((cue) => happened[cue]);
}
