// Requests for a new board. Only the server's own board is ever swapped in.
import htmx from "../vendor/htmx/htmx.esm.min.js";
import { table } from "./board.js";

const PATIENCE = 8000;
const LONGEST_PAUSE = 4000;
const offlineNotice = document.getElementById("offline");

/** Post an action, again and again until the server answers. The revision makes a repeat harmless. */
export async function post(action, values) {
  for (let attempt = 0; ; attempt++) {
    const answer = await request("POST", `${table.dataset.url}/${action}`, values);
    offlineNotice.hidden = Boolean(answer) || attempt === 0;
    if (answer) return { ...answer, repeated: attempt > 0 };
    await pause(Math.min(150 * 2 ** attempt, LONGEST_PAUSE));
  }
}

export function fetchBoard() {
  return request("GET", table.dataset.url, {});
}

/** Resolves to { status, problem }, or to null if the request is worth repeating. */
async function request(method, url, values) {
  let answer = null;
  async function fetchOurs(address, options) {
    const response = await fetch(address, { ...options, signal: AbortSignal.timeout(PATIENCE) });
    const text = await response.text();
    if (text.startsWith('<div id="board"')) {
      answer = { status: response.status };
      return new Response(text);
    }
    const problem = new DOMParser().parseFromString(text, "text/html").getElementById("problem")?.textContent;
    if (problem && response.status < 500 && response.status !== 429) answer = { status: response.status, problem };
    return new Response(null, { status: 204 });
  }
  await htmx.ajax(method, url, { source: table, target: "#board", swap: "outerMorph", values, fetch: fetchOurs });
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
