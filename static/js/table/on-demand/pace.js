// Playing the coach's moves by themselves: a whole line under "Show me", and the draws that a hinted move needs.
import { closest, setAttribute, setText, siteRoot } from "../../shared/elements.js";
import { isAhead } from "../state/state.js";
/** @import { Table } from "../state/types.js" */

// In milliseconds, at the usual speed. A plan's first move waits for its sentence to be read.
const BEAT = 900;
const DRAW_BEAT = 250;
const READING_TIME = 1300;
const SPEEDS = [1, 2, 4, 0.5];

const storageKey = () => `${siteRoot()}/show-speed`;

function storedSpeed() {
  try {
    return SPEEDS.find((speed) => String(speed) === localStorage.getItem(storageKey())) ?? SPEEDS[0];
  } catch {
    return SPEEDS[0];
  }
}

export class Pace {
  #speed = storedSpeed();
  /** @type {number | undefined} */
  #timer;
  /** The sentence that was up when the last move was played. */
  #lastSentence = "";

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    document.addEventListener("click", (event) => closest(event, "#speed") && this.#changeSpeed());
    // Whatever covers the table pauses the show at once, even if it is gone again before the next move.
    const pauseIfCovered = () => this.#timer !== undefined && isCovered() && this.#pause();
    document.addEventListener("visibilitychange", pauseIfCovered);
    for (const dialog of document.querySelectorAll("dialog"))
      new MutationObserver(pauseIfCovered).observe(dialog, { attributeFilter: ["open"] });
  }

  /** Call this after every drawing. */
  keepUp() {
    const state = this.table.state();
    const { board } = state;
    this.#drawSpeed();
    const isDue = (board.isShowing || board.drawsOn) && !state.isShowPaused && !isAhead(state) && !state.link.asking;
    if (!isDue) this.#stop();
    else this.#timer ??= setTimeout(() => this.#playNext(), this.#wait());
  }

  #drawSpeed() {
    const button = document.getElementById("speed");
    if (!button) return;
    const speed = `${this.#speed === 0.5 ? "½" : this.#speed}×`;
    setText(button, speed);
    setAttribute(button, "aria-label", `${button.title} ${speed}`);
  }

  #wait() {
    const { isShowing, drawsOn, advice } = this.table.state().board;
    if (!isShowing) return DRAW_BEAT;
    const reading = advice === this.#lastSentence ? 0 : READING_TIME;
    return ((drawsOn ? DRAW_BEAT : BEAT) + reading) / this.#speed;
  }

  /** A move that nobody is there to see is not played. */
  #playNext() {
    this.#stop();
    this.#lastSentence = this.table.state().board.advice;
    if (isCovered()) this.#pause();
    else this.table.dispatch({ type: "hinted" });
  }

  #pause() {
    this.table.dispatch({ type: "pauseShow", isPaused: true });
  }

  #stop() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #changeSpeed() {
    this.#speed = SPEEDS[(SPEEDS.indexOf(this.#speed) + 1) % SPEEDS.length];
    try {
      localStorage.setItem(storageKey(), String(this.#speed));
    } catch {
      // The speed then lasts as long as the page.
    }
    this.#stop();
    this.keepUp();
  }
}

const isCovered = () => document.hidden || Boolean(document.querySelector("dialog[open]"));
