// The buttons and counters round the board.
import { board, offers, table } from "./board.js";
import { askCoach, playHint } from "./coach.js";
import { notify, phrase } from "./notices.js";
import { isIdle, perform } from "./queue.js";
import { copy } from "../share.js";
import { draw, mark } from "./view.js";

const QUESTIONS = ["hint", "check", "rewind", "show", "dismiss"];

export function listenToControls() {
  document.getElementById("actions").addEventListener("submit", (event) => {
    event.preventDefault();
    const action = event.submitter.formAction.split("/").at(-1);
    event.submitter.closest("[popover]")?.hidePopover();
    if (action === "move") playHint();
    else if (QUESTIONS.includes(action)) askCoach(action);
    else perform({ action });
  });
  document.addEventListener("click", (event) => {
    if (event.target.id === "fold") {
      mark(event.target.parentElement, { folded: true });
      draw();
    }
    if (event.target.closest("[data-share]")) share(new URL(table.dataset.url, location.href).href);
  });
  const deal = document.getElementById("deal");
  deal.addEventListener("focus", () => deal.select());
}

async function share(link) {
  if (await copy(link)) notify(phrase("copied"));
  else prompt(phrase("copy-by-hand"), link);
}

export function updateControls() {
  document.getElementById("move-count").textContent = board().dataset.moveCount;
  for (const button of document.querySelectorAll(".tool[data-action]")) {
    const { action } = button.dataset;
    // While an answer is awaited, what it will offer is not known, and a press must not be lost.
    const usable = offers(action) || (!isIdle() && action === "undo");
    button.setAttribute("aria-disabled", String(!usable));
  }
}
