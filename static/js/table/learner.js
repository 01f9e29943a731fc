// A lesson. Its moves show at once, as at the table, and the server says whether each was the one that it asked for.
import { closest, element, mark } from "../shared/elements.js";
import { shake } from "./drawing/motion.js";
import { Notices } from "./drawing/notices.js";
import { View } from "./drawing/view.js";
import { Cursor } from "./input/cursor.js";
import { listenToDialogs } from "./input/dialogs.js";
import { listenToKeys } from "./input/keyboard.js";
import { Pointer } from "./input/pointer.js";
import { fetchBoard, swapBoard } from "./network/connection.js";
import { Speaker } from "./speaker.js";
import { readGesture } from "./state/gestures.js";
import { playedSteps } from "./state/history.js";
import { JOINER } from "./state/moves.js";
import { movedCards } from "./state/position.js";
import { cardsOf, isAhead, stateOf } from "./state/state.js";
/** @import { Words } from "./drawing/words.js" */
/** @import { Board, Gesture, State, Table } from "./state/types.js" */

// In milliseconds: a wrong move stays this long, so that it is seen to be made before it is taken back.
const WRONG_MOVE_STAYS = 600;
// A lesson has no history, clock or coach for these to work on.
const UNUSED_GESTURES = ["undo", "redo", "pause", "check"];
// These only look, so they leave a notice up.
const LOOKS = ["pointAt", "spread", "pauseShow"];

const panel = () => element("lesson").dataset;
const litIds = () => panel().lit?.split(" ").filter(Boolean) ?? [];

/**
 * The panel's links look like buttons, so Space presses them too. A key that is still down from a move presses none.
 * @param {KeyboardEvent} event
 */
function pressLinkAsButton(event) {
  const link = closest(event, "#lesson a");
  if (!link || ![" ", "Enter"].includes(event.key)) return;
  event.preventDefault();
  if (!event.repeat) link.click();
}

export class Learner {
  /** @type {State} */
  #state;
  /** Of several requests that are under way, only the latest counts. */
  #latestRequest = 0;
  #speaker = new Speaker();

  /**
   * @param {State} state
   * @param {Words} words
   */
  constructor(state, words) {
    this.#state = state;
    this.words = words;
    /** @type {Table} */
    this.table = { state: () => this.#state, dispatch: (gesture) => this.#onGesture(gesture) };
    this.view = new View(words);
    this.notices = new Notices(() => this.draw());
    this.cursor = new Cursor(this.table, this.view);
  }

  start() {
    new Pointer(this.table, this.view).listen();
    listenToKeys(this.table, this.cursor, this.notices);
    listenToDialogs();
    this.#speaker.listen();
    document.addEventListener("click", (event) => this.#onClick(event));
    document.addEventListener("keydown", pressLinkAsButton);
    mark(element("table"), { scripted: true });
    this.notices.notify(this.#state.board.refusal);
    this.draw();
  }

  draw() {
    const { hand } = this.#state;
    const lit = hand.picked || hand.dragged || isAhead(this.#state) ? [] : litIds();
    for (const each of element("felt").children) mark(each, { lit: lit.includes(each.id) });
    this.view.draw(this.#state);
    this.cursor.keepUp();
  }

  /** @param {MouseEvent} event */
  #onClick(event) {
    const link = closest(event, "#lesson-show, #lesson-next, #lesson-play");
    if (!(link instanceof HTMLAnchorElement)) return;
    // The second half of a double click would press the button that has come up in the first one's place.
    const isSecondClick = event.detail > 1;
    if (link.id === "lesson-play" && !isSecondClick) return;
    event.preventDefault();
    if (isSecondClick) return;
    if (link.id === "lesson-show") this.#showMove();
    else this.#goToStep(link.href);
  }

  /** @param {Gesture} gesture */
  #onGesture(gesture) {
    if (UNUSED_GESTURES.includes(gesture.type)) return;
    if (gesture.type === "hint") {
      this.#showMove();
      return;
    }
    const before = this.#state;
    const turn = readGesture(before, gesture);
    const hasMoved = turn.state.history !== before.history;
    // The second half of a double click must not take away what the first half was told.
    const isIdleRepeat = gesture.type === "tap" && gesture.isSecond && !hasMoved;
    if (!LOOKS.includes(gesture.type) && !isIdleRepeat) this.notices.dismiss();
    this.#state = turn.state;
    this.notices.say(this.words.say(turn.say ?? []));
    this.notices.notify(this.words.say(turn.notify ?? []));
    this.draw();
    if (turn.shake) shake(element(turn.shake));
    this.#speaker.accompany(before, turn);
    if (hasMoved) this.#sendMoves();
  }

  /** The address of the server's last board, with the moves that have been shown since. */
  get #address() {
    const moves = playedSteps(this.#state.history).flatMap((step) => step.split(JOINER));
    return panel().address + moves.map((move) => `&move=${move}`).join("");
  }

  async #sendMoves() {
    const board = await this.#load(this.#address, WRONG_MOVE_STAYS);
    if (!board) return;
    if (board.refusal) this.notices.notify(board.refusal);
    else this.#readOut(board.announcement);
    this.draw();
    if (panel().kind === "conclusion") element("lesson-next").focus();
  }

  async #showMove() {
    if (!(await this.#load(`${this.#address}&show`))) return;
    this.#readOut("");
    if (panel().kind === "shown-move") this.cursor.moveTo(element(litIds()[0]), true);
  }

  /** @param {string} address */
  async #goToStep(address) {
    const isSkipping = panel().kind !== "conclusion";
    if (!(await this.#load(address))) return;
    this.#readOut(`${element("lesson-heading").textContent}.`);
    // Someone who skips a step may want to skip the next one too, so then the focus stays on that button.
    if (panel().kind === "ending") element("lesson-play").focus();
    else if (!isSkipping) this.cursor.moveTo(this.cursor.element, true);
  }

  /** @param {string} opening What to say before the panel's text. */
  #readOut(opening) {
    this.notices.say(`${opening} ${element("lesson-text").textContent}`.trim());
  }

  /**
   * Put the board at an address on the table. It gives null if that failed, or if a later request has taken over.
   * @param {string} address
   * @param {number} pause How long to wait first, if the board has any card in another pile.
   * @returns {Promise<Board | null>}
   */
  async #load(address, pause = 0) {
    const request = ++this.#latestRequest;
    const { chart, settings } = this.#state;
    const answer = await fetchBoard(chart, address);
    const loaded = answer && "board" in answer ? answer : null;
    const board = loaded?.board ?? this.#state.board;
    const movesCards = movedCards(cardsOf(this.#state).position, board.position).length > 0;
    if (movesCards) await new Promise((resolve) => setTimeout(resolve, pause));
    if (request !== this.#latestRequest) return null;

    const fresh = stateOf(chart, settings, board);
    // The player may have picked up the next card already.
    this.#state = movesCards ? fresh : { ...fresh, hand: this.#state.hand };
    if (loaded) {
      this.notices.dismiss();
      await swapBoard(loaded.html);
      this.#keepPlace();
    } else {
      const problem = answer && "problem" in answer ? answer.problem : null;
      this.notices.notify(problem ?? this.words.say([{ phrase: "needsConnection" }]));
    }
    this.draw();
    return loaded && board;
  }

  /** With the place in the address bar, a reload goes on from here. */
  #keepPlace() {
    try {
      history.replaceState(null, "", panel().address);
    } catch {
      // Safari refuses when the address changes very often, and it is then a move behind.
    }
  }
}
