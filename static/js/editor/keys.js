// Laying cards out by keyboard.
import { closest } from "../shared/elements.js";
import { all, buttonOfPile } from "./drawing.js";
/** @import { Editor } from "./editor.js" */

const RANKS_IN_A_ROW = 13;

/** @param {Editor} editor */
export function listenToKeys(editor) {
  /** The rank that has been typed, while its suit is still to come. */
  let typedRank = "";
  /** The last card filled its column, so an Enter after it has nothing left to do. */
  let hasMovedOn = false;
  makeTabStop(all(".palette button")[0]);
  document.addEventListener("keydown", (event) => {
    const key = event.key.toUpperCase();
    const isUndo = key === "Z" && (event.ctrlKey || event.metaKey);
    const isBrowsersKey = (event.ctrlKey || event.metaKey || event.altKey) && !isUndo;
    // A list keeps its arrow keys, but a card can be typed straight after choosing from it.
    const isListsKey = closest(event, "select") && key.length > 1 && !["BACKSPACE", "ENTER"].includes(key);
    if (isBrowsersKey || isListsKey || key === "SHIFT") return;
    const rank = typedRank;
    const { chosen, awaitsLast } = editor.layout;
    const endsColumn = key === "ENTER" && !awaitsLast && !closest(event, "a, button:not(.edited)");
    typedRank = "";
    if (endsColumn) pressArrow(editor, hasMovedOn ? "" : "ARROWRIGHT", null);
    else if (isUndo) editor.undo();
    else if (key.startsWith("ARROW")) pressArrow(editor, key, closest(event, ".palette button"));
    else if (key === "BACKSPACE" || key === "DELETE") editor.takeBack();
    else if (key === "?") editor.add(null);
    else if (rank && /^[CSHD]$/.test(key)) editor.add(rank + key);
    else if (/^[0-9ATJQK]$/.test(key)) typedRank = { 0: "T", 1: "A" }[key] ?? key;
    // A space between typed cards must not press whichever button has the focus.
    else if (key !== " " || closest(event, ".editor-tools, header")) return;
    if (key !== " ") hasMovedOn = Boolean(rank) && editor.layout.chosen !== chosen;
    event.preventDefault();
  });
}

/** @type {(editor: Editor, key: string, card: HTMLElement | null) => void} */
function pressArrow(editor, key, card) {
  const { piles } = editor.table;
  const { cards, chosen, index } = editor.layout;
  const across = { ARROWLEFT: -1, ARROWRIGHT: 1 }[key] ?? 0;
  const down = { ARROWUP: -1, ARROWDOWN: 1 }[key] ?? 0;
  if (card) {
    const choices = all(".palette button");
    const next = choices[choices.indexOf(card) + across + down * RANKS_IN_A_ROW] ?? card;
    makeTabStop(next);
    next.focus();
  } else if (across) {
    const { name } = piles[(piles.findIndex((pile) => pile.name === chosen) + across + piles.length) % piles.length];
    editor.choose(name, null);
    buttonOfPile(name).focus();
  } else {
    const size = cards[chosen].length;
    const next = Math.max(0, (index ?? size) + down);
    editor.choose(chosen, next < size ? next : null);
  }
}

/**
 * Like the piles, the cards to choose from are one stop for the Tab key.
 * @param {HTMLElement} card
 */
function makeTabStop(card) {
  for (const each of all(".palette button")) each.tabIndex = each === card ? 0 : -1;
}
