// Asking the coach. A question waits for the moves before it, but no move ever waits for a question.
import { board, table } from "./board.js";
import { ask } from "./connection.js";
import { dismiss, notify, phrase, say } from "./notices.js";
import { isIdle, perform } from "./queue.js";
import { mark } from "./view.js";

const SHOW_BEAT = 750;
const THINKING_NOTICE = 400;
let question = null;
let asking = false;
// Counts gestures, so that an answer to a board that has since been touched is dropped.
let gestures = 0;
let checkedRevision = null;
let paused = false;
let showTimer = null;

const showing = () => document.getElementById("advice")?.dataset.kind === "show";
export const adviceText = () => document.getElementById("advice-text")?.textContent;

export function askCoach(action) {
  question = action;
  paused = false;
  carryOn();
}

/** Play the move that the board now hints at. */
export function playHint() {
  perform({ action: "hinted" });
}

async function send(action, wanted) {
  const { revision } = board().dataset;
  const askedAt = gestures;
  const slow = wanted && setTimeout(() => notify(phrase("thinking")), THINKING_NOTICE);
  asking = true;
  mark(table, { thinking: wanted });
  const stillCurrent = () => isIdle() && gestures === askedAt && board().dataset.revision === revision;
  const answer = await ask(action, { revision }, stillCurrent);
  clearTimeout(slow);
  asking = false;
  mark(table, { thinking: false });
  if (wanted) dismiss();
  const problem = answer ? (answer.problem ?? (answer.swapped && document.getElementById("refusal")?.textContent)) : phrase("unreachable");
  if (problem && wanted) notify(problem);
  else if (answer?.swapped && adviceText()) say(adviceText());
  table.dispatchEvent(new CustomEvent("changed"));
}

function carryOn() {
  clearTimeout(showTimer);
  const pause = document.getElementById("pause");
  if (pause) pause.textContent = paused ? pause.dataset.play : pause.dataset.pause;
  if (asking || !isIdle()) return;
  const { revision, status, verdict } = board().dataset;
  if (question) {
    send(question, true);
    question = null;
  } else if (showing()) {
    if (!paused) showTimer = setTimeout(playHint, SHOW_BEAT);
  } else if ("alwaysCheck" in table.dataset && status === "playing" && !verdict && revision !== "0" && checkedRevision !== revision) {
    checkedRevision = revision;
    send("check", false);
  }
}

export function listenToCoach() {
  // A solution that was on show when the page was left waits to be resumed.
  paused = showing();
  table.addEventListener("gesture", ({ detail }) => {
    gestures++;
    checkedRevision = null;
    if (detail.action !== "hinted") question = null;
  });
  table.addEventListener("changed", carryOn);
  table.addEventListener("pointerdown", (event) => {
    if (!showing() || !event.target.closest("#felt")) return;
    paused = true;
    carryOn();
  });
  table.addEventListener("click", (event) => {
    if (!event.target.matches("#pause, #step, #take-over")) return;
    paused = event.target.id !== "pause" || !paused;
    carryOn();
  });
}
