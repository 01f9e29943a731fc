// Telling the second click of a double one, also when the first has loaded another page.
import { closest } from "./elements.js";
import { storageName } from "./storage.js";

// In milliseconds. The browser's own count of clicks is not used, since it takes two clicks 0.4 s apart for one.
const SOON_AFTER = 300;
// A slow hand holds the button long, but lifts it only briefly between the two.
const BRIEF_LIFT = 180;
// In pixels.
const SAME_SPOT = 24;
const VERY_SAME_SPOT = 9;

/** @typedef {{ x: number, y: number, downAt: number, upAt: number, pile: string | null }} Click */

const key = () => `${storageName()} click`;

/** @type {(down: MouseEvent, up: MouseEvent, pile: string | null) => Click} */
export function clickOf(down, up, pile) {
  // A page's own clock begins anew with each page.
  const pageBegan = Date.now() - performance.now();
  return { x: down.clientX, y: down.clientY, downAt: pageBegan + down.timeStamp, upAt: pageBegan + up.timeStamp, pile };
}

/** @type {(first: Click | null, second: Click) => boolean} */
export function isSecondClick(first, second) {
  if (!first) return false;
  const gap = Math.min(second.downAt - first.downAt, second.upAt - first.upAt);
  // On another pile it is a second move, however near that pile lies.
  const isOnOtherPile = first.pile !== null && second.pile !== null && first.pile !== second.pile;
  const distance = Math.hypot(second.x - first.x, second.y - first.y);
  const isSoon = Math.abs(gap) <= SOON_AFTER || Math.abs(second.downAt - first.upAt) <= BRIEF_LIFT;
  return isSoon && distance <= (isOnOtherPile ? VERY_SAME_SPOT : SAME_SPOT);
}

/** Leave each click on a link or a button for the page that it may lead to, where a second one presses nothing. */
export function passClicksOn() {
  const first = clickThatLedHere();
  /** @param {MouseEvent} event */
  function ignoreSecond(event) {
    if (!isSecondClick(first, clickOf(event, event, null))) return;
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener("click", ignoreSecond, true);
  document.addEventListener("pointerup", (event) => {
    try {
      if (closest(event, "a, button")) sessionStorage.setItem(key(), JSON.stringify(clickOf(event, event, null)));
    } catch {
      // A browser that refuses storage goes without this guard.
    }
  });
}

/** @returns {Click | null} */
export function clickThatLedHere() {
  try {
    return JSON.parse(sessionStorage.getItem(key()) ?? "null");
  } catch {
    return null;
  }
}
