// The editor's state: the layout, what Undo goes back to, and what is said about each change.
import { element, setText } from "../shared/elements.js";
import { buttonOfPile, draw, nameOf } from "./drawing.js";
import { cardsToPlace, pileNamed, readSlots, unusedCards, withCard, withoutCard } from "./layout.js";
/** @import { Layout, Order, Table } from "./layout.js" */

export class Editor {
  /** @type {Layout[]} */
  #earlier = [];
  #words = element("editor").dataset;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    /** @type {Layout} A reload, and Back from the table, find it as it was. */
    this.layout = history.state?.layout ?? firstLayout(table);
    this.#show(this.layout);
  }

  /** @param {string | null} code */
  add(code) {
    const { table, layout } = this;
    const unused = unusedCards(table, layout);
    const order = /** @type {Order} */ (/** @type {HTMLSelectElement} */ (element("order")).value);
    const next = withCard(table, layout, code, order);
    // The card that was filled in is likely to be typed too.
    if (code && !unused.includes(code)) this.#show(layout, unused.length ? this.#words.used : this.#words.allPlaced);
    else if (!next) this.#show(layout, this.#words.full);
    else this.#change(next, unused.length === 2 && !unusedCards(table, next).length ? this.#words.filledIn : "");
  }

  get hasChanged() {
    return JSON.stringify(this.layout.cards) !== JSON.stringify(firstLayout(this.table).cards);
  }

  takeBack() {
    this.#change(withoutCard(this.table, this.layout));
  }

  undo() {
    this.#show(this.#earlier.pop() ?? this.layout);
  }

  /** @type {(name: string, index: number | null) => void} */
  choose(name, index) {
    const { suit, brings } = pileNamed(this.table, name);
    // The cards of a run cannot be changed one by one.
    this.#show({ ...this.layout, chosen: name, index: suit || brings ? null : index });
  }

  /**
   * The first press chooses a pile, and only a second one a card in it.
   * @type {(name: string, index: number | null) => void}
   */
  press(name, index) {
    const { chosen, awaitsLast, index: chosenIndex } = this.layout;
    this.choose(name, name === chosen && index !== chosenIndex && !awaitsLast ? index : null);
    if (awaitsLast) this.add(unusedCards(this.table, this.layout)[0]);
  }

  /** @type {(next: Layout, said?: string) => void} */
  #change(next, said) {
    if (next.cards !== this.layout.cards) this.#earlier.push(this.layout);
    this.#show(next, said);
  }

  /** @type {(layout: Layout, said?: string) => void} */
  #show(layout, said = "") {
    const isOnPile = document.activeElement?.matches(".edited");
    if (layout.cards !== this.layout.cards) element("problems").replaceChildren();
    this.layout = layout;
    draw(this.table, layout);
    setText(element("status"), said || this.#standing());
    const chosen = buttonOfPile(layout.chosen);
    if (isOnPile) chosen.focus({ preventScroll: true });
    (chosen.querySelector("[data-next], [data-chosen]") ?? chosen).scrollIntoView({ block: "nearest" });
    try {
      history.replaceState({ layout }, "");
    } catch {
      // Safari refuses after a hundred changes in quick succession. A later one catches up.
    }
  }

  #standing() {
    const { cards, chosen, index, awaitsLast } = this.layout;
    if (awaitsLast) return this.#words.lastCard ?? "";
    const left = cardsToPlace(this.table, this.layout);
    const card = index === null ? "" : `: ${nameOf(cards[chosen][index])}`;
    const count = left > 0 ? this.#words.left?.replace("{number}", String(left)) : this.#words.allPlaced;
    return `${buttonOfPile(chosen).dataset.name}${card}. ${count}`;
  }
}

/** @type {(table: Table) => Layout} */
function firstLayout({ piles }) {
  const cards = Object.fromEntries(piles.map(({ name }) => [name, readSlots(buttonOfPile(name).dataset.cards ?? "")]));
  const first = piles.find(({ name, dealt }) => cards[name].length < dealt) ?? piles[0];
  return { cards, chosen: first.name, index: null, awaitsLast: false };
}
