// Reading the server's board. Scripts never change its data attributes, so it is always the truth.

export const table = document.getElementById("table");
export const board = () => document.getElementById("board");
export const felt = () => document.getElementById("felt");
export const place = (pile) => document.getElementById(`p${pile}`);
export const isColumn = (pile) => place(pile)?.dataset.kind === "column";
export const isFoundation = (pile) => place(pile)?.dataset.kind === "foundation";
export const isFaceUp = (card) => card.dataset.card !== "down";
export const words = (text) => text?.split(" ").filter(Boolean) ?? [];
export const offers = (action) => words(board().dataset.offers).includes(action);

/** Each pile's name and its card elements, from the bottom. */
export function readPiles() {
  const piles = new Map([...felt().querySelectorAll(".pile")].map((each) => [each.dataset.pile, []]));
  for (const card of felt().querySelectorAll(".card")) piles.get(card.dataset.pile)[card.dataset.index] = card;
  return piles;
}

export function pileOf(piles, card) {
  for (const [name, cards] of piles) if (cards.includes(card)) return name;
  return null;
}

/** A card and those that lie on it. */
export function groupOf(piles, card) {
  const cards = piles.get(pileOf(piles, card));
  return cards.slice(cards.indexOf(card));
}

/** The pile where one of a card's legal moves puts it. */
export function landing(card, move) {
  const [, target] = move.match(/-(f|[a-z]\d*)/);
  return target === "f" ? card.dataset.home : target;
}

/** The piles that the board says a card can go to. Those changed since, in `piles`, are left out. */
export function targetsOf(piles, card) {
  const truth = readPiles();
  const unmoved = pileOf(piles, card) === card.dataset.pile;
  if (!unmoved || groupOf(piles, card).length !== groupOf(truth, card).length) return [];
  return words(card.dataset.moves)
    .map((move) => landing(card, move))
    .filter((pile) => piles.get(pile).at(-1) === truth.get(pile).at(-1));
}

/** A move in notation, legal or not. */
export function notation(piles, card, target) {
  const pile = pileOf(piles, card);
  const size = groupOf(piles, card).length;
  const source = isFoundation(pile) ? `f${card.dataset.card[1]}` : pile;
  return `${source}-${isFoundation(target) ? "f" : target}${size > 1 ? `x${size}` : ""}`;
}

/** The card that leads a legal move and the pile where it lands; for `deal`, no card and the stock. */
export function endsOf(move) {
  const card = felt().querySelector(`.card[data-moves~="${move}"]`);
  return { card, target: card ? landing(card, move) : "s" };
}
