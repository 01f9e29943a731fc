// The editor's page: it reads the piles and the presses, and sends the layout as a board's text.
import { closest, element, tintBrowserBar } from "../shared/elements.js";
import { all, placePiles } from "./drawing.js";
import { keepDraft } from "./draft.js";
import { Editor } from "./editor.js";
import { listenToKeys } from "./keys.js";
import { boardText } from "./layout.js";
/** @import { Table } from "./layout.js" */

const PATIENCE = 10000;

/** @type {(form: HTMLFormElement) => Table} */
function readTable(form) {
  // The tableau comes first, since that is where laying out begins.
  const piles = [...all(".tableau .edited"), ...all(":not(.tableau) > .edited")].map(({ dataset }) => ({
    name: dataset.pile ?? "",
    kind: dataset.kind ?? "",
    dealt: Number(dataset.dealt),
    capacity: Number(dataset.capacity),
    showing: Number(dataset.showing),
    suit: dataset.suit ?? "",
    brings: dataset.brings ?? "",
  }));
  const copies = Number(form.dataset.copies);
  return { piles, pack: all(".palette button").flatMap(({ dataset }) => Array(copies).fill(dataset.face)) };
}

/** @type {(editor: Editor, event: MouseEvent) => void} */
function onClick(editor, event) {
  const pile = closest(event, ".edited")?.dataset.pile;
  const index = closest(event, "[data-index]")?.dataset.index;
  const code = closest(event, ".palette button")?.dataset.face;
  if (pile) editor.press(pile, index === undefined ? null : Number(index));
  else if (code) editor.add(code);
  else if (closest(event, "#add-unknown")) editor.add(null);
  else if (closest(event, "#take-back")) editor.takeBack();
  else if (closest(event, "#undo")) editor.undo();
  else if (closest(event, "#to-text") && editor.hasChanged) keepDraft(boardText(editor.table, editor.layout));
}

/**
 * The page stays while the server judges the board, so that a fault can be put right where it is.
 * @type {(form: HTMLFormElement, editor: Editor) => Promise<void>}
 */
async function send(form, editor) {
  const fields = new FormData(form);
  const board = `${boardText(editor.table, editor.layout)}\nRedeals: ${fields.get("redeals") ?? 0}`;
  const body = new URLSearchParams({ game: String(fields.get("game")), board, by_hand: "yes" });
  const request = { method: "POST", headers: { "Kabal-Script": "1" }, body, signal: AbortSignal.timeout(PATIENCE) };
  const response = await fetch(form.action, request).catch(() => null);
  if (response?.ok && response.redirected) {
    location.assign(response.url);
    return;
  }
  const html = await response?.text().catch(() => "");
  const page = new DOMParser().parseFromString(html ?? "", "text/html");
  const found = [...page.querySelectorAll("#problem p, p#problem, #offers .button")];
  const noAnswer = Object.assign(document.createElement("p"), { textContent: form.dataset.noAnswer });
  element("problems").replaceChildren(...(found.length ? found : [noAnswer]));
}

function start() {
  const form = /** @type {HTMLFormElement} */ (element("editor"));
  tintBrowserBar();
  placePiles();
  const editor = new Editor(readTable(form));
  listenToKeys(editor);
  form.addEventListener("click", (event) => onClick(editor, event));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    send(form, editor);
  });
}

start();
