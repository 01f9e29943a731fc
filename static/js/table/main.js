// Where the scripts begin. The server writes a small module for each game that calls this.
import { element, mark, tellTimeZone, tintBrowserBar } from "../shared/elements.js";
import { Words } from "./drawing/words.js";
import { readBoard } from "./network/board.js";
import { stateOf } from "./state/state.js";
/** @import { Learner } from "./learner.js" */
/** @import { Player } from "./player.js" */
/** @import { Viewer } from "./viewer.js" */
/** @import { Chart, Wording } from "./state/types.js" */

/** @type {(Page: typeof Player | typeof Viewer | typeof Learner, chart: Chart, wording: Wording) => void} */
export function start(Page, chart, wording) {
  const table = element("table");
  const { url } = table.dataset;
  // "/play/yukon/#123" never shows the server its number, so the server sent the player to a new deal.
  if (url && /^#\d/.test(location.hash)) location.replace(url.replace(/\d+$/, location.hash.slice(1)));

  const settings = { alwaysCheck: "alwaysCheck" in table.dataset, findsCards: !("hideMatches" in table.dataset) };
  const state = stateOf(chart, settings, readBoard(chart, element("board")));
  const page = new Page(state, new Words(wording), url ?? "");
  page.start();

  const sizeOfTable = () => `${table.clientWidth} ${table.clientHeight}`;
  let size = sizeOfTable();
  new ResizeObserver(() => {
    // An observer also reports the size that it finds at first.
    if (size === sizeOfTable()) return;
    size = sizeOfTable();
    page.view.resized();
    page.draw();
  }).observe(table);
  tintBrowserBar();
  tellTimeZone();
  // Two frames on, so that the cards do not glide in from where CSS first put them.
  requestAnimationFrame(() => requestAnimationFrame(() => mark(table, { ready: true })));
}
