// Gestures wait here and go to the server one at a time, each read against the board that the last one brought.
import { board, notation, offers, place, readPiles, table } from "./board.js";
import { claimSpent, settleSpent } from "./clock.js";
import { fetchBoard, post } from "./connection.js";
import { interpret, rehearse } from "./gestures.js";
import { recall, remember } from "./memory.js";

let waiting = [];
let selected = null;
let busy = false;
// True while the first gesture may have reached the server before this page was loaded.
let resending = false;

const revision = () => Number(board().dataset.revision);
const tell = (name, detail) => table.dispatchEvent(new CustomEvent(name, { detail }));
export const isIdle = () => !busy && !waiting.length;

export function perform(gesture) {
  tell("gesture", gesture);
  waiting.push(gesture);
  advance();
}

/** The piles and the selected card as they will be once the waiting gestures are played. */
export function foresee() {
  const piles = readPiles();
  let willSelect = selected;
  let first = true;
  for (const gesture of waiting) {
    const meaning = interpret(gesture, piles, willSelect);
    // The first gesture's board is current, so its legality is known. Later ones get the benefit of the doubt.
    if (!first || meaning.legal || (meaning.deal && place("s").dataset.moves)) rehearse(piles, meaning);
    if (gesture.tap && meaning.legal) gesture.shown = meaning.target;
    willSelect = meaning.selected;
    first = false;
  }
  return { piles, selected: willSelect };
}

function requestFor(meaning) {
  if (meaning.card) return ["move", { move: notation(readPiles(), meaning.card, meaning.target) }];
  if (meaning.deal) return ["move", { move: "deal" }];
  return meaning.action && offers(meaning.action) ? [meaning.action, {}] : null;
}

function advance() {
  while (!busy && waiting.length) {
    const meaning = interpret(waiting[0], readPiles(), selected);
    const request = requestFor(meaning);
    if (request) {
      send(...request);
    } else {
      waiting.shift();
      selected = meaning.selected;
      tell("considered", meaning);
    }
  }
  remember("waiting", waiting.length ? { revision: revision(), selected: selected?.id, waiting } : null);
  tell("changed");
}

async function send(action, fields) {
  busy = true;
  const sentFrom = revision();
  const spent = claimSpent();
  const answer = await post(action, { ...fields, revision: sentFrom, spent });
  // A repeat of a request that was stored, but whose answer was lost, finds the game exactly one step on.
  const echo = answer.status === 409 && (answer.repeated || resending) && revision() === sentFrom + 1;
  const done = answer.status === 200 || echo;
  waiting = done || answer.status === 422 ? waiting.slice(1) : [];
  selected = null;
  busy = resending = false;
  if (done) settleSpent(spent);
  tell("answered", { done, action, problem: answer.problem });
  advance();
}

/** Catch up with what another tab has played. */
export async function refresh() {
  if (!isIdle()) return;
  busy = true;
  const had = revision();
  await fetchBoard();
  if (revision() !== had) [waiting, selected] = [[], null];
  busy = false;
  advance();
}

/** Send the gestures that were still waiting when the page was left or reloaded. */
export function resume() {
  const left = recall("waiting");
  if (left?.revision === revision()) {
    [waiting, selected, resending] = [left.waiting, document.getElementById(left.selected ?? ""), true];
  } else if (left?.revision === revision() - 1) {
    waiting = left.waiting.slice(1);
  }
  advance();
}
