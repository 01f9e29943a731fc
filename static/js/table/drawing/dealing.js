// Dealing the cards of a new game. It is only for show: each card already lies in its place, unseen, and can be
// played, while a stand-in flies there. Any press or key ends it at once.
import { element } from "../../shared/elements.js";
import { effect } from "./motion.js";
/** @import { Flight } from "./edges.js" */
/** @import { Point } from "./geometry.js" */
/** @import { Picture } from "./targets.js" */

// All in milliseconds.
const LONGEST_DEAL = 750;
const SLOWEST_BEAT = 26;
const FLIGHT = 260;
const HALF_TURN = 80;
const ENDED_BY = ["pointerdown", "keydown"];

/** Whether the style sheet is still keeping the cards of a new deal out of sight. */
export const isWaitingForDeal = () => element("felt").getAnimations().length > 0;

/** @type {(point: Point, degrees: number, width: number) => string} */
const pose = ({ x, y }, degrees, width) => `translate(${x}px, ${y}px) rotate(${degrees}deg) scaleX(${width})`;

/**
 * The cards come from the stock, or else from the player's side of the table.
 * @type {(picture: Picture, stock: string | undefined, whenEnded: () => void) => { flights: Map<string, Flight>, end: () => void }}
 */
export function deal({ cards, measures }, stock, whenEnded) {
  const belowTable = { x: (measures.feltWidth - measures.width) / 2, y: element("felt").clientHeight + 8 };
  const from = stock ? measures.places[stock] : belowTable;
  // Row by row, from left to right.
  const dealt = [...cards]
    .filter(([, card]) => card.pile !== stock)
    .sort(([, one], [, other]) => one.layer - other.layer || one.point.x - other.point.x);
  const beat = Math.min(SLOWEST_BEAT, LONGEST_DEAL / dealt.length);
  const now = performance.now();

  const flights = new Map();
  const animations = dealt.flatMap(([id, { point, face }], order) => {
    const delay = order * beat;
    const turning = face === "down" ? 0 : HALF_TURN;
    flights.set(id, { leavesAt: 0, landsAt: now + delay + FLIGHT + 2 * turning });
    return [flyStandIn(from, point, delay, turning, stock ? 0 : -25), appear(id, delay + FLIGHT + turning, turning)];
  });

  function end() {
    for (const type of ENDED_BY) removeEventListener(type, end);
    if (!animations.length) return;
    for (const animation of animations.splice(0)) animation.cancel();
    element("effects").replaceChildren();
    whenEnded();
  }
  // This comes after the table's own listeners, which must see whether the pressed card was still turning.
  for (const type of ENDED_BY) addEventListener(type, end);
  Promise.allSettled(animations.map((animation) => animation.finished)).then(end);
  return { flights, end };
}

/** @type {(from: Point, to: Point, delay: number, turning: number, tilt: number) => Animation} */
function flyStandIn(from, to, delay, turning, tilt) {
  const duration = FLIGHT + turning;
  const frames = [
    { transform: pose(from, tilt, 1), opacity: 1, easing: "cubic-bezier(.2, .6, .3, 1)" },
    { transform: pose(to, 0, 1), opacity: 1, offset: FLIGHT / duration, easing: "ease-in" },
    { transform: pose(to, 0, turning ? 0 : 1), opacity: 1 },
  ];
  const { prop, animation } = effect("card", frames, { delay, duration });
  prop.dataset.face = "down";
  return animation;
}

/** @type {(card: string, delay: number, duration: number) => Animation} */
function appear(card, delay, duration) {
  const frames = [
    { opacity: 0, transform: "none" },
    { opacity: 1, transform: "scaleX(.05)", offset: 0.01, easing: "ease-out" },
    { opacity: 1, transform: "none" },
  ];
  return element(card).animate(frames, { delay, duration, fill: "backwards" });
}
