// Drawing a move on the table, as an arrow from the card to where it goes.
import { element } from "../../shared/elements.js";
/** @import { Point } from "../drawing/geometry.js" */
/** @import { Picture } from "../drawing/targets.js" */

const SVG = "http://www.w3.org/2000/svg";
// Each is a colour and the outline that sets it off from both cards and cloth.
const COLOURS = { hinted: ["#3fe0ff", "#06323b"], lost: ["#ff6a5e", "#4a0d08"] };
// How far the arrow bows out, as a share of its length.
const BOW = 0.18;

/**
 * The middle of what shows of a card, or of a pile's place.
 * @type {(id: string, picture: Picture) => Point}
 */
function middleOf(id, { cards, measures }) {
  const { width, height, strip, places } = measures;
  const card = cards.get(id);
  const { x, y } = card?.point ?? places[id.slice(1)];
  const isCovered = [...cards.values()].some(({ pile, point }) => pile === card?.pile && point.y > y);
  return { x: x + width / 2, y: y + (isCovered ? strip * height : height) / 2 };
}

/** @type {(from: Point, to: Point, size: number) => string} */
function pathOf(from, to, size) {
  const across = to.x - from.x;
  const down = to.y - from.y;
  // It always bows downwards, where a table has most room.
  const side = across < 0 ? -BOW : BOW;
  const bend = { x: from.x + across / 2 - down * side, y: from.y + down / 2 + across * side };
  const heading = Math.atan2(to.y - bend.y, to.x - bend.x);
  const barb = (/** @type {number} */ turn) =>
    `${to.x - size * Math.cos(heading + turn)} ${to.y - size * Math.sin(heading + turn)}`;
  return `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${to.x} ${to.y}M${barb(0.5)}L${to.x} ${to.y}L${barb(-0.5)}`;
}

/** @type {(path: string, colour: string, width: number) => string} */
const stroke = (path, colour, width) => `<path d="${path}" stroke="${colour}" stroke-width="${width}"/>`;

/**
 * @param {Record<"lost" | "hinted", string[]>} ends The ids of the elements at the two ends of each move.
 * @param {Picture} picture
 */
export function drawArrows(ends, picture) {
  const thickness = Math.max(3, picture.measures.width / 18);
  const strokes = /** @type {const} */ (["lost", "hinted"])
    .filter((kind) => ends[kind].length === 2)
    .map((kind) => {
      const [from, to] = ends[kind].map((id) => middleOf(id, picture));
      const path = pathOf(from, to, thickness * 3.6);
      const [colour, outline] = COLOURS[kind];
      return stroke(path, outline, thickness + 3) + stroke(path, colour, thickness);
    })
    .join("");
  const old = document.getElementById("arrows");
  // They fade in only when they change.
  if (old?.dataset.strokes === strokes) return;
  old?.remove();
  if (!strokes) return;

  const arrows = document.createElementNS(SVG, "svg");
  arrows.id = "arrows";
  arrows.dataset.strokes = strokes;
  arrows.innerHTML = `<g fill="none" stroke-linecap="round" stroke-linejoin="round">${strokes}</g>`;
  Object.assign(arrows.style, { width: "100%", height: "100%", overflow: "visible" });
  element("effects").append(arrows);
  // The cards may still be gliding to where the arrow expects them.
  arrows.animate({ opacity: [0, 0, 0.95] }, { duration: 300, fill: "forwards" });
}
