// Where each card lies, in pixels from the felt's corner. CSS places the piles, and this fans their cards to fit.
/** @import { Pile, Position } from "../state/types.js" */

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ left: number, top: number, right: number, bottom: number }} Box */

/**
 * @typedef {object} PilePlace `app/web/board/arrangements.py` explains the last four.
 * @property {number} x
 * @property {number} y
 * @property {number} dx The direction in which it fans out.
 * @property {number} dy
 * @property {number} reach
 * @property {number} fanned
 * @property {boolean} isLow
 * @property {number} layer
 */

/**
 * @typedef {object} Measures
 * @property {Record<string, PilePlace>} places
 * @property {number} width Of a card.
 * @property {number} height
 * @property {number} strip The share of a card's height that shows its rank and suit.
 * @property {number} sideStrip The share of its width that does.
 * @property {number} step The share that a fan shows of each card when it has room to spare.
 * @property {number} lane The distance from one column to the next.
 * @property {number} lowRows The card heights that the columns leave to a row of piles below them.
 * @property {number} showsDown It is 1 in a puzzle, whose face-down cards can be read.
 * @property {number} feltWidth
 * @property {number} floor No card may reach below this, since panels lie there.
 */

// Steps between cards, as shares of the card's length along the fan.
const LEAST_FACE_DOWN_STEP = 0.036;
const WASTE_STEP = 0.5;
const SPREAD_STEP = 0.4;
// A face-down card shows this share of what a face-up one does.
const FACE_DOWN_SHARE = 0.36;
// As multiples of the strip with the rank and suit: the least step in a fan with room to spare, and the step that
// face-down cards give way to keep.
const EASY_STRIPS = 1.35;
const CLEAR_STRIPS = 1.1;
// Below this, the rank and suit no longer fit.
export const TIGHT = 0.95;
// In card heights: a column always has this much room.
const SHORTEST_COLUMN = 2;
// In card heights: the space that a column leaves above a pile that lies below it.
const MARGIN_BELOW = 0.12;
// In card widths: the lanes of a spread pile.
const SPREAD_LANE = 1.08;

// For the arrow keys, a step to the side counts as so many steps ahead.
const ASIDE_COUNTS = 1.5;

// Sizes for the whole table, and the narrowest card worth shrinking to. Below that a press spreads the column.
const SIZES = [1, 0.86, 0.74, 0.64];
const NARROWEST_SHRUNK = 67;

/**
 * In card heights: how far a pile may fan before it meets another that lies below it.
 * @type {(place: PilePlace, places: PilePlace[], card: { width: number, height: number }) => number}
 */
export function reachAbove({ x, y }, places, { width, height }) {
  const below = places.filter((other) => other.y > y && Math.abs(other.x - x) < width && !other.isLow);
  return Math.min(...below.map((other) => (other.y - y) / height - MARGIN_BELOW));
}

/**
 * How many of a pile's cards need no room to be read.
 * @type {(measures: Measures, pile: Pile) => number}
 */
export const unread = ({ showsDown }, { down }) => (showsDown ? 0 : down);

/**
 * The size for the whole table, as a share of its full size. `measures` are those at the size `scale`.
 * @type {(measures: Measures, scale: number, position: Position) => number}
 */
export function bestScale(measures, scale, position) {
  const { places, floor, width, height, strip, lowRows } = measures;
  /** @type {number[]} */
  const readableEnds = [];
  const leastEnds = [];
  for (const [pile, { y, dy, reach, fanned, isLow }] of Object.entries(places)) {
    if (isLow) continue;
    const { cards } = position[pile];
    const down = unread(measures, position[pile]);
    leastEnds.push(y + height * ((dy ? Math.min(reach, SHORTEST_COLUMN) : 1) + lowRows));
    const fanLength = (cards.length - down - 1) * strip + down * LEAST_FACE_DOWN_STEP;
    if (dy && !fanned) readableEnds.push(y + height * (1 + fanLength + lowRows));
  }
  const largestFor = (/** @type {number[]} */ ends) => (scale * floor) / Math.max(1, ...ends);

  const allowed = SIZES.filter((size) => size === 1 || (width / scale) * size >= NARROWEST_SHRUNK);
  const readable = allowed.find((size) => size <= largestFor(readableEnds)) ?? Math.min(...allowed);
  // Rounding keeps a fraction of a pixel from changing the size at every drawing.
  return Math.max(0.2, Math.min(readable, Math.floor(largestFor(leastEnds) * 50 + 0.05) / 50));
}

/**
 * How far a pile's last card may lie from its first.
 * @type {(measures: Measures, place: PilePlace) => number}
 */
function roomFor({ floor, height, lane, lowRows }, { y, dy, reach }) {
  if (!dy) return (reach - 1) * lane;
  return Math.min((reach - 1) * height, Math.max(0, floor - y - height * (1 + lowRows)));
}

/**
 * A pile's card positions, and whether they lie too close to read.
 * @type {(measures: Measures, name: string, pile: Pile) => { points: Point[], isTight: boolean }}
 */
export function fan(measures, name, pile) {
  const { cards } = pile;
  const { x, y, dx, dy, fanned } = measures.places[name];
  const length = dy ? measures.height : measures.width;
  const strip = length * (dy ? measures.strip : measures.sideStrip);
  const room = roomFor(measures, measures.places[name]);
  const firstFanned = fanned ? Math.max(0, cards.length - fanned) : 0;
  const downs = fanned ? 0 : Math.min(unread(measures, pile), Math.max(0, cards.length - 1));
  const ups = Math.max(0, cards.length - 1 - firstFanned - downs);

  // All the cards close up together, until the face-up ones need the rest of the room. Then the face-down ones give way.
  const easyStep = Math.max(length * (fanned ? WASTE_STEP : measures.step), strip * EASY_STRIPS);
  const evenStep = Math.min(easyStep, room / (ups + downs * FACE_DOWN_SHARE || 1));
  const roomForDown = (room - ups * strip * CLEAR_STRIPS) / (downs || 1);
  const downStep = Math.max(length * LEAST_FACE_DOWN_STEP, Math.min(evenStep * FACE_DOWN_SHARE, roomForDown));
  const upStep = Math.min(easyStep, (room - downs * downStep) / (ups || 1));

  const points = cards.map((_, index) => {
    const along = Math.min(index, downs) * downStep + Math.max(0, index - downs - firstFanned) * upStep;
    return { x: x + dx * along, y: y + dy * along };
  });
  const isTight = Boolean(dx || dy) && !fanned && ups > 0 && upStep < strip * TIGHT;
  return { points, isTight };
}

/**
 * A pile's face-up cards at a readable step, in as many lanes as that takes.
 * @type {(measures: Measures, name: string, pile: Pile) => Point[]}
 */
export function spread(measures, name, pile) {
  const { places, feltWidth, floor, width, height } = measures;
  const step = height * SPREAD_STEP;
  const lane = width * SPREAD_LANE;
  const count = pile.cards.length - unread(measures, pile);
  const lanes = Math.ceil(count / (Math.floor((floor - height) / step) + 1));
  const perLane = Math.ceil(count / lanes);
  const left = Math.max(0, Math.min(places[name].x - ((lanes - 1) * lane) / 2, feltWidth - lanes * lane));
  return fan(measures, name, pile).points.map((point, index) => {
    const order = index - unread(measures, pile);
    return order < 0 ? point : { x: left + Math.floor(order / perLane) * lane, y: (order % perLane) * step };
  });
}

/**
 * The box round cards that lie at these points.
 * @type {(measures: Measures, ...points: Point[]) => Box}
 */
export function boxOf({ width, height }, ...points) {
  const across = points.map(({ x }) => x);
  const down = points.map(({ y }) => y);
  return {
    left: Math.min(...across),
    top: Math.min(...down),
    right: Math.max(...across) + width,
    bottom: Math.max(...down) + height,
  };
}

/**
 * All the room that a pile could fan out into.
 * @type {(measures: Measures, name: string) => Box}
 */
export function laneOf(measures, name) {
  const place = measures.places[name];
  const room = roomFor(measures, place);
  return boxOf(measures, place, { x: place.x + place.dx * room, y: place.y + place.dy * room });
}

/**
 * The piles that a card at `point` is more on than on the pile that it came from, most first.
 * @type {(measures: Measures, position: Position, source: string, point: Point) => string[]}
 */
export function pilesUnder(measures, position, source, point) {
  const card = boxOf(measures, point);
  const overlap = (/** @type {Box} */ box) =>
    Math.max(0, Math.min(card.right, box.right) - Math.max(card.left, box.left)) *
    Math.max(0, Math.min(card.bottom, box.bottom) - Math.max(card.top, box.top));
  const onSource = overlap(laneOf(measures, source));
  return Object.keys(position)
    .map((pile) => ({
      pile,
      area: overlap(boxOf(measures, measures.places[pile], ...fan(measures, pile, position[pile]).points)),
    }))
    .filter(({ pile, area }) => pile !== source && area > onSource)
    .sort((one, other) => other.area - one.area)
    .map(({ pile }) => pile);
}

/**
 * The nearest pile that lies straight ahead of this one. Of several, it is the one most in line with `from`.
 * @type {(measures: Measures, name: string, from: Point, direction: Point) => string | undefined}
 */
export function pileAhead(measures, name, from, direction) {
  const [start, end, side, otherSide] = /** @type {(keyof Box)[]} */ (
    direction.x ? ["left", "right", "top", "bottom"] : ["top", "bottom", "left", "right"]
  );
  const own = laneOf(measures, name);
  const card = boxOf(measures, from);
  const candidates = Object.keys(measures.places).map((pile) => {
    const lane = laneOf(measures, pile);
    const gap = direction.x + direction.y > 0 ? lane[start] - own[end] : own[start] - lane[end];
    const isInLine = Math.min(lane[otherSide], own[otherSide]) - Math.max(lane[side], own[side]) > 1;
    const middle = (card[side] + card[otherSide]) / 2;
    const aside = Math.max(0, lane[side] - middle, middle - lane[otherSide]);
    return { pile, isAhead: gap > -1 && isInLine, gap: Math.round(gap / measures.width), aside };
  });
  const ahead = candidates.filter(({ isAhead }) => isAhead);
  return ahead.sort((one, other) => one.gap - other.gap || one.aside - other.aside)[0]?.pile;
}

/**
 * Where piles overlap or leave gaps, none may lie straight ahead. This is the nearest of some that lie further that way.
 * @type {(measures: Measures, name: string, piles: string[], direction: Point) => string | undefined}
 */
export function nearestAhead({ places }, name, piles, { x, y }) {
  const candidates = piles.map((pile) => {
    const across = places[pile].x - places[name].x;
    const down = places[pile].y - places[name].y;
    const ahead = across * x + down * y;
    return { pile, ahead, distance: ahead + ASIDE_COUNTS * Math.abs(across * y + down * x) };
  });
  return candidates.filter(({ ahead }) => ahead > 1).sort((one, other) => one.distance - other.distance)[0]?.pile;
}
