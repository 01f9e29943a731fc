// The page that is shown when no other can be reached. It lists the moves that wait, and tries again by itself.
import { element, siteRoot } from "../shared/elements.js";
import { readNotes } from "../shared/storage.js";

const RETRY_EVERY = 3000;

/** @type {(tag: string, ...children: (Node | string)[]) => HTMLElement} */
function make(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function listTables() {
  for (const [, note] of readNotes().filter(([, each]) => each.waiting.length)) {
    const link = Object.assign(make("a", note.title), { href: note.table });
    element("waiting").append(make("h3", link), make("ol", ...note.waiting.map((words) => make("li", words))));
    element("waiting").hidden = false;
  }
}

async function retry() {
  // At its own address the page stands in for no other.
  if (location.pathname === `${siteRoot()}/offline`) return;
  const answer = await fetch(`${siteRoot()}/robots.txt`, { cache: "no-store" }).catch(() => null);
  if (answer?.ok) location.reload();
  else setTimeout(retry, RETRY_EVERY);
}

listTables();
element("try-again").addEventListener("click", () => location.reload());
setTimeout(retry, RETRY_EVERY);
