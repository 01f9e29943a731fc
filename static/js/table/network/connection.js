// Requests for a board. Only Kabal's own answers count: a proxy's or a portal's page is no answer at all.
import htmx from "../../../vendor/htmx/htmx.esm.min.js";
import { siteRoot } from "../../shared/elements.js";
import { FRAGMENT, postOutbox } from "../../shared/leftovers.js";
import { readBoard } from "./board.js";
/** @import { Answer, Chart, News, Request } from "../state/types.js" */

// After this long the player is told, though the answer may still come.
const SLOW = 3000;
const PATIENCE = 8000;
// A search may take long, so the server is asked meanwhile whether it is there at all.
const PATIENCE_FOR_SEARCH = 60000;
const PROBE_AFTER = 1500;
const PROBE_PATIENCE = 2500;
const TOO_MANY_REQUESTS = 429;

/** @type {(chart: Chart, table: string, request: Request, report: (news: News) => void) => Promise<void>} */
export async function send(chart, table, request, report) {
  const isEntries = request.kind === "entries";
  const slow = isEntries ? setTimeout(() => report({ type: "slow", request }), SLOW) : undefined;
  const start = (/** @type {AbortSignal} */ signal) => startRequest(table, request, signal);
  const answer = await (isEntries ? answerTo(chart, start(AbortSignal.timeout(PATIENCE))) : watched(chart, start));
  clearTimeout(slow);
  // Entries are sent again while the server is too busy, but a question is not.
  const isPassingFault = answer && (answer.status >= 500 || answer.status === TOO_MANY_REQUESTS);
  const isRepeated = isEntries || request.action === "refresh";
  report(
    !answer || (isPassingFault && isRepeated) ? { type: "failed", request } : { type: "answered", request, answer },
  );
}

/** @type {(chart: Chart, address: string) => Promise<Answer | null>} */
export function fetchBoard(chart, address) {
  return watched(chart, (signal) => fetch(address, { headers: FRAGMENT, signal }));
}

/** @type {(id: string, html: string) => Promise<unknown>} */
export function morph(id, html) {
  return htmx.swap({ text: html, target: `#${id}`, swap: "outerMorph settle:0" });
}

/** @param {string} html */
export const swapBoard = (html) => morph("board", html);

/** @type {(table: string, request: Request, signal: AbortSignal) => Promise<Response>} */
function startRequest(table, { action, fields = {}, outbox }, signal) {
  if (outbox) return postOutbox(table, outbox, signal);
  if (action === "refresh") return fetch(table, { headers: FRAGMENT, signal });
  const body = new URLSearchParams(Object.entries(fields).map(([name, value]) => [name, String(value)]));
  return fetch(`${table}/${action}`, { method: "POST", headers: FRAGMENT, body, signal });
}

/** @type {(chart: Chart, start: (signal: AbortSignal) => Promise<Response>) => Promise<Answer | null>} */
async function watched(chart, start) {
  const control = new AbortController();
  const limit = setTimeout(() => control.abort(), PATIENCE_FOR_SEARCH);
  const probes = setInterval(async () => (await isServerThere()) || control.abort(), PROBE_AFTER);
  const answer = await answerTo(chart, start(control.signal));
  clearTimeout(limit);
  clearInterval(probes);
  return answer;
}

async function isServerThere() {
  const signal = AbortSignal.timeout(PROBE_PATIENCE);
  const response = await fetch(`${siteRoot()}/robots.txt`, { cache: "no-store", signal }).catch(() => null);
  return response !== null && response.status < 500;
}

/** @type {(chart: Chart, fetching: Promise<Response>) => Promise<Answer | null>} */
async function answerTo(chart, fetching) {
  const received = await fetching
    .then(async (response) => ({ status: response.status, html: await response.text() }))
    .catch(() => null);
  if (!received) return null;
  const { status, html } = received;
  const page = new DOMParser().parseFromString(html, "text/html");
  const board = html.startsWith('<div id="board"') && page.getElementById("board");
  if (board) return { status, html, board: readBoard(chart, board) };
  const problem = page.getElementById("problem")?.textContent;
  return problem ? { status, problem } : null;
}
