// Reading what comes from the network: a pure function from the state and the news to the next state.
import { historyOf, playedSteps, withTrail } from "./history.js";
import { isNewStep, withNextRequest, withoutFirst } from "./outbox.js";
import { groupOf, pileOf } from "./position.js";
import { EMPTY_HAND, cardsOf, withLink } from "./state.js";
/** @import { Answer, Board, Hand, Message, News, Position, Request, State, Turn } from "./types.js" */

const CONFLICT = 409;
/** @type {Request} */
const REFRESH = { kind: "question", action: "refresh", isUnasked: true };

/** @type {(state: State, news: News) => Turn} */
export function readNews(state, news) {
  const { link } = state;
  if (news.type === "forgotten") return withNextRequest({ state: withoutEntries(withLink(state, { sending: null })) });
  if (!("request" in news)) {
    const wanted = link.wanted ?? (news.type === "refresh" && !link.asking && !link.sending ? REFRESH : null);
    return withNextRequest({ state: withLink(state, { isResting: false, wanted }) });
  }
  // An answer to a question is dropped if the table has changed since, or another has been asked.
  const { request } = news;
  if (request !== link.sending && request !== link.asking) return { state };
  if (news.type === "slow") return withoutConnection(state, link.wanted, "needsConnection");

  const free = withLink(state, request === link.sending ? { sending: null } : { asking: null });
  return withNextRequest(
    news.type === "answered" ? readAnswer(free, request, news.answer) : readFailure(free, request),
  );
}

/**
 * What was asked for is given up. If it had been sent, the server may have done it even so.
 * @type {(state: State, givenUp: Request | null, phrase: string) => Turn}
 */
function withoutConnection(state, givenUp, phrase) {
  const lost = withLink(state, { isLost: true, isLate: true, wanted: null });
  if (!givenUp || givenUp.isUnasked) return { state: lost };
  return { state: { ...lost, isShowPaused: true }, notify: [{ phrase }] };
}

/** @type {(state: State, request: Request) => Turn} */
function readFailure(before, request) {
  const failures = before.link.failures + 1;
  const state = withLink(before, { failures, isResting: true, isLate: true, isOvertaken: false });
  if (request.kind !== "entries") return withoutConnection({ ...state, checkedRevision: -1 }, request, "noAnswer");
  // Entries are tried again in a moment, and one failure is not worth a notice.
  return failures > 1 ? withoutConnection(state, state.link.wanted, "needsConnection") : { state };
}

/** @type {(state: State, request: Request, answer: Answer) => Turn} */
function readAnswer(before, request, answer) {
  const closedPanels = before.closedPanels.filter((panel) => panel !== "offline");
  const state = withLink({ ...before, closedPanels }, { failures: 0, isLost: false });
  if ("problem" in answer) return readProblem(state, request, answer.problem);

  const { status, board, html } = answer;
  if (request.kind === "entries") return readAnswerToEntries(state, request, answer);
  const isSameGame = status !== CONFLICT && (request.kind === "step" || board.revision === state.outbox.revision);
  const spent =
    board.revision > state.outbox.revision && isSameGame && request.action !== "rewind"
      ? Number(request.fields?.spent)
      : 0;
  const next = { ...settled(state, board, isSameGame), unsentTime: Math.max(0, state.unsentTime - spent) };
  if (request.action === "refresh") return { state: next, swap: html };
  return { state: { ...next, closedPanels: [] }, swap: html, ...tidings(board) };
}

/**
 * Kabal has answered with an error page, so trying again would not help.
 * @type {(state: State, request: Request, problem: string) => Turn}
 */
function readProblem(state, request, problem) {
  if (request.kind !== "entries") return { state, notify: request.isUnasked ? [] : [{ text: problem }] };
  const refused = { phrase: "refused", move: state.outbox.entries[0].label };
  return { state: withoutEntries(state), notify: [refused, { text: problem }] };
}

/**
 * The table back at the server's last board, and about to ask for a new one.
 * @type {(state: State) => State}
 */
function withoutEntries(state) {
  const history = { ...state.history, steps: state.outbox.line, positions: {} };
  return withLink(settled({ ...state, history }, state.board, false), { wanted: REFRESH });
}

/** @type {(state: State, request: Request, answer: { status: number, board: Board, html: string }) => Turn} */
function readAnswerToEntries(state, request, { status, board, html }) {
  const { outbox } = state;
  if (status === CONFLICT) {
    // Only the whole outbox can tell an answer that was lost from a game that was changed elsewhere.
    if (!request.outbox) return { state: withLink(state, { isInDoubt: true }) };
    if (request.outbox.entries.length < outbox.entries.length)
      return { state: withLink(state, { isInDoubt: true, isOvertaken: true }) };
    const next = {
      ...settled(withLink(state, { wanted: null }), board, false),
      keptAside: board.keptAside,
      closedPanels: [],
    };
    return { state: next, swap: html, [board.keptAside ? "say" : "notify"]: [{ text: board.refusal }] };
  }

  const stored = board.revision - outbox.revision;
  if (board.refusal) {
    const timeGivenBack = outbox.entries.slice(stored).reduce((sum, entry) => sum + entry.spent, state.unsentTime);
    const next = { ...settled(withLink(state, { wanted: null }), board, false), unsentTime: timeGivenBack };
    return {
      state: next,
      swap: html,
      notify: [{ phrase: "refused", move: outbox.entries[stored]?.label }, { text: board.refusal }],
    };
  }

  const rest = withoutFirst(outbox, stored);
  const isAsShown = rest.line.length === board.cursor && (rest.line.at(-1) ?? "") === board.lastStep;
  if (!rest.entries.length || (!isAsShown && board.status === "won")) {
    const told = board.isShowing && !state.isShowPaused ? newPlan(state.board, board) : tidings(board);
    return { state: { ...settled(state, board, true), closedPanels: [] }, swap: html, ...told };
  }
  // If the server sent more cards home than were shown, the entry goes again, so that it is cut back to what was seen.
  const next = {
    ...withLink(state, { isInDoubt: !isAsShown }),
    outbox: isAsShown ? { ...rest, clock: board.clock } : withoutFirst(outbox, Math.max(0, stored - 1)),
    history: withTrail(state.history, board, rest.entries.some(isNewStep)),
    faces: { ...state.faces, ...board.faces },
    board,
    keptDown: board.keptDown && (state.keptDown ?? []),
  };
  return { state: next, swap: html, say: [{ text: board.announcement }] };
}

/** @type {(board: Board) => { notify: Message[] } | { say: Message[] }} */
function tidings({ refusal, announcement, advice }) {
  return refusal ? { notify: [{ text: refusal }] } : { say: [{ text: announcement }, { text: advice }] };
}

/**
 * While a line plays by itself, its moves come too fast to be read aloud, so only each plan's sentence is.
 * @type {(before: Board, board: Board) => { say: Message[] }}
 */
const newPlan = (before, { advice }) => ({ say: advice === before.advice ? [] : [{ text: advice }] });

/**
 * The state once the table shows this board, and nothing waits.
 * @type {(state: State, board: Board, isSameGame: boolean) => State}
 */
export function settled(state, board, isSameGame) {
  const history = historyOf(board, state.history, isSameGame);
  return {
    ...withLink(state, { isLate: false, isInDoubt: false, isOvertaken: false }),
    history,
    faces: { ...state.faces, ...board.faces },
    moved: board.moved,
    board,
    keptDown: board.keptDown,
    isShowPaused: state.isShowPaused || !isSameGame,
    outbox: { revision: board.revision, clock: board.clock, line: playedSteps(history), entries: [] },
    hand: isSameGame ? handAfter(state.hand, cardsOf(state).position, board.position) : EMPTY_HAND,
  };
}

/**
 * A card stays in the hand only if it still lies where it did, under the same cards.
 * @type {(hand: Hand, before: Position, after: Position) => Hand}
 */
function handAfter(hand, before, after) {
  const held = hand.dragged ?? hand.picked;
  const where = (/** @type {Position} */ position) => held && `${pileOf(position, held)} ${groupOf(position, held)}`;
  return where(before) === where(after) ? hand : EMPTY_HAND;
}
