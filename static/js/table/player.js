// The table in play. It holds the one state, hands it every gesture and piece of news, and does what each turn asks.
import { element } from "../shared/elements.js";
import { sendLeftovers } from "../shared/leftovers.js";
import { whenForgotten } from "../shared/storage.js";
import { isWaitingForDeal } from "./drawing/dealing.js";
import { nextFrame, shake } from "./drawing/motion.js";
import { Notices } from "./drawing/notices.js";
import { drawClock, drawSurround } from "./drawing/surround.js";
import { View } from "./drawing/view.js";
import { listenToControls } from "./input/controls.js";
import { Cursor } from "./input/cursor.js";
import { listenToDialogs } from "./input/dialogs.js";
import { listenToKeys } from "./input/keyboard.js";
import { Pointer } from "./input/pointer.js";
import { send, swapBoard } from "./network/connection.js";
import { isOldCopy, keepCopy } from "./network/copies.js";
import { Memory } from "./network/memory.js";
import { Speaker } from "./speaker.js";
import { readGesture } from "./state/gestures.js";
import { readNews } from "./state/news.js";
import { isAhead, withLink, withTimeSpent } from "./state/state.js";
/** @import { Words } from "./drawing/words.js" */
/** @import { Pace } from "./on-demand/pace.js" */
/** @import { Gesture, News, Request, State, Table, Turn } from "./state/types.js" */

// All in milliseconds. A gap between ticks that is longer than the longest means that the machine slept.
const TICK = 250;
const LONGEST_TICK = 2000;
const FIRST_REST = 150;
const LONGEST_REST = 2000;
const THINKING_NOTICE = 400;
const WAITS_FOR_EARLIER_STEP = [1000, 2000, 5000];

// These only look, so they leave a notice up.
const LOOKS = ["pointAt", "spread", "pauseShow", "close"];

export class Player {
  /** @type {State} */
  #state;
  /** When the clock was last read, or null while the page is hidden. */
  #lastTick = document.hidden ? null : performance.now();
  /** @type {number | undefined} */
  #restTimer;
  /** @type {Pace | undefined} */
  #pace;
  #wasPausedFromCard = false;
  #speaker = new Speaker();

  /**
   * @param {State} state
   * @param {Words} words
   * @param {string} url
   */
  constructor(state, words, url) {
    keepCopy(url);
    this.url = url;
    this.words = words;
    this.memory = new Memory(url, words);
    this.#state = withLink(this.memory.takeOver(state), { isLost: isOldCopy() });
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
    listenToControls(this.table, this.words, (text) => this.#carryOut({ state: this.#state, notify: [{ text }] }));
    this.#speaker.listen();
    this.#listenToPage();

    const isToBeDealt = isWaitingForDeal() && !this.#state.history.stepCount && !this.#state.isPaused;
    element("table").setAttribute("data-ui-scripted", "");
    const caveat = document.getElementById("caveat")?.textContent ?? "";
    if (!isOldCopy()) this.notices.notify(this.#state.board.refusal || caveat);
    if (isToBeDealt) this.view.dealNext();
    this.draw();
    this.#onNews({ type: isOldCopy() || isAhead(this.#state) ? "refresh" : "retry" });
    sendLeftovers(this.memory.key);
    if (this.memory.awaitsEarlierStep) this.#lookForEarlierStep();
  }

  draw() {
    drawSurround(this.#state, this.words, this.memory.isWorking);
    this.view.draw(this.#state);
    this.cursor.keepUp();
    this.#keepPace();
  }

  #listenToPage() {
    const catchUp = () => this.#onNews({ type: "refresh" });
    setInterval(() => this.#tick(), TICK);
    document.addEventListener("visibilitychange", () => {
      this.#tick();
      if (document.hidden) this.memory.update(this.#state);
      else catchUp();
    });
    addEventListener("pagehide", () => this.memory.update(this.#state));
    addEventListener("pageshow", ({ persisted }) => persisted && catchUp());
    // What the browser believes is only a reason to ask: it says "offline" even where the server is on this machine.
    addEventListener("online", catchUp);
    addEventListener("offline", catchUp);
    whenForgotten(() => this.#onNews({ type: "forgotten" }));
  }

  async #lookForEarlierStep() {
    for (const wait of WAITS_FOR_EARLIER_STEP) {
      await new Promise((resolve) => setTimeout(resolve, wait));
      this.#onNews({ type: "refresh" });
    }
    this.memory.awaitsEarlierStep = false;
  }

  #tick() {
    const now = performance.now();
    this.#state = withTimeSpent(this.#state, Math.min(now - (this.#lastTick ?? now), LONGEST_TICK));
    this.#lastTick = document.hidden ? null : now;
    drawClock(this.#state);
  }

  /** @param {Gesture} gesture */
  #onGesture(gesture) {
    this.#tick();
    const turn = readGesture(this.#state, gesture);
    // The second half of a double click must not take away what the first half was told.
    const isIdleRepeat = gesture.type === "tap" && gesture.isSecond && turn.state.history === this.#state.history;
    if (!LOOKS.includes(gesture.type) && !isIdleRepeat) this.notices.dismiss();
    this.#carryOut(turn);
  }

  /** @param {News} news */
  #onNews(news) {
    this.#tick();
    this.#carryOut(readNews(this.#state, news));
  }

  /**
   * The order is the table's promise: a step is kept, then shown, and only then sent.
   * @param {Turn} turn
   */
  #carryOut(turn) {
    const { state, swap, notify = [], say = [], shake: card, send: request } = turn;
    const before = this.#state;
    this.#state = state;
    if (state.isPaused && !before.isPaused) this.#wasPausedFromCard = this.cursor.hasFocus;
    if (state.outbox !== before.outbox || state.isPaused !== before.isPaused) this.memory.update(state);
    if (swap) swapBoard(swap).then(() => this.draw());
    // What was declined for want of a connection is no longer true.
    if (before.link.isLost && !state.link.isLost) this.notices.withdraw();
    this.notices.say(this.words.say(say));
    this.notices.notify(this.words.say(notify));
    this.draw();
    if (card) shake(element(card));
    this.#speaker.accompany(before, turn);
    if (state.link.isLost && !before.link.isLost && !notify.length)
      this.notices.say(element("offline-text").textContent ?? "");
    if (state.isPaused !== before.isPaused) this.#moveFocusForPause();
    if (before.link.isLost && !state.link.isLost) sendLeftovers(this.memory.key);
    if (request) this.#send(request);
    this.#setRestTimer(before);
  }

  #moveFocusForPause() {
    if (this.#state.isPaused) element("resume").focus();
    else if (this.#wasPausedFromCard) this.cursor.moveTo(this.cursor.element, true);
    else element("pause-game").focus();
  }

  /** @param {Request} request */
  async #send(request) {
    if (request.kind === "entries") await nextFrame();
    const thinking = this.words.say([{ phrase: "thinking" }]);
    const isAwaited = () => [this.#state.link.sending, this.#state.link.asking].includes(request);
    const tellOfThinking = () => isAwaited() && this.#carryOut({ state: this.#state, notify: [{ text: thinking }] });
    const timer =
      request.kind === "entries" || request.isUnasked ? undefined : setTimeout(tellOfThinking, THINKING_NOTICE);
    await send(this.#state.chart, this.url, request, (news) => {
      clearTimeout(timer);
      if (timer && element("toast").textContent === thinking) this.notices.dismiss();
      this.#onNews(news);
    });
  }

  /** @param {State} before */
  #setRestTimer(before) {
    const { link } = this.#state;
    if (link.isResting && !before.link.isResting) {
      clearTimeout(this.#restTimer);
      const rest = Math.min(FIRST_REST * 2 ** (link.failures - 1), LONGEST_REST);
      this.#restTimer = setTimeout(() => this.#onNews({ type: "retry" }), rest);
    }
  }

  async #keepPace() {
    const { isShowing, drawsOn } = this.#state.board;
    if (!this.#pace && (isShowing || drawsOn)) {
      const loaded = await import("./on-demand/pace.js").catch(() => null);
      if (loaded) this.#pace ??= new loaded.Pace(this.table);
    }
    this.#pace?.keepUp();
  }
}
