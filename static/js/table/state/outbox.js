// What has been shown and not yet confirmed, and choosing the next request.
import { JOINER } from "./moves.js";
import { isAnyTurning } from "./position.js";
/** @import { Entry, Outbox, Request, State, Turn } from "./types.js" */

/** @type {(entry: Entry) => boolean} */
export const isNewStep = ({ action }) => action === "move" || action === "home";

/**
 * The outbox once its first entries are stored.
 * @type {(outbox: Outbox, count: number) => Outbox}
 */
export function withoutFirst(outbox, count) {
  let { line, clock } = outbox;
  for (const { action, cursor, steps, spent } of outbox.entries.slice(0, count)) {
    line = [...line.slice(0, cursor - steps.length), ...steps];
    clock = action === "restart" ? 0 : clock + spent;
  }
  return { revision: outbox.revision + count, clock, line, entries: outbox.entries.slice(count) };
}

/**
 * One entry goes as its own action. Several go together, so that a slow link never falls behind the hand.
 * @type {(outbox: Outbox, needsOutbox: boolean) => Request}
 */
function requestForEntries(outbox, needsOutbox) {
  if (needsOutbox || outbox.entries.length > 1) return { kind: "entries", action: "outbox", outbox };
  const [{ action, steps, spent, only_safe: onlySafe }] = outbox.entries;
  /** @type {Request["fields"]} */
  const fields = { revision: outbox.revision, spent };
  if (action === "move") fields.move = steps[0].split(JOINER)[0];
  if (onlySafe) fields.only = "safe";
  return { kind: "entries", action, fields };
}

/** @type {(state: State) => Request | null} */
function unaskedQuestion({ settings, board, link, checkedRevision }) {
  if (link.asking) return null;
  if (link.isLost) return { kind: "question", action: "refresh", isUnasked: true };
  // The verdict would take the place of advice that tells none, such as a fair hint.
  const needsVerdict = board.status === "playing" && !board.verdict && !board.advice && board.revision > 0;
  if (!settings.alwaysCheck || !needsVerdict || checkedRevision === board.revision) return null;
  return { kind: "question", action: "check", isUnasked: true };
}

/**
 * A turn with the request that its state calls for, if any. Entries go first, and all else waits for them.
 * @type {(turn: Turn) => Turn}
 */
export function withNextRequest(turn) {
  const { state } = turn;
  const { link, outbox, history } = state;
  if (link.sending || link.isResting) return turn;
  if (outbox.entries.length) {
    // Left to itself, the server might send a card that is turning up home in place of one that was shown going.
    const isPartOfStep =
      outbox.entries[0].steps[0]?.includes(JOINER) && isAnyTurning(history.positions[history.cursor], state.faces);
    const send = link.isLate
      ? requestForEntries({ ...outbox, is_late: true }, true)
      : requestForEntries(outbox, link.isInDoubt || isPartOfStep);
    return { ...turn, send, state: { ...state, link: { ...link, sending: send } } };
  }

  const next = link.wanted ?? unaskedQuestion(state);
  if (!next) return turn;
  const send = { ...next, fields: { revision: outbox.revision, spent: Math.floor(state.unsentTime) } };
  const sent = send.kind === "step" ? { sending: send, asking: null } : { asking: send };
  const checkedRevision = send.action === "check" ? outbox.revision : state.checkedRevision;
  return { ...turn, send, state: { ...state, checkedRevision, link: { ...link, ...sent, wanted: null } } };
}
