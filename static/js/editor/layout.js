// The cards that have been laid out, and every change to them, as pure functions. It knows no rules: the page says how
// many cards each pile is dealt and can hold, and the server judges the result.

/** @typedef {{ code: string | null, isDown: boolean }} Slot A card, whose code is null if it is unknown. */

/**
 * @typedef {object} Pile `app/web/board/editor.py` explains the fields.
 * @property {string} name
 * @property {string} kind
 * @property {number} dealt
 * @property {number} capacity
 * @property {number} showing
 * @property {string} suit
 * @property {string} brings
 */

/**
 * @typedef {object} Table
 * @property {Pile[]} piles
 * @property {string[]} pack The code of each card, as often as the pack has it.
 */

/**
 * @typedef {object} Layout
 * @property {Record<string, Slot[]>} cards A stock has only its known cards here, in the order of drawing.
 * @property {string} chosen The pile that the next card goes to.
 * @property {number | null} index The card there that it replaces, if any.
 * @property {boolean} awaitsLast One card is left, and goes to the next pile that is chosen.
 */

/** @typedef {"columns" | "rows" | "stay"} Order */

const RANKS = "A23456789TJQK";

/** @type {(text: string) => Slot[]} */
export function readSlots(text) {
  return (text.match(/\S+/g) ?? []).map((word) => {
    const code = word.replace(/[<>]/g, "");
    return code === "??" ? { code: null, isDown: true } : { code, isDown: word !== code };
  });
}

/** @type {(table: Table, layout: Layout) => string[]} */
export function unusedCards({ pack }, { cards }) {
  const left = [...pack];
  for (const { code } of Object.values(cards).flat()) {
    if (code && left.includes(code)) left.splice(left.indexOf(code), 1);
  }
  return left;
}

/** @type {(layout: Layout) => number} */
const unknownCount = ({ cards }) =>
  Object.values(cards)
    .flat()
    .filter(({ code }) => !code).length;

/**
 * A pile as it is shown and sent. The cards that have no other place lie unknown in the stock, as far as it has room.
 * @type {(table: Table, layout: Layout, pile: Pile) => Slot[]}
 */
export function slotsOf(table, layout, pile) {
  const slots = layout.cards[pile.name];
  if (pile.kind !== "stock") return slots;
  const homeless = unusedCards(table, layout).length - unknownCount(layout);
  const padding = Math.max(0, Math.min(homeless, pile.capacity - slots.length));
  return [...slots, ...Array(padding).fill({ code: null, isDown: true })];
}

/**
 * How many cards have no place yet, not even as unknown ones. A card that shows must be known.
 * @type {(table: Table, layout: Layout) => number}
 */
export function cardsToPlace(table, layout) {
  const hasPlace = (/** @type {Pile} */ pile) =>
    slotsOf(table, layout, pile).filter(({ code }, index) => code || index >= pile.showing);
  return table.pack.length - table.piles.flatMap(hasPlace).length;
}

/** @type {(table: Table, layout: Layout) => string} */
export function boardText(table, layout) {
  const written = (/** @type {Slot} */ { code, isDown }) => (isDown ? `<${code ?? "??"}>` : code);
  const line = (/** @type {Pile} */ pile) =>
    `${pile.kind === "stock" ? "Talon" : pile.name}: ${slotsOf(table, layout, pile).map(written).join(" ")}`;
  return table.piles.map(line).join("\n");
}

/** @type {(table: Table, name: string) => Pile} */
export const pileNamed = ({ piles }, name) => piles.find((pile) => pile.name === name) ?? piles[0];

/** @type {(layout: Layout, name: string, slots: Slot[]) => Layout} */
const withPile = (layout, name, slots) => ({ ...layout, cards: { ...layout.cards, [name]: slots } });

/**
 * The layout with a card in the chosen place, or null if there is no room for it. A null code is an unknown card.
 * @type {(table: Table, layout: Layout, code: string | null, order: Order) => Layout | null}
 */
export function withCard(table, layout, code, order) {
  const pile = pileNamed(table, layout.chosen);
  const slots = layout.cards[pile.name];
  if (pile.kind === "foundation" && (pile.suit || pile.brings))
    return code ? withRun(table, layout, code, order) : null;
  if (layout.index !== null) return withReplaced(table, layout, code);
  if (slots.length >= pile.capacity || (!code && !["column", "place", "reserve"].includes(pile.kind))) return null;

  // An unknown card lies face down, so it goes under those that lie face up.
  const at = code ? slots.length : slots.filter(({ isDown }) => isDown).length;
  const added = [...slots.slice(0, at), { code, isDown: !code }, ...slots.slice(at)];
  const next = withPile(layout, pile.name, added);
  return withLastCard(table, code ? movedOn(table, next, order) : next);
}

/** @type {(table: Table, layout: Layout, code: string | null) => Layout | null} */
function withReplaced(table, layout, code) {
  const { chosen, index } = layout;
  const slots = layout.cards[chosen];
  if (index === null || (!code && !slots[index].isDown)) return null;
  const replaced = slots.map((slot, at) => (at === index ? { ...slot, code } : slot));
  // Someone who knows one face-down card is likely to know the next.
  const next = code && replaced[index + 1]?.code === null ? index + 1 : null;
  return withLastCard(table, { ...withPile(layout, chosen, replaced), index: next });
}

/**
 * A card that is put on any foundation goes to one of its suit, with those that must lie under it.
 * @type {(table: Table, layout: Layout, code: string, order: Order) => Layout | null}
 */
function withRun(table, layout, code, order) {
  const [rank, suit] = code;
  const ofSuit = table.piles.filter((pile) => pile.kind === "foundation" && ["", suit].includes(pile.suit));
  const chosenFirst = [...ofSuit.filter(({ name }) => name === layout.chosen), ...ofSuit];
  const unused = unusedCards(table, layout);
  for (const { name, brings, capacity } of chosenFirst) {
    const slots = layout.cards[name];
    const height = brings === "suit" ? RANKS.length : RANKS.indexOf(rank) + 1;
    const codes = brings ? [...RANKS.slice(slots.length, height)].map((each) => each + suit) : [code];
    if (!codes.length || slots.length >= capacity || !codes.every((each) => unused.includes(each))) continue;
    const added = [...slots, ...codes.map((each) => ({ code: each, isDown: false }))];
    const next = { ...withPile(layout, name, added), chosen: name, index: null };
    return withLastCard(table, brings || slots.length ? next : movedOn(table, next, order));
  }
  return null;
}

/**
 * Whether a pile has fewer cards than the deal gives it. A stock's need not be known, unless they show.
 * @type {(table: Table, layout: Layout, pile: Pile) => boolean}
 */
function isShort(table, layout, pile) {
  const size = layout.cards[pile.name].length;
  if (pile.kind === "stock") return size < pile.showing;
  if (pile.kind !== "foundation") return size < pile.dealt;
  const isAnyBegun = table.piles.some(({ kind, name }) => kind === "foundation" && layout.cards[name].length);
  return pile.dealt > 0 && !isAnyBegun;
}

/**
 * Choose the place that the deal would fill next.
 * @type {(table: Table, layout: Layout, order: Order) => Layout}
 */
function movedOn(table, layout, order) {
  const pile = pileNamed(table, layout.chosen);
  const size = layout.cards[pile.name].length;
  const isByRows = order === "rows" && pile.kind === "column";
  const isDone = pile.kind === "foundation" || size === (pile.showing || pile.dealt) || size === pile.capacity;
  if (order === "stay" || !(isByRows || isDone)) return layout;

  const at = table.piles.indexOf(pile) + 1;
  const short = [...table.piles.slice(at), ...table.piles.slice(0, at)].filter((each) => isShort(table, layout, each));
  const next = (isByRows && short.find(({ kind }) => kind === "column")) || short[0];
  return next ? { ...layout, chosen: next.name } : layout;
}

/**
 * The last card is filled in where an opening lacks it. In any other position it waits for its place to be chosen.
 * @type {(table: Table, layout: Layout) => Layout}
 */
function withLastCard(table, layout) {
  const [last, ...others] = unusedCards(table, layout);
  if (!last || others.length) return { ...layout, awaitsLast: false };
  const filled = (/** @type {Slot} */ slot) => ({ ...slot, code: slot.code ?? last });
  const withGap = table.piles.find((pile) => slotsOf(table, layout, pile).some(({ code }) => !code));
  if (withGap) return withPile(layout, withGap.name, slotsOf(table, layout, withGap).map(filled));

  const unlikeDeal = table.piles.filter((pile) => layout.cards[pile.name].length !== pile.dealt);
  const [lacking] = unlikeDeal;
  if (unlikeDeal.length !== 1 || layout.cards[lacking.name].length > lacking.dealt)
    return { ...layout, awaitsLast: true };
  return withPile(layout, lacking.name, [...layout.cards[lacking.name], { code: last, isDown: false }]);
}

/**
 * The layout without the chosen card, or else the chosen pile's last. From an empty pile it goes to the one before.
 * @type {(table: Table, layout: Layout) => Layout}
 */
export function withoutCard(table, layout) {
  const upToChosen = table.piles.slice(0, table.piles.indexOf(pileNamed(table, layout.chosen)) + 1);
  const pile = upToChosen.reverse().find(({ name }) => layout.cards[name].length);
  if (!pile) return layout;
  const slots = layout.cards[pile.name];
  const index = layout.index ?? slots.length - 1;
  const rest = pile.brings === "suit" ? [] : slots.filter((_, at) => at !== index);
  return { ...withPile(layout, pile.name, rest), chosen: pile.name, index: null, awaitsLast: false };
}
