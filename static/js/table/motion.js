// Animations that a CSS transition cannot do.

const GLIDE = 220;
export const prefersStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

function animate(card, frames, options) {
  return prefersStill() ? null : card.animate(frames, options);
}

/** Keep a card above the others while it glides. */
export function fly(card, layer) {
  animate(card, { zIndex: [layer, layer] }, GLIDE);
}

export function turn(card) {
  animate(card, { transform: ["scaleX(.05)", "none"] }, { duration: GLIDE, easing: "ease-out" });
}

export function shake(card) {
  animate(card, { transform: [0, -4, 4, -3, 0].map((shift) => `translateX(${shift}%)`) }, GLIDE);
}

/** The cards leave the foundations one by one, circle the table and go back. Returns a way to stop them. */
export function celebrate(cards, spotOf, { frame, width, height }) {
  const turns = 24;
  const running = cards.map((card, order) => {
    const home = spotOf(card);
    const circle = Array.from({ length: turns + 1 }, (_, step) => {
      const angle = 2 * Math.PI * (order / cards.length + (0.75 * step) / turns);
      const x = ((frame.width - width) / 2) * (1 + 0.86 * Math.sin(angle)) - home.x;
      const y = ((frame.height - height) / 2) * (1 - 0.86 * Math.cos(angle)) - home.y;
      return { offset: 0.12 + (0.76 * step) / turns, transform: `translate(${x}px, ${y}px) rotate(${angle}rad)` };
    });
    const rest = { transform: "translate(0, 0) rotate(0rad)", easing: "ease-out" };
    return animate(card, [rest, ...circle, rest], { duration: 4200, delay: GLIDE + (order * 600) / cards.length });
  });
  return () => running.forEach((animation) => animation?.cancel());
}
