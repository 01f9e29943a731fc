// The page on which a board is typed: it keeps the text, and shows an example of the game that is chosen.
import { element } from "../shared/elements.js";
import { keepDraft, readDraft } from "./draft.js";

/** @type {(form: HTMLFormElement, game: HTMLSelectElement) => Promise<void>} */
async function showExample(form, game) {
  const asked = game.value;
  const address = `${form.action}?game=${asked}`;
  history.replaceState(null, "", address);
  for (const back of document.querySelectorAll('.masthead input[name="back"]'))
    back.setAttribute("value", back.getAttribute("value")?.replace(/game=.*/, `game=${asked}`) ?? "");
  const html = await fetch(address)
    .then((response) => response.text())
    .catch(() => "");
  const example = new DOMParser().parseFromString(html, "text/html").getElementById("example");
  if (example && game.value === asked) element("example").replaceWith(example);
}

function start() {
  const form = /** @type {HTMLFormElement} */ (element("board-form"));
  const field = /** @type {HTMLTextAreaElement} */ (form.elements.namedItem("board"));
  const game = /** @type {HTMLSelectElement} */ (form.elements.namedItem("game"));
  // A refused board is the answer to a POST, which Back would otherwise ask to send again.
  if (document.getElementById("problem")) history.replaceState(null, "", `${form.action}?game=${game.value}`);
  field.value ||= readDraft();
  field.addEventListener("input", () => keepDraft(field.value));
  game.addEventListener("change", () => showExample(form, game));
}

start();
