// Reading the server's board out of its markup. The scripts never change these attributes.
/** @import { Board, Chart, Faces, Position } from "../state/types.js" */

/** @type {(text: string | undefined) => string[]} */
const words = (text) => text?.split(" ").filter(Boolean) ?? [];

/** @type {(chart: Chart, position: Position, redeals: string | null | undefined) => Position} */
function withRedeals({ deal }, position, redeals) {
  return deal && redeals
    ? { ...position, [deal.stock]: { ...position[deal.stock], redeals: Number(redeals) } }
    : position;
}

/** @type {(chart: Chart, board: HTMLElement) => Board} */
export function readBoard(chart, board) {
  const data = board.dataset;
  const textOf = (/** @type {string} */ selector) => board.querySelector(selector)?.textContent?.trim() ?? "";
  const ending = textOf("#won h2") || textOf("#stuck h2") || textOf("#finish");
  return {
    ...readCards(chart, board),
    revision: Number(data.revision ?? 0),
    status: data.status ?? "",
    verdict: data.verdict ?? "",
    arrow: data.arrow ?? "",
    lostBy: data.lostBy ?? "",
    marked: words(data.marked),
    blocked: words(data.blocked),
    drawsOn: "drawsOn" in data,
    isShowing: Boolean(board.querySelector('#advice[data-kind="show"]')),
    keptDown: data.keptDown === undefined ? null : words(data.keptDown),
    clock: Number(data.clock ?? 0),
    cursor: Number(data.cursor),
    stepCount: Number(data.last),
    restartedFrom: Number(data.restartedFrom ?? 0),
    lastStep: data.step ?? "",
    trail: data.trail ? { steps: words(data.steps), positions: readTrail(chart, data.trail) } : null,
    refusal: textOf("#refusal"),
    announcement: textOf("#announcement"),
    advice:
      `${ending} ${textOf("#new-best, #advice-words") || textOf("#advice-text")} ${textOf("#small-print")}`.trim(),
    keptAside: data.keptAside ?? "",
  };
}

/** @type {(chart: Chart, board: HTMLElement) => Pick<Board, "position" | "faces" | "moved">} */
function readCards(chart, board) {
  /** @type {Position} */
  const position = Object.fromEntries(Object.keys(chart.piles).map((pile) => [pile, { cards: [], down: 0 }]));
  /** @type {Faces} */
  const faces = {};
  const moved = [];
  for (const card of board.querySelectorAll("#felt .card")) {
    const pile = position[card.getAttribute("data-pile") ?? ""];
    const code = card.getAttribute("data-card") ?? "";
    pile.cards[Number(card.getAttribute("data-index"))] = card.id;
    // A card that waits for its name lies face up, but has no face yet.
    if (card.hasAttribute("data-unnamed")) faces[card.id] = "";
    else if (code === "down") pile.down += 1;
    else faces[card.id] = code;
    if (card.hasAttribute("data-moved")) moved.push(card.id);
  }
  const redeals = board.querySelector("[data-redeals]")?.getAttribute("data-redeals");
  return { position: withRedeals(chart, position, redeals), faces, moved };
}

/**
 * `app/web/board/trail.py` describes the text.
 * @type {(chart: Chart, text: string) => Record<number, Position>}
 */
export function readTrail(chart, text) {
  const names = Object.keys(chart.piles);
  const readPile = (/** @type {string} */ part) => {
    const [down, serials] = part.split(":");
    return { cards: serials ? serials.split(",").map((serial) => `k${serial}`) : [], down: Number(down) };
  };
  const positions = words(text).map((entry) => {
    const [cursor, layout] = entry.split("=");
    const parts = layout.split("|");
    const position = Object.fromEntries(names.map((name, index) => [name, readPile(parts[index])]));
    return [cursor, withRedeals(chart, position, parts[names.length])];
  });
  return Object.fromEntries(positions);
}
