// The win's panel and the celebration, which both wait until the last card is home.
import { element, mark } from "../../shared/elements.js";
import { isAhead } from "../state/state.js";
import { prefersStill } from "./motion.js";
/** @import { State } from "../state/types.js" */
/** @import { Picture } from "./targets.js" */

// In milliseconds. The panel's buttons come up where Finish was, and a tap this soon was meant for that.
const LATE_TAP = 900;

/** @param {State} state */
const hasWon = (state) => state.board.status === "won" && !isAhead(state);

export class Win {
  /** @type {number | undefined} */
  #timer;
  /** The celebration that is wanted now. Another takes its place when it is stopped. */
  #celebration = new AbortController();

  /**
   * Call this before the cards are fitted, or they would make room for the panel while they are still on their way.
   * @type {(before: State | null, state: State) => void}
   */
  holdPanelBack(before, state) {
    if (before && hasWon(before) !== hasWon(state)) mark(element("table"), { busy: hasWon(state) });
  }

  /**
   * @param {State | null} before
   * @param {State} state
   * @param {number} stillAt When the last card lands.
   * @param {() => Picture} makeRoom Moves the cards clear of the panel.
   */
  follow(before, state, stillAt, makeRoom) {
    if (!before || hasWon(before) === hasWon(state)) return;
    clearTimeout(this.#timer);
    this.stopCelebrating();
    if (!hasWon(state)) return;

    // The panel does not wait for this file, and the win stands without it.
    const loading = prefersStill() ? null : import("../on-demand/celebration.js").catch(() => null);
    const showWin = async () => {
      mark(element("table"), { busy: false, guarded: true });
      setTimeout(() => mark(element("table"), { guarded: false }), LATE_TAP);
      const picture = makeRoom();
      /** @type {HTMLElement | null} */ (document.querySelector("#won .primary"))?.focus();
      const { signal } = this.#celebration;
      const loaded = await loading;
      if (!signal.aborted) loaded?.celebrate(picture, signal);
    };
    this.#timer = setTimeout(showWin, Math.max(0, stillAt - performance.now()));
  }

  stopCelebrating() {
    this.#celebration.abort();
    this.#celebration = new AbortController();
  }
}
