// The steps of the game and the positions between them, by which Undo and Redo show at once.
import { JOINER } from "./moves.js";
/** @import { Board, History, Position } from "./types.js" */

/** @type {(positions: History["positions"], first: number, last: number) => History["positions"]} */
export function positionsBetween(positions, first, last) {
  return Object.fromEntries(
    Object.entries(positions).filter(([cursor]) => first <= Number(cursor) && Number(cursor) <= last),
  );
}

/**
 * A new step replaces any that were undone.
 * @type {(history: History, step: string, position: Position) => History}
 */
export function withStep(history, step, position) {
  const cursor = history.cursor + 1;
  return {
    steps: [...history.steps.slice(0, history.cursor), step],
    positions: { ...positionsBetween(history.positions, 0, history.cursor), [cursor]: position },
    cursor,
    stepCount: cursor,
    restartedFrom: 0,
  };
}

/** @type {(history: History) => string[]} */
export const playedSteps = ({ steps, cursor }) => steps.slice(0, cursor);

/** @type {(history: History) => number} */
export const moveCount = (history) => playedSteps(history).reduce((sum, step) => sum + step.split(JOINER).length, 0);

/** @type {(one: string[], other: string[]) => number} */
export function stepsInCommon(one, other) {
  const firstDifference = one.findIndex((step, index) => step !== other[index]);
  return firstDifference < 0 ? one.length : firstDifference;
}

/**
 * The history of a board, with what is remembered of the same steps.
 * @param {Board} board
 * @param {History | null} remembered
 * @param {boolean} isSameGame Whether nobody else has changed it, so that the steps ahead are the remembered ones too.
 * @returns {History}
 */
export function historyOf(board, remembered, isSameGame) {
  const { cursor, stepCount, restartedFrom, lastStep } = board;
  const known = remembered?.steps ?? [];
  const told = board.trail?.steps ?? (cursor ? [...known.slice(0, cursor - 1), lastStep] : []);
  const shared = stepsInCommon(told, known);
  const knowsMore = isSameGame && shared === told.length && remembered?.stepCount === stepCount;
  const stillTrue = positionsBetween(remembered?.positions ?? {}, 0, knowsMore ? stepCount : shared);
  const positions = { ...stillTrue, ...board.trail?.positions, [cursor]: board.position };
  return { steps: knowsMore ? known : told, positions, cursor, stepCount, restartedFrom };
}

/**
 * The history that is shown, with what a board from some steps ago adds to it.
 * @type {(history: History, board: Board, hasNewSteps: boolean) => History}
 */
export function withTrail(history, { trail }, hasNewSteps) {
  if (!trail) return history;
  const shared = stepsInCommon(history.steps, trail.steps);
  const tellsMore = !hasNewSteps && shared === history.steps.length;
  const told = positionsBetween(trail.positions, 0, tellsMore ? trail.steps.length : shared);
  return { ...history, steps: tellsMore ? trail.steps : history.steps, positions: { ...told, ...history.positions } };
}
