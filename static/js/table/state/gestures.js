// Reading a gesture: a pure function from the state and the gesture to the next state and what to send.
import { isFoundation, isWon } from "./chart.js";
import { DEAL, readMove } from "./moves.js";
import { withNextRequest } from "./outbox.js";
import { isFaceDown } from "./position.js";
import { EMPTY_HAND, cardsOf, isAhead, withHand } from "./state.js";
import { askServer, deal, decline, finish, playCard, redo, restart, sendAllHome, undo } from "./steps.js";
import { readDrop, readTap } from "./taps.js";
/** @import { Gesture, State, Turn } from "./types.js" */

/** @type {(state: State, gesture: Gesture) => Turn} */
export function readGesture(state, gesture) {
  return withNextRequest(readLook(state, gesture) ?? readPlay(state, gesture));
}

/**
 * The gestures that change no card, and so also work in a viewer and during a pause.
 * @type {(state: State, gesture: Gesture) => Turn | null}
 */
export function readLook(state, gesture) {
  switch (gesture.type) {
    case "pointAt":
      return { state: withHand(state, { pointedAt: gesture.place }) };
    case "spread":
      return { state: withHand(state, { spread: gesture.pile, lastTap: null }) };
    case "cancel":
      return { state: { ...state, hand: EMPTY_HAND }, say: state.hand.picked ? [{ phrase: "putBack" }] : [] };
    case "close":
      return { state: { ...state, closedPanels: [...state.closedPanels, gesture.panel], isShowPaused: true } };
    case "pauseShow":
      return { state: { ...state, isShowPaused: gesture.isPaused } };
    case "pause":
      if (isWon(cardsOf(state)) && !state.isPaused) return { state };
      return { state: { ...state, isPaused: !state.isPaused, isShowPaused: true, hand: EMPTY_HAND } };
    default:
      return null;
  }
}

/** @type {(state: State, gesture: Gesture) => Turn} */
function readPlay(before, gesture) {
  if (before.isPaused) return decline(before, { phrase: "paused" });
  // The coach's line must not play on under the player's hand.
  const state = gesture.type === "hinted" ? before : { ...before, isShowPaused: true };
  switch (gesture.type) {
    case "tap":
      return readTap(state, gesture);
    case "lift":
      if (isFaceDown(cardsOf(state).position, gesture.card)) return { state };
      return { state: withHand(state, { dragged: gesture.card, picked: null, spread: null, pointedAt: null }) };
    case "drop":
      // The card is no longer in the hand if the table changed while it was being dragged.
      return state.hand.dragged === gesture.card ? readDrop(state, gesture.card, gesture.over) : { state };
    case "sendHome":
      return readDrop(
        state,
        gesture.card,
        Object.keys(state.chart.piles).filter((pile) => isFoundation(state.chart, pile)),
      );
    case "home":
      return sendAllHome(state, gesture.onlySafe);
    case "deal":
      return deal(state);
    case "undo":
      return undo(state);
    case "redo":
      return redo(state);
    case "restart":
      return restart(state);
    case "hinted":
      return playHint(state);
    case "finish":
      return finish(state);
    case "rewind":
      return askServer(state, { kind: "step", action: gesture.type });
    default:
      return askServer(state, { kind: "question", action: gesture.type });
  }
}

/** @type {(state: State) => Turn} */
function playHint(state) {
  const { arrow } = state.board;
  if (isAhead(state)) return decline(state, { phrase: state.link.isLost ? "needsConnection" : "stillWorking" });
  if (arrow === DEAL) return deal(state);
  const hinted = readMove(cardsOf(state), arrow);
  return hinted ? playCard(state, hinted.card, hinted.move.target) : { state };
}
