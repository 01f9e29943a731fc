// Telling the player something: aloud through the live region, and on screen for a while.
import { table } from "./board.js";

const toast = document.getElementById("toast");
const speech = document.getElementById("speech");
let timer = null;

export const phrase = (name) => table.getAttribute(`data-say-${name}`);

export function say(text) {
  // A live region ignores a repeat of the same text.
  speech.textContent = speech.textContent === text ? `${text}\u00a0` : text;
}

export function notify(text) {
  say(text);
  toast.textContent = text;
  toast.hidden = false;
  clearTimeout(timer);
  timer = setTimeout(dismiss, 2500 + 50 * text.length);
}

export function dismiss() {
  toast.hidden = true;
}
