// Handing the service worker a copy of this table. Browsers allow one on HTTPS and on localhost.
import { mark, siteRoot } from "../../shared/elements.js";
import { readNotes } from "../../shared/storage.js";

export const isOldCopy = () => document.documentElement.hasAttribute("data-copy");

/**
 * Call this before anything is drawn. The copy is of the page as it came, and the table's note brings it up to date.
 * @param {string} table
 */
export function keepCopy(table) {
  // A frame may have another player than the tabs, whose copies it must not replace.
  if (!("serviceWorker" in navigator) || isOldCopy() || top !== self) return;
  const html = `<!doctype html>${document.documentElement.outerHTML.replace("<html", "<html data-copy")}`;
  // A browser may refuse, as some do in a private window, and then a reload needs a connection.
  addEventListener("load", () => handOver(table, html).catch(() => undefined));
}

/** @type {(table: string, html: string) => Promise<void>} */
async function handOver(table, html) {
  const workers = navigator.serviceWorker;
  await workers.register(`${siteRoot()}/service-worker.js`);
  workers.onmessage = () => mark(document.documentElement, { copied: true });
  const others = readNotes().map(([, note]) => note.table);
  (await workers.ready).active?.postMessage({ table, html, others });
}
