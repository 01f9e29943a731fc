// Measuring the felt, and sizing the cards so that they all lie clear of the panels.
import { element, mark } from "../../shared/elements.js";
import { bestScale, reachAbove } from "./geometry.js";
/** @import { Position } from "../state/types.js" */
/** @import { Measures, PilePlace, Point } from "./geometry.js" */

const WIDEST_COMPACT_CARD = 66;
// The share of the narrowest lane that a card fills. `board.css` places the piles by the same measure.
const CARD_IN_LANE = 0.92;
const LAYOUT_PROPERTIES = ["strip", "side-strip", "step", "lanes", "stretch", "low-rows", "shows-down"];
const PANELS = "#board > .panel, #finish";
// Room for a short notice is always free. Once a panel up to this height has been up, its room stays free too, so that
// the cards do not jump with every hint.
const ROOM_KEPT = 88;
// A stock at the bottom lies right above that room, and must not drop away under a finger that is tapping it.
const ROOM_KEPT_BELOW_PILES = 170;

/** @type {(target: Element, ...names: string[]) => number[]} */
function numbers(target, ...names) {
  const style = getComputedStyle(target);
  return names.map((name) => Number(style.getPropertyValue(`--${name}`)));
}

export class Felt {
  #scale = 1;
  #floor = 0;
  #roomKept = 0;
  /** @type {Measures | null} */
  #measures = null;

  /** Measure again at the next drawing. */
  forget() {
    this.#measures = null;
    this.#roomKept = 0;
  }

  get measures() {
    this.#measures ??= this.#measure();
    return this.#measures;
  }

  /**
   * @param {{ clientX: number, clientY: number }} event
   * @returns {Point}
   */
  pointOf({ clientX, clientY }) {
    const { left, top } = element("felt").getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  /** @param {Position} position */
  fit(position) {
    const floor = this.#findFloor();
    if (floor !== this.#floor) {
      this.#floor = floor;
      this.#restyle("--floor", `${floor}px`);
    }
    const scale = bestScale(this.measures, this.#scale, position);
    if (scale !== this.#scale) {
      this.#scale = scale;
      this.#restyle("--fit", String(scale));
    }
  }

  /** @type {(property: string, value: string) => void} */
  #restyle(property, value) {
    element("felt").style.setProperty(property, value);
    this.#measures = null;
  }

  /** The server's panels lie along the bottom of the table, and the scripts' notices above them. */
  #findFloor() {
    const { bottom } = element("board").getBoundingClientRect();
    const panels = [...document.querySelectorAll(PANELS)].filter((panel) => panel.clientHeight);
    const panelsTop = Math.min(bottom, ...panels.map((panel) => panel.getBoundingClientRect().top));
    const table = element("table");
    element("notices").style.setProperty("--panels", `${table.getBoundingClientRect().bottom - panelsTop}px`);

    const felt = element("felt").getBoundingClientRect();
    const taken = Math.max(0, felt.bottom - element("notices").getBoundingClientRect().top + 2);
    const [roomForNotice] = numbers(table, "room-for-notice");
    const label = document.querySelector("#challenge, #daily");
    const roomForLabel = label?.clientHeight ? label.clientHeight + 4 : 0;
    const [lowRows] = numbers(element("board"), "low-rows");
    const worthKeeping = Math.min(taken, lowRows ? ROOM_KEPT_BELOW_PILES : ROOM_KEPT);
    this.#roomKept = Math.max(this.#roomKept, roomForNotice + roomForLabel, worthKeeping);
    return felt.height - Math.max(taken, this.#roomKept);
  }

  /** @returns {Measures} */
  #measure() {
    const felt = element("felt");
    const frame = felt.getBoundingClientRect();
    felt.style.setProperty("--felt-width", `${frame.width}px`);
    felt.style.setProperty("--felt-height", `${frame.height}px`);
    const piles = [...felt.querySelectorAll(".pile")];
    const { width, height } = piles[0].getBoundingClientRect();
    mark(felt, { compact: width <= WIDEST_COMPACT_CARD });
    for (const layer of [felt, element("effects")]) layer.style.setProperty("--w", `${width}px`);
    const [strip, sideStrip, step, lanes, stretch, lowRows, showsDown] = numbers(felt, ...LAYOUT_PROPERTIES);
    const lane = Math.min(frame.width / lanes, (width / this.#scale / CARD_IN_LANE) * stretch);

    /** @type {Record<string, PilePlace>} */
    const places = {};
    for (const pile of piles) {
      const { left, top } = pile.getBoundingClientRect();
      const [dx, dy, reach, fanned, low, layer] = numbers(pile, "dx", "dy", "reach", "fanned", "low", "layer");
      places[pile.getAttribute("data-pile") ?? ""] = {
        x: left - frame.left,
        y: top - frame.top,
        dx,
        dy,
        reach,
        fanned,
        isLow: low === 1,
        layer,
      };
    }
    const all = Object.values(places);
    for (const place of all)
      if (place.dy) place.reach = Math.min(place.reach, reachAbove(place, all, { width, height }));
    return {
      places,
      width,
      height,
      strip,
      sideStrip,
      step,
      lane,
      lowRows,
      showsDown,
      feltWidth: frame.width,
      floor: this.#floor,
    };
  }
}
