// Which cards and piles are lit, and why.
import { targetsOf } from "../state/chart.js";
import { matchesOf } from "../state/matches.js";
import { DEAL, readMove } from "../state/moves.js";
import { groupOf } from "../state/position.js";
import { cardsOf, isAhead } from "../state/state.js";
/** @import { Cards, State } from "../state/types.js" */

/**
 * The element that stands for a pile: its top card, or its place.
 * @type {(cards: Cards, pile: string) => string}
 */
const topOf = ({ position }, pile) => position[pile].cards.at(-1) ?? `p${pile}`;

/** @type {(cards: Cards, text: string) => string[]} */
function endsOf(cards, text) {
  if (text === DEAL) return [`p${cards.chart.deal?.stock}`];
  const found = text ? readMove(cards, text) : undefined;
  return found ? [found.card, topOf(cards, found.move.target)] : [];
}

/** @type {(state: State) => boolean} */
const showsAdvice = (state) =>
  !state.hand.dragged && !state.hand.picked && !isAhead(state) && !state.closedPanels.includes("advice");

/**
 * The ids of the elements at the ends of the two moves that the coach may point out.
 * @type {(state: State) => Record<"hinted" | "lost", string[]>}
 */
export function movesPointedOut(state) {
  const ends = (/** @type {string} */ move) => (showsAdvice(state) ? endsOf(cardsOf(state), move) : []);
  return { hinted: ends(state.board.arrow), lost: ends(state.board.lostBy) };
}

/**
 * For each kind of mark, the ids of the elements that have it.
 * @type {(state: State) => Record<string, string[]>}
 */
export function marksOf(state) {
  const cards = cardsOf(state);
  const { picked, dragged, pointedAt } = state.hand;
  const held = dragged ?? picked;
  const { hinted, lost } = movesPointedOut(state);
  const matches =
    pointedAt && !held && state.settings.findsCards ? matchesOf(cards, pointedAt) : { bases: [], riders: [] };
  return {
    held: picked ? groupOf(cards.position, picked) : [],
    target: held ? targetsOf(cards, held).map((pile) => topOf(cards, pile)) : [],
    hinted: showsAdvice(state) ? [...hinted, ...state.board.marked] : [],
    lost: [...lost, ...state.board.blocked],
    moved: state.moved,
    base: matches.bases,
    rider: matches.riders,
  };
}
