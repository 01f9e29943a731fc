// What tables leave in the browser's storage. Each tab has its own note of each deal, so none overwrites another's.
import { siteRoot } from "./elements.js";
/** @import { Saved } from "../table/state/types.js" */

const FORMAT = 1;

/**
 * @typedef {object} Note
 * @property {number} format
 * @property {string} table The deal's address.
 * @property {string} title
 * @property {string[]} waiting The outbox's entries, in words.
 * @property {number} savedAt When its outbox last changed.
 * @property {Saved} saved
 * @property {boolean} [awaitsAnswer] The server may yet store a step that only it could work out.
 * @property {boolean} [needsTable] It was sent from another page and refused, and the table is to say so.
 */

/** Several Kabals may share one origin, each under its own path. */
export const storageName = () => `${siteRoot()}/play/`;

/**
 * Every note with its key, the newest first. A browser that refuses storage has none.
 * @returns {[string, Note][]}
 */
export function readNotes() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(storageName()));
    const notes = keys.flatMap((key) => readNote(key).map((note) => /** @type {[string, Note]} */ ([key, note])));
    return notes.sort(([, one], [, other]) => other.savedAt - one.savedAt);
  } catch {
    return [];
  }
}

/** @type {(key: string) => Note[]} */
function readNote(key) {
  try {
    const note = JSON.parse(localStorage.getItem(key) ?? "");
    return note.format === FORMAT ? [note] : [];
  } catch {
    return [];
  }
}

/**
 * Returns false if the browser refuses, as it does when its storage is full or turned off.
 * @type {(key: string, note: Omit<Note, "format">) => boolean}
 */
export function writeNote(key, note) {
  try {
    localStorage.setItem(key, JSON.stringify({ format: FORMAT, ...note }));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} key */
export function removeNote(key) {
  localStorage.removeItem(key);
}

/** @param {string} key */
export function hasNote(key) {
  return readNote(key).length > 0;
}

/**
 * A table that is open in another tab must not send its waiting moves into the new, empty record.
 * @param {() => void} react
 */
export function whenForgotten(react) {
  new BroadcastChannel(storageName()).onmessage = react;
}

/** Leave nothing behind that tells which deals were played. */
export async function forgetEverything() {
  new BroadcastChannel(storageName()).postMessage("forgotten");
  try {
    for (const storage of [localStorage, sessionStorage]) {
      for (const key of Object.keys(storage)) if (key.startsWith(storageName())) storage.removeItem(key);
    }
    await caches.delete(storageName());
  } catch {
    // A browser that refuses storage has nothing in it, and plain HTTP has no caches.
  }
}
