// Which edge of each covered card is in view. Such a card shows only its rank and suit, so it must not change until
// the card that covers it has landed.
import { element, mark, setAttribute } from "../../shared/elements.js";
import { drawThickness } from "./faces.js";
import { TIGHT } from "./geometry.js";
/** @import { Position } from "../state/types.js" */
/** @import { Measures } from "./geometry.js" */
/** @import { Drawn, Picture } from "./targets.js" */

/** @typedef {{ leavesAt: number, landsAt: number }} Flight */

const AT_REST = { leavesAt: 0, landsAt: 0 };
// With this share of its height in view, a card has room for the larger rank and suit of a small card.
const ROOMY = 0.45;

/**
 * It is "none" if nothing of the card shows, and null if all of it does.
 * @type {(card: Drawn | undefined, above: Drawn | undefined) => "top" | "left" | "right" | "none" | null}
 */
function edgeOf(card, above) {
  if (!card || !above || card.isDragged !== above.isDragged) return null;
  const across = Math.sign(above.point.x - card.point.x);
  const down = Math.sign(above.point.y - card.point.y);
  if (!across) return down ? "top" : "none";
  // A spread pile goes on at the top of the next lane.
  if (down) return null;
  return across > 0 ? "left" : "right";
}

/**
 * A rank and suit shrink to fit a tight fan, so that they are never cut through.
 * @type {(target: HTMLElement, card: Drawn | undefined, above: Drawn | undefined, measures: Measures) => void}
 */
function sizeIndex(target, card, above, { width, height, strip, sideStrip }) {
  const down = card && above ? (above.point.y - card.point.y) / height : 0;
  const across = card && above ? Math.abs(above.point.x - card.point.x) / width : 0;
  const strips = down > 0 ? down / strip : across / sideStrip;
  const squeeze = strips > 0 && strips < TIGHT ? (strips / TIGHT).toFixed(2) : "";
  if (target.style.getPropertyValue("--squeeze") !== squeeze) target.style.setProperty("--squeeze", squeeze);
  mark(target, { roomy: down >= ROOMY });
}

export class Edges {
  /** @type {Map<string, Flight>} */
  #flights = new Map();
  /**
   * The card that lies on each, as it is shown.
   * @type {Map<string, string | undefined>}
   */
  #covers = new Map();
  /** @type {number | undefined} */
  #timer;
  #redraw = () => {};

  /** @type {(card: string, flight: Flight) => void} */
  noteFlight(card, flight) {
    this.#flights.set(card, flight);
  }

  /** Every card is at its place now. */
  land() {
    this.#flights.clear();
    this.#redraw();
  }

  /** @type {(position: Position, picture: Picture) => void} */
  draw(position, picture) {
    const now = performance.now();
    for (const [pile, { cards }] of Object.entries(position)) this.#drawPile(pile, cards, picture, now);

    this.#redraw = () => this.draw(position, picture);
    const moments = [...this.#flights.values()].flatMap(({ leavesAt, landsAt }) => [leavesAt, landsAt]);
    const toCome = moments.filter((moment) => moment > now);
    clearTimeout(this.#timer);
    if (toCome.length) this.#timer = setTimeout(this.#redraw, Math.ceil(Math.min(...toCome) - now));
  }

  /** @type {(pile: string, cards: string[], picture: Picture, now: number) => void} */
  #drawPile(pile, cards, { cards: drawn, measures }, now) {
    const flights = cards.map((id) => this.#flights.get(id) ?? AT_REST);
    cards.forEach((id, index) => {
      const card = drawn.get(id);
      const above = drawn.get(cards[index + 1]);
      const edge = edgeOf(card, above);
      const { leavesAt, landsAt } = flights[index];
      const coveredAt = edge ? flights[index + 1].landsAt : 0;
      // The cards of a run travel together, and cover one another all the way.
      const isCarriedAlong = edge !== "none" && coveredAt - landsAt < 10;
      // Cards that go home together wait for their turn, each under the one that lay on it.
      if (now < (this.#flights.get(this.#covers.get(id) ?? "") ?? AT_REST).leavesAt) return;
      if (now >= leavesAt && (now >= coveredAt || isCarriedAlong)) {
        setAttribute(element(id), "data-ui-edge", edge);
        sizeIndex(element(id), card, above, measures);
        this.#covers.set(id, cards[index + 1]);
      } else if (now < landsAt) {
        setAttribute(element(id), "data-ui-edge", null);
        this.#covers.delete(id);
      }
    });
    drawThickness(pile, cards.filter((id) => element(id).dataset.uiEdge === "none").length);
  }
}
