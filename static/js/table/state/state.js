// The table's one state: how it begins, and what can be read from it. `types.js` explains each field.
import { isWon } from "./chart.js";
import { historyOf, playedSteps } from "./history.js";
import { withoutFirst } from "./outbox.js";
/** @import { Board, Cards, Chart, Hand, Saved, State } from "./types.js" */

/** @type {Hand} */
export const EMPTY_HAND = { picked: null, dragged: null, spread: null, pointedAt: null, lastTap: null };

/**
 * @param {Chart} chart
 * @param {State["settings"]} settings
 * @param {Board} board
 * @returns {State}
 */
export function stateOf(chart, settings, board) {
  const history = historyOf(board, null, false);
  return {
    chart,
    settings,
    history,
    faces: board.faces,
    moved: board.moved,
    board,
    keptDown: board.keptDown,
    outbox: { revision: board.revision, clock: board.clock, line: playedSteps(history), entries: [] },
    unsentTime: 0,
    hand: EMPTY_HAND,
    link: {
      sending: null,
      asking: null,
      wanted: null,
      failures: 0,
      isResting: false,
      isLost: false,
      isLate: false,
      isInDoubt: false,
      isOvertaken: false,
    },
    isPaused: false,
    // A line that was on show when the page was left waits to be resumed.
    isShowPaused: true,
    checkedRevision: -1,
    keptAside: "",
    closedPanels: [],
  };
}

/**
 * A new page's state, with what an earlier page of the same deal left behind.
 * @param {State} state
 * @param {Saved} saved
 * @param {boolean} isPageOlder Whether the page's own board is from before the saved state.
 * @returns {State}
 */
export function resumed(state, saved, isPageOlder) {
  const { outbox } = saved;
  const faces = { ...saved.faces, ...state.faces };
  if (outbox.entries.length || isPageOlder) {
    const link = { ...state.link, isLate: outbox.entries.length > 0 };
    return { ...state, ...saved, faces, moved: [], link };
  }
  const isSameGame = outbox.revision === state.outbox.revision && outbox.line.join() === state.outbox.line.join();
  if (!isSameGame || saved.history.stepCount !== state.history.stepCount) return state;
  const steps = saved.history.steps.length > state.history.steps.length ? saved.history.steps : state.history.steps;
  const history = { ...state.history, steps, positions: { ...saved.history.positions, ...state.history.positions } };
  return { ...state, history, faces, unsentTime: saved.unsentTime, isPaused: saved.isPaused };
}

/** @type {(state: State) => Cards} */
export function cardsOf({ chart, history, faces }) {
  return { chart, position: history.positions[history.cursor], faces };
}

/**
 * Whether the table shows something other than the server's last board, whose hint and ending then do not apply.
 * @type {(state: State) => boolean}
 */
export const isAhead = ({ outbox, board }) => outbox.entries.length > 0 || outbox.revision !== board.revision;

/** @type {(state: State, hand: Partial<Hand>) => State} */
export const withHand = (state, hand) => ({ ...state, hand: { ...state.hand, ...hand } });

/** @type {(state: State, link: Partial<State["link"]>) => State} */
export const withLink = (state, link) => ({ ...state, link: { ...state.link, ...link } });

/**
 * The clock starts with the first move, and stands still while the game is paused or won.
 * @type {(state: State, milliseconds: number) => State}
 */
export function withTimeSpent(state, milliseconds) {
  const hasBegun = state.outbox.revision > 0 || state.outbox.entries.length > 0;
  if (!hasBegun || isWon(cardsOf(state))) return state.unsentTime ? { ...state, unsentTime: 0 } : state;
  return state.isPaused ? state : { ...state, unsentTime: state.unsentTime + milliseconds };
}

/** @type {(state: State) => number} */
export function clockReading({ outbox, unsentTime }) {
  return withoutFirst(outbox, outbox.entries.length).clock + unsentTime;
}
