// Where each card lies, in pixels from the felt's corner. CSS places the piles; this fans their cards to fit.
import { felt, isFaceUp } from "./board.js";

// Steps between cards, as shares of the card's length along the fan.
const FACE_DOWN_STEP = 0.1;
const LEAST_FACE_DOWN_STEP = 0.028;
const SIDEWAYS_STEP = 0.48;
const SIDE_STRIP = 0.26;
const SPREAD_STEP = 0.4;
const LANE = 1 / 0.92;

// Sizes for the whole table, and the narrowest card worth shrinking to; below that a press spreads the column.
const FITS = [1, 0.86, 0.74, 0.64];
const NARROWEST_SHRUNK = 67;

let fit = 1;
let measured = null;
let floor = Infinity;

/** Let columns end above a panel that lies over the bottom of the felt. */
export function keepClearOf(panel) {
  floor = panel?.offsetHeight ? panel.offsetTop - felt().offsetTop - 4 : Infinity;
}

export function forgetMeasures() {
  measured = null;
}

function numbers(element, ...names) {
  const style = getComputedStyle(element);
  return names.map((name) => Number(style.getPropertyValue(`--${name}`)));
}

export function measures() {
  if (measured) return measured;
  const frame = felt().getBoundingClientRect();
  const [strip, step] = numbers(felt().querySelector(".card svg"), "strip", "step");
  measured = { frame, places: new Map(), strip, step };
  for (const element of felt().querySelectorAll(".pile")) {
    const { left, top, width, height } = element.getBoundingClientRect();
    const [dx, dy, reach, fanned] = numbers(element, "dx", "dy", "reach", "fanned");
    measured.places.set(element.dataset.pile, { x: left - frame.left, y: top - frame.top, dx, dy, reach, fanned });
    Object.assign(measured, { width, height });
  }
  return measured;
}

/** On a large screen, make all the cards smaller rather than let the longest column become unreadable. */
export function fitTo(piles) {
  const { places, frame, width, height, strip } = measures();
  const lengths = [...piles].filter(([pile]) => places.get(pile).dy && !places.get(pile).fanned).map(([pile, cards]) => {
    const ups = cards.filter(isFaceUp).length;
    return (places.get(pile).y + height * (1 + (ups - 1) * strip + (cards.length - ups) * LEAST_FACE_DOWN_STEP)) / fit;
  });
  const allowed = FITS.filter((each) => each === 1 || (width / fit) * each >= NARROWEST_SHRUNK);
  const best = allowed.find((each) => Math.max(0, ...lengths) * each <= frame.height) ?? allowed.at(-1);
  if (best === fit) return;
  fit = best;
  felt().style.setProperty("--fit", fit);
  forgetMeasures();
}

/** A pile's card positions, and whether they lie too close to read. */
export function fan(pile, cards) {
  const { places, frame, width, height, strip, step } = measures();
  const { x, y, dx, dy, reach, fanned } = places.get(pile);
  const length = dy ? height : width;
  const room = dy ? Math.min((reach - 1) * height, Math.max(height, Math.min(frame.height, floor) - y - height)) : (reach - 1) * width * LANE;
  const covered = cards.slice(fanned ? -fanned : 0, -1);
  const downs = fanned ? 0 : covered.filter((card) => !isFaceUp(card)).length;
  const ups = covered.length - downs;

  // Face-down cards give way first.
  const easy = length * (dy ? step : SIDEWAYS_STEP);
  const down = Math.max(length * LEAST_FACE_DOWN_STEP, Math.min(length * FACE_DOWN_STEP, (room - ups * easy) / (downs || 1)));
  const up = Math.min(easy, (room - downs * down) / (ups || 1));

  let along = 0;
  const spots = cards.map((card) => {
    const spot = { x: x + dx * along, y: y + dy * along };
    if (covered.includes(card)) along += fanned || isFaceUp(card) ? up : down;
    return spot;
  });
  const tight = Boolean(dx || dy) && !fanned && ups > 0 && up < length * (dy ? strip : SIDE_STRIP) * 0.95;
  return { spots, tight };
}

/** A pile's face-up cards at a readable step, in as many lanes as that takes. */
export function spread(pile, cards) {
  const { places, frame, width, height } = measures();
  const step = height * SPREAD_STEP;
  const first = cards.findIndex(isFaceUp);
  const lanes = Math.ceil((cards.length - first) / (Math.floor((frame.height - height) / step) + 1));
  const perLane = Math.ceil((cards.length - first) / lanes);
  const left = Math.max(0, Math.min(places.get(pile).x - ((lanes - 1) * width * LANE) / 2, frame.width - lanes * width * LANE));
  return fan(pile, cards).spots.map((spot, index) => {
    const order = index - first;
    return order < 0 ? spot : { x: left + Math.floor(order / perLane) * width * LANE, y: (order % perLane) * step };
  });
}

/** The piles that a card at `spot` overlaps, most first. */
export function pilesUnder(spot, piles) {
  const { places, width, height } = measures();
  const shared = (start, ends, size) => Math.max(0, Math.min(start, Math.max(...ends)) + size - Math.max(start, Math.min(...ends)));
  return [...piles]
    .map(([pile, cards]) => {
      const first = places.get(pile);
      const last = fan(pile, cards).spots.at(-1) ?? first;
      return { pile, area: shared(spot.x, [first.x, last.x], width) * shared(spot.y, [first.y, last.y], height) };
    })
    .filter(({ area }) => area > 0)
    .sort((one, other) => other.area - one.area)
    .map(({ pile }) => pile);
}
