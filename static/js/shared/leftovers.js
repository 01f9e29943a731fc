// Sending the moves that were still waiting when their table was left. Any page of Kabal does this.
import { readNotes, removeNote, writeNote } from "./storage.js";
/** @import { Outbox } from "../table/state/types.js" */
/** @import { Note } from "./storage.js" */

const REFUSALS = [409, 422];
// No other site can send the second, so it vouches for a move where a proxy hides the address that Origin must match.
export const FRAGMENT = { "HX-Request": "true", "Kabal-Script": "1" };

/** @type {(table: string, outbox: Outbox, signal?: AbortSignal) => Promise<Response>} */
export function postOutbox(table, outbox, signal) {
  const headers = { ...FRAGMENT, "Content-Type": "application/json" };
  return fetch(`${table}/outbox`, { method: "POST", headers, body: JSON.stringify(outbox), signal });
}

/**
 * Returns whether any moves were stored.
 * @param {string} [ownKey] The note of the table in view, which sends its own.
 */
export async function sendLeftovers(ownKey) {
  const leftovers = readNotes().filter(([key, note]) => key !== ownKey && note.waiting.length && !note.needsTable);
  let hasStored = false;
  for (const [key, note] of leftovers.reverse()) {
    const result = await send(note).catch(() => "unreachable");
    // The tab that wrote the note may be open, and have played on.
    const isUnchanged = readNotes().some(([each, now]) => each === key && now.savedAt === note.savedAt);
    if (isUnchanged && result === "stored") removeNote(key);
    if (isUnchanged && result === "refused") writeNote(key, { ...note, needsTable: true });
    hasStored ||= result === "stored";
  }
  return hasStored;
}

/**
 * The server takes a long outbox in parts, so it is sent until the game stops moving on.
 * @type {(note: Note, revisionBefore?: number) => Promise<"stored" | "refused" | "unreachable">}
 */
async function send(note, revisionBefore = -1) {
  const { outbox } = note.saved;
  const response = await postOutbox(note.table, { ...outbox, is_late: true });
  const revision = Number((await response.text()).match(/^<div id="board" data-revision="(\d+)"/)?.[1] ?? -1);
  if (revision < 0) return "unreachable";
  if (REFUSALS.includes(response.status)) return "refused";
  const isDone = revision >= outbox.revision + outbox.entries.length || revision === revisionBefore;
  return isDone ? "stored" : send(note, revision);
}
