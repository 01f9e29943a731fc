// The figures that the cards dance after a win. Each says where a card's middle is at a time from 0 to 1.

/**
 * @typedef {object} Dancer
 * @property {number} pile Its pile's place among the piles, from 0 up to but not including 1.
 * @property {number} height Its place in that pile, from 0 at the bottom to 1 at the top.
 * @property {number} order Its place among all the cards, from 0 up to but not including 1.
 */

/** @typedef {{ width: number, height: number }} Stage The room that the cards' middles have. */
/** @typedef {(dancer: Dancer, time: number, stage: Stage) => { x: number, y: number, angle: number }} Figure */

const { PI, abs, cos, sin, min } = Math;
const CIRCLE = 2 * PI;

/**
 * A ring that turns, with a wave running round it.
 * @type {Figure}
 */
function wheel({ order }, time, { width, height }) {
  const angle = CIRCLE * (order + time);
  const radius = 0.45 + 0.05 * sin(CIRCLE * (6 * order - 4 * time));
  return {
    x: width / 2 + radius * min(width, 1.7 * height) * sin(angle),
    y: height / 2 - radius * min(height, 1.7 * width) * cos(angle),
    angle,
  };
}

/**
 * Each pile bounces across the table as a stream, with its top card in front.
 * @type {Figure}
 */
function cascade({ pile, height: place }, time, { width, height }) {
  const own = time - 0.11 * (1 - place) + 0.11;
  const speed = (pile * 8) % 4 < 2 ? 1.9 + pile : -1.7 - pile;
  // It turns at the table's sides.
  const across = abs(((pile + speed * own + 8) % 2) - 1);
  const bounce = abs(cos(PI * own * (3.6 + 1.3 * pile))) * (1 - 0.45 * own);
  return { x: width * across, y: height * (1 - bounce), angle: 0 };
}

/**
 * The piles open as fans, one inside the other, like a peacock's tail.
 * @type {Figure}
 */
function peacock({ pile, height: place }, time, { width, height }) {
  const opening = 0.8 + 0.2 * sin(CIRCLE * (2 * time - pile / 2));
  const angle = (2 * place - 1) * 1.4 * opening;
  const radius = (1 - 0.85 * pile) * (0.96 + 0.04 * sin(CIRCLE * (3 * time - place)));
  return {
    x: width / 2 + radius * min(width / 2, 1.3 * height) * sin(angle),
    y: height / 2 + min(height, 1.2 * width) * (0.5 - radius * cos(angle)),
    angle,
  };
}

/**
 * The cards file round a beating heart.
 * @type {Figure}
 */
function heart({ order }, time, { width, height }) {
  const along = CIRCLE * (order + 0.5 * time);
  const size = min(width, 1.1 * height) * (0.48 + 0.02 * sin(CIRCLE * 5 * time));
  const rise = 13 * cos(along) - 5 * cos(2 * along) - 2 * cos(3 * along) - cos(4 * along);
  return {
    x: width / 2 + size * sin(along) ** 3,
    y: height / 2 - (size * (rise + 2.5)) / 16,
    angle: 0.35 * sin(along),
  };
}

export const FIGURES = { wheel, cascade, peacock, heart };
