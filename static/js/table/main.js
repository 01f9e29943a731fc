// Wiring the table together.
import { table } from "./board.js";
import { startClock } from "./clock.js";
import { adviceText, listenToCoach } from "./coach.js";
import { listenToControls, updateControls } from "./controls.js";
import { showHomeward, stopCelebration, stopShow } from "./homeward.js";
import { listenToKeys } from "./keyboard.js";
import { forgetMeasures } from "./layout.js";
import { shake } from "./motion.js";
import { dismiss, notify, phrase, say } from "./notices.js";
import { listenToPointer } from "./pointer.js";
import { refresh, resume } from "./queue.js";
import { draw, hand, mark } from "./view.js";

const textOf = (id) => document.getElementById(id)?.textContent;
const on = (name, react) => table.addEventListener(name, (event) => react(event.detail));

on("gesture", () => {
  stopShow();
  dismiss();
  hand.spread = null;
});

on("changed", () => {
  draw();
  updateControls();
});

on("considered", ({ immovable, selected }) => {
  if (selected) say(`${selected.getAttribute("aria-label")}. ${phrase("picked")}`);
  if (!immovable) return;
  shake(immovable);
  notify(phrase("no-move"));
});

on("answered", ({ done, problem }) => {
  if (done) {
    const ending = document.querySelector(".ending h2, button.ending")?.textContent;
    say([textOf("announcement"), ending ?? adviceText()].filter(Boolean).join(" "));
    showHomeward(() => document.querySelector("#won .primary")?.focus());
  } else {
    notify(problem ?? textOf("refusal"));
  }
});

// "/play/yukon/#123" never shows the server its number, so the server sent the player to a new deal.
if (/^#\d/.test(location.hash)) location.replace(table.dataset.url.replace(/\d+$/, location.hash.slice(1)));

new ResizeObserver(() => {
  forgetMeasures();
  stopCelebration();
  draw();
}).observe(table);
document.addEventListener("visibilitychange", () => !document.hidden && refresh());
addEventListener("pageshow", (event) => event.persisted && refresh());

listenToPointer();
listenToKeys();
listenToControls();
listenToCoach();
startClock();
resume();
const opening = textOf("refusal") ?? textOf("caveat");
if (opening) notify(opening);
// Two frames on, so that the cards do not glide in from where CSS first put them.
requestAnimationFrame(() => requestAnimationFrame(() => mark(table, { ready: true })));
