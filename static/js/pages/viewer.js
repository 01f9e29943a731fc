// Stepping through a review or a replay without loading a page for each move.
import { board, table } from "../table/board.js";
import { fetchBoard } from "../table/connection.js";
import { forgetMeasures } from "../table/layout.js";
import { notify, say } from "../table/notices.js";
import { draw, mark } from "../table/view.js";

const last = Number(board().dataset.last);
const strip = [...document.querySelectorAll(".strip a")];
const cursorOf = (link) => Number(new URL(link.href).searchParams.get("at"));
// The links also name the attempt that is being reviewed.
const addressOf = (cursor) => strip[0].search.replace(/at=\d+/, `at=${cursor}`);
let wanted = Number(board().dataset.cursor);
let loading = false;

async function goTo(cursor) {
  wanted = Math.max(0, Math.min(last, cursor));
  if (loading) return;
  loading = true;
  while (Number(board().dataset.cursor) !== wanted) {
    const answer = await fetchBoard(location.pathname + addressOf(wanted));
    if (answer?.problem) notify(answer.problem);
    if (!answer?.swapped) wanted = Number(board().dataset.cursor);
    show(Number(board().dataset.cursor));
  }
  loading = false;
}

function show(cursor) {
  draw();
  say(document.getElementById("advice-text").textContent);
  document.getElementById("cursor").value = cursor;
  document.getElementById("take-over").disabled = "won" in board().dataset;
  const current = strip.findLast((link) => cursorOf(link) <= cursor);
  for (const link of strip) link.toggleAttribute("aria-current", link === current);
  history.replaceState(null, "", addressOf(cursor));
}

document.addEventListener("click", (event) => {
  const link = event.target.closest('a[href^="?at="]');
  if (!link) return;
  event.preventDefault();
  goTo({ previous: wanted - 1, next: wanted + 1 }[link.id] ?? cursorOf(link));
});

document.addEventListener("keydown", (event) => {
  const cursor = { ArrowLeft: wanted - 1, ArrowRight: wanted + 1, Home: 0, End: last }[event.key];
  if (cursor !== undefined && !event.altKey) goTo(cursor);
});

new ResizeObserver(() => {
  forgetMeasures();
  draw();
  requestAnimationFrame(() => mark(table, { ready: true }));
}).observe(table);
