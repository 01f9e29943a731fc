// Telling the player something: aloud through the live region, and on screen for a while.
import { element } from "../../shared/elements.js";

export class Notices {
  /** @type {number | undefined} */
  #timer;

  /** @param {() => void} redraw A notice takes room from the cards. */
  constructor(redraw) {
    this.redraw = redraw;
  }

  /** @param {string} text */
  say(text) {
    const speech = element("speech");
    // A live region ignores a repeat of the same text.
    if (text) speech.textContent = speech.textContent === text ? `${text}\u00a0` : text;
  }

  /** @param {string} text */
  notify(text) {
    if (!text) return;
    this.say(text);
    Object.assign(element("toast"), { textContent: text, hidden: false });
    clearTimeout(this.#timer);
    this.#timer = setTimeout(
      () => {
        this.dismiss();
        this.redraw();
      },
      3000 + 50 * text.length,
    );
  }

  /** Take back what was last told, also from a screen reader. */
  withdraw() {
    this.dismiss();
    element("speech").textContent = "";
  }

  dismiss() {
    element("toast").hidden = true;
  }
}
