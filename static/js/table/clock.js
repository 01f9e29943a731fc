// The clock runs while a started game is on screen. Time not yet stored goes along with the next action.
import { board } from "./board.js";
import { recall, remember } from "./memory.js";

// A longer gap between ticks means that the machine slept.
const LONGEST_TICK = 2000;
const face = document.getElementById("clock");
let unsent = recall("spent") ?? 0;
let lastTick = performance.now();
let wasVisible = !document.hidden;

function tick() {
  const { revision, status, clock } = board().dataset;
  const now = performance.now();
  if (revision === "0" || status === "won") unsent = 0;
  else if (wasVisible) unsent += Math.min(now - lastTick, LONGEST_TICK);
  [lastTick, wasVisible] = [now, !document.hidden];
  const text = clockText(Number(clock) + unsent);
  if (face.textContent !== text) face.textContent = text;
}

function clockText(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const two = (number) => String(number % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes)}`}:${two(seconds)}`;
}

export function claimSpent() {
  tick();
  return Math.floor(unsent);
}

export function settleSpent(spent) {
  unsent = Math.max(0, unsent - spent);
  remember("spent", 0);
  tick();
}

export function startClock() {
  setInterval(tick, 250);
  document.addEventListener("visibilitychange", tick);
  addEventListener("pagehide", () => remember("spent", Math.floor(unsent)));
  tick();
}
