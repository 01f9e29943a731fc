// Stepping through a review or a replay without loading a page for each move.
import { closest, element, setAttribute } from "../shared/elements.js";
import { fan } from "./drawing/geometry.js";
import { Notices } from "./drawing/notices.js";
import { View } from "./drawing/view.js";
import { Pointer } from "./input/pointer.js";
import { fetchBoard, morph, swapBoard } from "./network/connection.js";
import { readLook } from "./state/gestures.js";
import { EMPTY_HAND, cardsOf, stateOf } from "./state/state.js";
/** @import { Words } from "./drawing/words.js" */
/** @import { Gesture, State } from "./state/types.js" */

// Safari throws once the address has been changed 100 times in a few seconds, so it follows only when the steps rest.
const ADDRESS_DELAY = 200;
const RETRY_AFTER = 3000;

/** @param {string} address */
async function fetchPage(address) {
  const html = await fetch(address)
    .then((response) => response.text())
    .catch(() => null);
  return html === null ? null : new DOMParser().parseFromString(html, "text/html");
}

/** @param {HTMLAnchorElement} link */
const cursorOf = (link) => Number(new URL(link.href).searchParams.get("at"));

/** @param {string} selector */
const links = (selector) =>
  [...document.querySelectorAll(selector)].filter((link) => link instanceof HTMLAnchorElement);

export class Viewer {
  /** @type {State} */
  #state;
  #wanted;
  #isLoading = false;
  /** @type {number | undefined} */
  #addressTimer;
  /** Whether the step that is shown must be fetched again, and what more is to be asked of the next one. */
  #isStale = false;
  #query = "";

  /**
   * @param {State} state
   * @param {Words} words
   */
  constructor(state, words) {
    this.#state = state;
    this.#wanted = state.board.cursor;
    this.words = words;
    this.view = new View(words);
    this.notices = new Notices(() => this.draw());
  }

  start() {
    const table = { state: () => this.#state, dispatch: (/** @type {Gesture} */ gesture) => this.#onGesture(gesture) };
    new Pointer(table, this.view).listen();
    document.addEventListener("click", (event) => {
      const link = closest(event, 'a[href^="?at="]');
      if (!(link instanceof HTMLAnchorElement)) return;
      event.preventDefault();
      this.#goTo(
        { previous: this.#wanted - 1, next: this.#wanted + 1 }[link.id] ?? cursorOf(link),
        link.id === "better" ? "&better=yes" : "",
      );
    });
    document.addEventListener("keydown", (event) => {
      const cursor = { ArrowLeft: this.#wanted - 1, ArrowRight: this.#wanted + 1, Home: 0, End: Infinity }[event.key];
      if (cursor !== undefined && !event.altKey) this.#goTo(cursor);
      if (event.key === "Escape") this.#onGesture({ type: "cancel" });
    });
    this.draw();
    this.#followStory();
  }

  draw() {
    this.view.draw(this.#state);
  }

  /**
   * No card moves here, so any tap on a tight pile spreads it, and the next closes it.
   * @param {Gesture} gesture
   */
  #onGesture(gesture) {
    const state = this.#state;
    if (gesture.type === "tap" && !gesture.isSecond) {
      const { pile } = gesture.place;
      const spreads =
        pile && !state.hand.spread && fan(this.view.felt.measures, pile, cardsOf(state).position[pile]).isTight;
      this.#state = { ...state, hand: { ...EMPTY_HAND, spread: spreads ? pile : null } };
    } else {
      this.#state = readLook(state, gesture)?.state ?? state;
    }
    this.draw();
  }

  /**
   * The links also name the attempt that is being reviewed.
   * @param {number} cursor
   */
  #addressOf(cursor) {
    return location.pathname + links("#strip a")[0].search.replace(/at=\d+/, `at=${cursor}`);
  }

  /** The server holds each request until it has more of the story, or for a moment at most. */
  async #followStory() {
    while (document.querySelector("#story[data-working]")) {
      const page = await fetchPage(this.#addressOf(this.#wanted));
      const story = page?.getElementById("story");
      if (!page || !story) {
        await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER));
        continue;
      }
      const before = element("summary").textContent;
      await Promise.all(["story", "strip"].map((id) => morph(id, page.getElementById(id)?.outerHTML ?? "")));
      if (element("summary").textContent !== before) this.notices.say(element("summary").textContent ?? "");
      this.#markCurrent(this.#state.board.cursor);
      // The step that is shown may have become one of the story's moments.
      const isNews = page.getElementById("advice")?.dataset.moment !== element("advice").dataset.moment;
      if (isNews && !this.#isLoading) this.#reload();
    }
  }

  #reload() {
    this.#isStale = true;
    this.#goTo(this.#wanted);
  }

  /** @type {(cursor: number, query?: string) => Promise<void>} */
  async #goTo(cursor, query = "") {
    this.#isStale ||= query !== this.#query;
    this.#query = query;
    this.#wanted = Math.max(0, Math.min(this.#state.board.stepCount, cursor));
    if (this.#isLoading) return;
    this.#isLoading = true;
    try {
      while (this.#state.board.cursor !== this.#wanted || this.#isStale) await this.#load(this.#wanted);
    } finally {
      this.#isLoading = false;
    }
  }

  /** @param {number} cursor */
  async #load(cursor) {
    const { chart, settings } = this.#state;
    this.#isStale = false;
    const answer = await fetchBoard(chart, this.#addressOf(cursor) + this.#query);
    if (!answer || "problem" in answer) {
      this.#wanted = this.#state.board.cursor;
      this.notices.notify(answer?.problem ?? this.words.say([{ phrase: "needsConnection" }]));
      this.draw();
      return;
    }
    this.#state = stateOf(chart, settings, answer.board);
    this.notices.dismiss();
    this.notices.say(answer.board.advice);
    await swapBoard(answer.html);
    this.draw();
    this.#drawControls(answer.board.cursor);
  }

  /** @param {number} cursor */
  #markCurrent(cursor) {
    const strip = links("#strip a");
    const current = strip.filter((link) => cursorOf(link) <= cursor).at(-1);
    for (const link of [...strip, ...links("#story [data-moment]")]) {
      const isCurrent = link === current || cursorOf(link) === cursor;
      setAttribute(link, "aria-current", isCurrent ? "step" : null);
    }
  }

  /** @param {number} cursor */
  #drawControls(cursor) {
    element("cursor").setAttribute("value", String(cursor));
    element("take-over").toggleAttribute("disabled", "won" in element("board").dataset);
    this.#markCurrent(cursor);
    clearTimeout(this.#addressTimer);
    this.#addressTimer = setTimeout(() => {
      try {
        history.replaceState(null, "", this.#addressOf(cursor));
      } catch {
        // The address is then a few steps behind, until the next rest.
      }
    }, ADDRESS_DELAY);
  }
}
