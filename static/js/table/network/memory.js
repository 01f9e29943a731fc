// Keeping the table's state in the browser, so that waiting moves outlive the page.
import { hasNote, readNotes, removeNote, writeNote } from "../../shared/storage.js";
import { positionsBetween } from "../state/history.js";
import { resumed } from "../state/state.js";
import { isOldCopy } from "./copies.js";
/** @import { Outbox, State } from "../state/types.js" */
/** @import { Words } from "../drawing/words.js" */

// Notes with no waiting moves are kept too, so that these many tables can be opened without a connection.
const TABLES_KEPT = 5;
const POSITIONS_EACH_WAY = 60;

export class Memory {
  /** @type {Outbox | null} */
  #savedOutbox = null;
  /** When the outbox last changed. */
  #savedAt = 0;

  /**
   * @param {string} table The deal's address.
   * @param {Words} words
   */
  constructor(table, words) {
    this.table = table;
    this.words = words;
    this.key = `${table} ${Math.random().toString(36).slice(2)}`;
    /** False while the browser refuses to store anything. */
    this.isWorking = true;
    /** Whether a step from an earlier page may still be on its way, overtaken by this page's request. */
    this.awaitsEarlierStep = false;
  }

  /**
   * Take over what an earlier page of this deal left. Waiting moves go before a newer note that has none.
   * @param {State} fromPage
   */
  takeOver(fromPage) {
    const notes = readNotes();
    const own = notes.filter(([, note]) => note.table === this.table);
    const [key, note] = own.find(([, each]) => each.waiting.length) ?? own[0] ?? [];
    // The earlier page goes on sending while this one loads, and may have stored a move that this one's board lacks.
    const loadBegan = Date.now() - performance.now();
    const isNewer = Boolean(note && note.savedAt >= loadBegan && note.saved.outbox.revision > fromPage.outbox.revision);
    const state = note ? resumed(fromPage, note.saved, isNewer || isOldCopy()) : fromPage;
    this.awaitsEarlierStep = Boolean(note?.awaitsAnswer);
    this.#save(state);

    const idle = notes.filter(([, each]) => !each.waiting.length);
    const tooOld = idle.filter(([, each]) => each.table !== this.table).slice(TABLES_KEPT - 1);
    for (const [old] of [...tooOld, ...idle.filter(([, each]) => each.table === this.table)]) removeNote(old);
    if (key && this.isWorking) removeNote(key);
    return state;
  }

  /** @param {State} state */
  #save({ history, faces, outbox, unsentTime, isPaused, link }) {
    const near = (/** @type {number} */ cursor) =>
      positionsBetween(history.positions, cursor - POSITIONS_EACH_WAY, cursor + POSITIONS_EACH_WAY);
    const positions = { ...near(history.cursor), ...near(history.restartedFrom) };
    if (outbox !== this.#savedOutbox) this.#savedAt = Date.now();
    this.#savedOutbox = outbox;
    this.isWorking = writeNote(this.key, {
      table: this.table,
      title: document.title.replace(/ · Kabal$/, ""),
      waiting: outbox.entries.map((entry) => this.words.say([entry.label])),
      savedAt: this.#savedAt,
      // A browser may fail the request as it leaves the page.
      awaitsAnswer: link.sending?.kind === "step" || link.isLate || this.awaitsEarlierStep,
      saved: { history: { ...history, positions }, faces, outbox, unsentTime, isPaused },
    });
  }

  /**
   * New waiting moves are always saved. Otherwise a note stays away once another tab has taken it over or cleared it.
   * @param {State} state
   */
  update(state) {
    const hasNewEntries = state.outbox !== this.#savedOutbox && state.outbox.entries.length > 0;
    if (hasNewEntries || hasNote(this.key)) this.#save(state);
  }
}
