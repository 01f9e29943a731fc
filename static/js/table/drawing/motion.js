// Animations that a CSS transition cannot do.
/** @import { Measures, Point } from "./geometry.js" */

export const GLIDE = 220;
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
function animate(card, frames, options) {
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

/** @param {Element} card */
export function turn(card) {
  animate(card, { transform: ["scaleX(.05)", "none"] }, { duration: GLIDE, easing: "ease-out" });
}

/** @param {Element} card */
export function shake(card) {
  animate(card, { transform: [0, -4, 4, -3, 0].map((shift) => `translateX(${shift}%)`) }, GLIDE);
}

/**
 * The cards leave their places one by one, circle the table and go back.
 * @type {(cards: { card: Element, home: Point }[], measures: Measures) => Animation[]}
 */
export function celebrate(cards, { feltWidth, floor, width, height }) {
  const frames = 24;
  return cards.flatMap(({ card, home }, order) => {
    const circle = Array.from({ length: frames + 1 }, (_, frame) => {
      const angle = 2 * Math.PI * (order / cards.length + (0.75 * frame) / frames);
      const x = ((feltWidth - width) / 2) * (1 + 0.86 * Math.sin(angle)) - home.x;
      const y = ((floor - height) / 2) * (1 - 0.86 * Math.cos(angle)) - home.y;
      return { offset: 0.12 + (0.76 * frame) / frames, transform: `translate(${x}px, ${y}px) rotate(${angle}rad)` };
    });
    const rest = { transform: "translate(0, 0) rotate(0rad)", easing: "ease-out" };
    return animate(card, [rest, ...circle, rest], { duration: 4200, delay: (order * 600) / cards.length }) ?? [];
  });
}
