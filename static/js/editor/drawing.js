// Drawing the editor's piles, and which cards are left to choose from.
import { element, setAttribute } from "../shared/elements.js";
import { slotsOf, unusedCards } from "./layout.js";
/** @import { Layout, Pile, Slot, Table } from "./layout.js" */

// More columns than this go on two rows, so that each is wide enough to read on a phone.
const MOST_LANES = 10;

/** @param {string} selector */
export const all = (selector) => [...document.querySelectorAll(selector)].filter((each) => each instanceof HTMLElement);

/** @param {string} name */
export const buttonOfPile = (name) => all(`.edited[data-pile="${name}"]`)[0];

/** @param {string} code */
const buttonOfCard = (code) => all(`.palette [data-face="${code}"]`)[0];

/** The page's policy allows no style attribute, so the tableau's grid is set here. */
export function placePiles() {
  const piles = all(".tableau .edited");
  const offsets = piles.map(({ dataset }) => Number(dataset.offset));
  const columns = piles.length > MOST_LANES ? Math.ceil(piles.length / 2) : piles.length;
  const hasPlaces = "offset" in piles[0].dataset;
  all(".tableau")[0].style.setProperty("--lanes", String(hasPlaces ? Math.max(...offsets) + 2 : columns));
  if (!hasPlaces) return;
  piles.forEach((pile, index) => (pile.style.gridArea = `${pile.dataset.row} / ${offsets[index] + 1} / auto / span 2`));
}

/** @type {(table: Table, layout: Layout) => void} */
export function draw(table, layout) {
  for (const pile of table.piles) drawPile(table, layout, pile);
  const unused = unusedCards(table, layout);
  for (const button of all(".palette button"))
    setAttribute(button, "aria-disabled", unused.includes(button.dataset.face ?? "") ? null : "true");
}

/** @param {Slot} slot */
export function nameOf({ code, isDown }) {
  const words = element("editor").dataset;
  const name = code ? buttonOfCard(code).getAttribute("aria-label") : words.unknown;
  return isDown && code ? `${name} (${words.faceDown})` : (name ?? "");
}

/** @type {(table: Table, layout: Layout, pile: Pile) => void} */
function drawPile(table, layout, pile) {
  const button = buttonOfPile(pile.name);
  const slots = slotsOf(table, layout, pile);
  const isChosen = pile.name === layout.chosen;
  const known = layout.cards[pile.name].length;
  const chips = slots.map((slot, index) => chipOf(slot, index < known ? index : null));
  if (isChosen && layout.index !== null) chips[layout.index].toggleAttribute("data-chosen", true);
  else if (isChosen && known < pile.capacity && !pile.suit && !pile.brings) chips.splice(known, 0, nextChip());
  button.querySelector(".chips")?.replaceChildren(...chips);

  const cards = slots.map(nameOf).join(", ") || element("editor").dataset.empty;
  setAttribute(button, "aria-label", `${button.dataset.name}: ${cards}`);
  setAttribute(button, "aria-current", isChosen ? "true" : null);
  // The piles are one stop for the Tab key, and the arrow keys go among them.
  button.tabIndex = isChosen ? 0 : -1;
}

/** @type {(slot: Slot, index: number | null) => HTMLElement} */
function chipOf({ code, isDown }, index) {
  const chip = Object.assign(document.createElement("span"), { className: "chip" });
  chip.textContent = code ? buttonOfCard(code).textContent : "?";
  if (code) chip.dataset.face = code;
  if (index !== null) chip.dataset.index = String(index);
  chip.toggleAttribute("data-down", isDown);
  chip.toggleAttribute("data-unknown", !code);
  return chip;
}

function nextChip() {
  const chip = Object.assign(document.createElement("span"), { className: "chip" });
  chip.toggleAttribute("data-next", true);
  return chip;
}
