// Animations that a CSS transition cannot do.
import { element, mark } from "../../shared/elements.js";
/** @import { Point } from "./geometry.js" */

export const GLIDE = 220;
const NEVER = 1e9;
export const prefersStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * It resolves once what has been drawn is on the screen. A hidden page has no frames, and is not waited for long.
 * @returns {Promise<void>}
 */
export function nextFrame() {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, 100);
  });
}

/** @type {(card: Element, frames: Keyframe[] | PropertyIndexedKeyframes, options: number | KeyframeAnimationOptions) => Animation | null} */
export function animate(card, frames, options) {
  return prefersStill() ? null : card.animate(frames, options);
}

/**
 * Keep a card in its old layer while it waits for its turn, and above the others while it glides.
 * @type {(card: Element, layers: { waiting: number, gliding: number }, delay: number) => void}
 */
export function fly(card, { waiting, gliding }, delay) {
  if (delay) animate(card, { zIndex: [waiting, waiting] }, delay);
  animate(card, { zIndex: [gliding, gliding] }, { duration: GLIDE, delay });
}

/**
 * Chromium sorts the whole page into layers again whenever a card moves, unless that card has an animation of its
 * position. So a card in the hand is given one that never begins, which saves a third of each frame's work.
 * @type {(card: Element, isDragged: boolean) => void}
 */
export function prepareForDrag(card, isDragged) {
  const id = "in-hand";
  if (isDragged) animate(card, { translate: ["0px", "1px"] }, { id, delay: NEVER, duration: 1 });
  else for (const each of card.getAnimations()) if (each.id === id) each.cancel();
}

/**
 * Mark a card for as long as an animation runs.
 * @type {(card: Element, name: string, animation: Animation | null) => void}
 */
function markDuring(card, name, animation) {
  if (!animation) return;
  mark(card, { [name]: true });
  animation.onfinish = animation.oncancel = () => mark(card, { [name]: false });
}

/** @type {(card: Element, isFaceUp: boolean) => void} */
export function turn(card, isFaceUp) {
  const angles = isFaceUp ? [0, 90, 0] : [90, 0];
  const transform = angles.map((angle) => `perspective(700px) rotateY(${angle}deg)`);
  const animation = animate(card, { transform, easing: isFaceUp ? ["ease-in", "ease-out"] : "ease-out" }, GLIDE);
  if (isFaceUp) markDuring(card, "flipping", animation);
}

/**
 * A card of a finished run glows while it waits, and swings as it leaves.
 * @type {(card: Element, delay: number) => void}
 */
export function leaveInRun(card, delay) {
  const transform = ["none", "rotate(-14deg) scale(1.12)", "none"];
  markDuring(card, "leaving", animate(card, { transform }, { duration: GLIDE, delay }));
}

/**
 * Play an animation on an element that is only for show, and lives no longer than that.
 * @type {(className: string, frames: Keyframe[] | PropertyIndexedKeyframes, options: KeyframeAnimationOptions) => { prop: HTMLElement, animation: Animation }}
 */
export function effect(className, frames, options) {
  const prop = Object.assign(document.createElement("div"), { className });
  element("effects").append(prop);
  const animation = prop.animate(frames, options);
  animation.onfinish = animation.oncancel = () => prop.remove();
  return { prop, animation };
}

/**
 * A ring of light spreads from a foundation that a card has reached.
 * @type {(point: Point, delay: number, size: number) => void}
 */
export function glint({ x, y }, delay, size) {
  const transform = [1, size].map((scale) => `translate(${x}px, ${y}px) scale(${scale})`);
  if (!prefersStill()) effect("glint", { transform, opacity: [1, 0] }, { delay, duration: 420, easing: "ease-out" });
}

/** @param {Element} card */
export function shake(card) {
  animate(card, { transform: [0, -4, 4, -3, 0].map((shift) => `translateX(${shift}%)`) }, GLIDE);
}
