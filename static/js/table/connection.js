// Requests for a new board. Only the server's own board is ever swapped in.
import htmx from "../../vendor/htmx/htmx.esm.min.js";
import { table } from "./board.js";

const PATIENCE = 8000;
const PATIENCE_FOR_SEARCH = 60000;
const LONGEST_PAUSE = 4000;

/** Post an action, again and again until the server answers. The revision makes a repeat harmless. */
export async function post(action, values) {
  for (let attempt = 0; ; attempt++) {
    const answer = await request("POST", `${table.dataset.url}/${action}`, { values });
    const settled = answer && answer.status < 500 && answer.status !== 429;
    document.getElementById("offline").hidden = Boolean(settled) || attempt === 0;
    if (settled) return { ...answer, repeated: attempt > 0 };
    await pause(Math.min(150 * 2 ** attempt, LONGEST_PAUSE));
  }
}

/** Post a question once, beside any moves. Its answer is shown only if `stillCurrent` says so when it comes. */
export function ask(action, values, stillCurrent) {
  // htmx queues requests by their source, so questions have one of their own.
  const options = { values, stillCurrent, patience: PATIENCE_FOR_SEARCH, source: document.body };
  return request("POST", `${table.dataset.url}/${action}`, options);
}

export function fetchBoard(url = table.dataset.url) {
  return request("GET", url, {});
}

/** Resolves to { status, swapped, problem }, or to null if it was not Kabal that answered. */
async function request(method, url, { values, source = table, patience = PATIENCE, stillCurrent = () => true }) {
  let answer = null;
  async function fetchOurs(address, options) {
    const response = await fetch(address, { ...options, signal: AbortSignal.timeout(patience) });
    const [status, text] = [response.status, await response.text()];
    if (text.startsWith('<div id="board"')) {
      answer = { status, swapped: stillCurrent() };
    } else {
      const problem = new DOMParser().parseFromString(text, "text/html").getElementById("problem")?.textContent;
      if (problem) answer = { status, problem };
    }
    return answer?.swapped ? new Response(text) : new Response(null, { status: 204 });
  }
  await htmx.ajax(method, url, { source, target: "#board", swap: "outerMorph", values, fetch: fetchOurs });
  return answer;
}

function pause(milliseconds) {
  return new Promise((resolve) => {
    const timer = setTimeout(wake, milliseconds);
    function wake() {
      clearTimeout(timer);
      removeEventListener("online", wake);
      resolve();
    }
    addEventListener("online", wake);
  });
}
