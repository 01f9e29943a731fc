// Drawing the cards where the state says they are.
import { element, mark, setAttribute } from "../../shared/elements.js";
import { isFoundation, isWon } from "../state/chart.js";
import { JOINER } from "../state/moves.js";
import { groupOf } from "../state/position.js";
import { cardsOf } from "../state/state.js";
import { deal } from "./dealing.js";
import { Edges } from "./edges.js";
import { drawFace, namePile, placeOf } from "./faces.js";
import { Felt } from "./felt.js";
import { fan, spread, unread } from "./geometry.js";
import { marksOf, movesPointedOut } from "./marks.js";
import { GLIDE, fly, glint, leaveInRun, prefersStill, prepareForDrag, turn } from "./motion.js";
import { drawStanding } from "./surround.js";
import { Targets } from "./targets.js";
import { Win } from "./win.js";
/** @import { State } from "../state/types.js" */
/** @import { Point } from "./geometry.js" */
/** @import { Drawn, Picture } from "./targets.js" */
/** @import { Words } from "./words.js" */

// Each layer is higher than any pile.
const SPREAD_LAYER = 200;
const GLIDING_LAYER = 400;
const DRAGGED_LAYER = 600;
// Cards that go home together leave one by one, and quickly unless the game is won.
const SLOWEST_BEAT = 70;
const LONGEST_PROCESSION = 250;
const LONGEST_WINNING_PROCESSION = 2400;

export class View {
  felt = new Felt();
  /** @type {Map<string, Drawn>} */
  #drawn = new Map();
  /** @type {State | null} */
  #state = null;
  /** Where the dragged card is. */
  #dragPoint = { x: 0, y: 0 };
  #targets = new Targets();
  /**
   * The last drawing, unless the window has changed size since.
   * @type {Picture | null}
   */
  #picture = null;
  #edges = new Edges();
  #win = new Win();
  /** @type {typeof import("../on-demand/arrows.js") | null} */
  #arrows = null;
  #dealsNext = false;
  /** Ends the deal at once, if it is under way. */
  #endDeal = () => {};

  /** @param {Words} words */
  constructor(words) {
    this.words = words;
  }

  /** @returns {Picture} */
  get #now() {
    return { cards: this.#drawn, measures: this.felt.measures };
  }

  /** @param {State} state */
  draw(state) {
    const before = this.#state;
    this.#state = state;
    const { position } = cardsOf(state);
    const { dragged } = state.hand;
    this.#win.holdPanelBack(before, state);
    // Nothing changes size or place under a card that is being dragged.
    if (!dragged) this.felt.fit(position);
    const delays = this.#procession(before, state);
    const inHand = dragged ? groupOf(position, dragged) : [];
    if (before && cardsOf(before).position !== position && state.history.stepCount) this.#endDeal();

    for (const [name, pile] of Object.entries(position)) {
      const isSpread = state.hand.spread === name;
      const points = isSpread ? spread(this.felt.measures, name, pile) : fan(this.felt.measures, name, pile).points;
      const lowestLayer = this.felt.measures.places[name].layer + 1;
      pile.cards.forEach((id, index) => {
        const isDragged = inHand.includes(id);
        const isLifted = isSpread && index >= unread(this.felt.measures, pile);
        const point = isDragged
          ? this.#inHand(points[index], points[pile.cards.length - inHand.length])
          : points[index];
        const layer = lowestLayer + index + (isDragged ? DRAGGED_LAYER : 0) + (isLifted ? SPREAD_LAYER : 0);
        const face = (index >= pile.down && state.faces[id]) || "down";
        this.#put(id, { pile: name, point, layer, face, isDragged }, delays.get(id) ?? 0);
        mark(element(id), { dragged: isDragged, spread: isLifted, turning: index >= pile.down && face === "down" });
      });
      namePile(state, this.words, name);
    }
    if (this.#dealsNext) this.#deal(state);
    this.#edges.draw(position, this.#now);
    this.#drawArrivals(state, delays);
    if (before && this.#picture)
      this.#targets.noteSurprise(this.#picture, this.#movedUnasked(before, state, this.#picture), state.chart.hasPairs);
    this.#picture = { cards: new Map(this.#drawn), measures: this.felt.measures };
    this.#drawMarks(state);
    drawStanding(cardsOf(state));
    this.#drawArrows(state);
    this.#win.follow(before, state, this.#targets.stillAt, () => this.#makeRoomForWin());
  }

  /** The next drawing deals the cards to their places. */
  dealNext() {
    this.#dealsNext = true;
  }

  /**
   * Only the cards in the hand are drawn again, since this comes with every frame of a drag.
   * @param {Point} point
   */
  dragTo(point) {
    const from = this.#dragPoint;
    this.#dragPoint = point;
    for (const [id, drawn] of this.#drawn) {
      if (drawn.isDragged) this.#put(id, { ...drawn, point: this.#inHand(drawn.point, from) }, 0);
    }
  }

  /** @param {string} card */
  pointOf(card) {
    return this.#drawn.get(card)?.point ?? { x: 0, y: 0 };
  }

  /**
   * What the player pressed, and whether a tap there would miss the card that it was meant for.
   * @param {MouseEvent} event
   */
  aimOf(event) {
    const point = this.felt.pointOf(event);
    const place = this.#targets.placeAt(event, this.#now, point);
    return { place, isMissed: this.#targets.isMissed(place, point) };
  }

  /** Call this when the table has changed size, and then draw. */
  resized() {
    this.felt.forget();
    this.#picture = null;
    this.#endDeal();
    this.#win.stopCelebrating();
  }

  /** @param {State} state */
  #deal({ chart }) {
    this.#dealsNext = false;
    const { flights, end } = deal(this.#now, chart.deal?.stock, () => this.#edges.land());
    for (const [id, flight] of flights) this.#edges.noteFlight(id, flight);
    this.#endDeal = end;
  }

  /** The win's panel has come up, so the cards move clear of it. */
  #makeRoomForWin() {
    if (this.#state) this.draw(this.#state);
    return this.#now;
  }

  /**
   * A foundation lights up as cards reach it, and more so for a whole run.
   * @type {(state: State, delays: Map<string, number>) => void}
   */
  #drawArrivals(state, delays) {
    for (const [pile, { cards }] of Object.entries(cardsOf(state).position)) {
      const arrivals = cards.filter((id) => delays.has(id));
      if (!arrivals.length) continue;
      const delayOf = (/** @type {string} */ id) => delays.get(id) ?? 0;
      const isRun = state.chart.automatic.some(({ type, targets }) => type === "RunLeaves" && targets.includes(pile));
      if (isRun) for (const id of arrivals) leaveInRun(element(id), delayOf(id));
      glint(this.felt.measures.places[pile], Math.max(...arrivals.map(delayOf)) + GLIDE * 0.7, isRun ? 1.9 : 1.22);
    }
  }

  /**
   * The cards that the server or a panel has just moved, or that left their piles along with the player's own move.
   * @type {(before: State, state: State, last: Picture) => string[]}
   */
  #movedUnasked(before, state, last) {
    if (before.hand.spread !== state.hand.spread) return [];
    const moved = [...this.#drawn].filter(([id, { point, isDragged }]) => {
      const was = last.cards.get(id);
      return was && !was.isDragged && !isDragged && (was.point.x !== point.x || was.point.y !== point.y);
    });
    const isOwnStep = state.outbox.entries.length > before.outbox.entries.length;
    if (!isOwnStep) return moved.map(([id]) => id);
    const goneHome = moved.filter(
      ([id, { pile }]) => isFoundation(state.chart, pile) && last.cards.get(id)?.pile !== pile,
    );
    const hasSeveralMoves = state.outbox.entries.at(-1)?.steps[0]?.includes(JOINER);
    // A run that leaves is no surprise, but its cards lie there for a moment as they wait for their turn.
    const isLingering = goneHome.length > 1 && !prefersStill();
    const isUnasked = hasSeveralMoves || isLingering || (state.chart.hasPairs && goneHome.length > 1);
    const fromReserve = moved.filter(([id]) => state.chart.piles[last.cards.get(id)?.pile ?? ""].kind === "reserve");
    return [...(isUnasked ? goneHome : []), ...fromReserve].map(([id]) => id);
  }

  /** @type {(point: Point, lead: Point) => Point} */
  #inHand(point, lead) {
    return { x: this.#dragPoint.x + point.x - lead.x, y: this.#dragPoint.y + point.y - lead.y };
  }

  /** @type {(id: string, next: Drawn, delay: number) => void} */
  #put(id, next, delay) {
    const card = element(id);
    const last = this.#drawn.get(id);
    const now = performance.now();
    const hasChangedPile = last && last.pile !== next.pile;
    if (last && !next.isDragged && (hasChangedPile || last.isDragged)) {
      fly(card, { waiting: last.layer, gliding: next.layer + GLIDING_LAYER }, delay);
      if (!prefersStill()) {
        const flight = { leavesAt: now + delay, landsAt: now + delay + GLIDE };
        this.#targets.stillAt = Math.max(this.#targets.stillAt, flight.landsAt);
        this.#edges.noteFlight(id, flight);
      }
    }
    if (last && last.isDragged !== next.isDragged) prepareForDrag(card, next.isDragged);
    if (last && last.face !== next.face) turn(card, next.face !== "down");
    if (last?.point.x !== next.point.x || last.point.y !== next.point.y) {
      const pixels = (/** @type {number} */ length) => `${Math.round(length * devicePixelRatio) / devicePixelRatio}px`;
      card.style.transitionDelay = delay ? `${delay}ms` : "";
      card.style.setProperty("translate", `${pixels(next.point.x)} ${pixels(next.point.y)}`);
    }
    if (last?.layer !== next.layer) card.style.zIndex = String(next.layer);
    drawFace(card, next.face);
    setAttribute(card, "data-ui-pile", next.pile);
    this.#drawn.set(id, next);
  }

  /**
   * How long each card that has just gone home waits before it glides there.
   * @type {(before: State | null, state: State) => Map<string, number>}
   */
  #procession(before, state) {
    const cards = cardsOf(state);
    const hasGoneBack = !before || state.history.cursor < before.history.cursor;
    if (hasGoneBack || prefersStill() || cardsOf(before).position === cards.position) return new Map();
    const arrivals = Object.entries(cards.position)
      .filter(([pile]) => isFoundation(state.chart, pile))
      .flatMap(([pile, { cards: ids }]) => ids.map((id, height) => ({ id, height, was: this.#drawn.get(id), pile })))
      .filter(({ was, pile }) => was && was.pile !== pile)
      .sort((one, other) => one.height - other.height);
    const beat = Math.min(
      SLOWEST_BEAT,
      (isWon(cards) ? LONGEST_WINNING_PROCESSION : LONGEST_PROCESSION) / arrivals.length,
    );
    // A card that has been let go does not wait in the air.
    return new Map(arrivals.map(({ id, was }, order) => [id, was?.isDragged ? 0 : order * beat]));
  }

  /** @param {State} state */
  async #drawArrows({ board }) {
    if (board.arrow || board.lostBy) this.#arrows ??= await import("../on-demand/arrows.js").catch(() => null);
    // The table may have changed while that was loading.
    if (this.#state) this.#arrows?.drawArrows(movesPointedOut(this.#state), this.#now);
  }

  /** @param {State} state */
  #drawMarks(state) {
    const marks = Object.entries(marksOf(state));
    const places = Object.keys(state.chart.piles).map(placeOf);
    for (const each of [...places, ...[...this.#drawn.keys()].map(element)]) {
      for (const [name, ids] of marks) mark(each, { [name]: ids.includes(each.id) });
    }
    mark(element("felt"), { spread: state.hand.spread });
  }
}
