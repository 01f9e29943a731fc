// Sending the import form from a script, so that a proxy's refusal can be explained instead of shown as its bare page.
import { element, mark, siteRoot } from "../shared/elements.js";

const TOO_LARGE = 413;
// A proxy may answer with this when it has cut an upload off half-way.
const BAD_GATEWAY = 502;
// No proxy refuses less by default, so a smaller upload has failed for some other reason.
const LARGE_FILE = 1_000_000;
const PROBE_PATIENCE = 5000;

const form = /** @type {HTMLFormElement} */ (element("import"));
const button = /** @type {HTMLButtonElement} */ (form.querySelector("button"));
const label = button.textContent;

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (form.hasAttribute("data-ui-sending")) return;
  showSending(true);
  const response = await upload();
  // The redirect is not followed, since that would use up the notice that the record is to show.
  if (response?.type === "opaqueredirect") {
    location.assign(`${siteRoot()}/me`);
    return;
  }
  showProblem(await problemOf(response));
  showSending(false);
});

// Back may bring the page up as it was left.
addEventListener("pageshow", (event) => event.persisted && showSending(false));

function upload() {
  const headers = { "Kabal-Script": "1" };
  return fetch(form.action, { method: "POST", headers, body: new FormData(form), redirect: "manual" }).catch(
    () => null,
  );
}

/** @param {Response | null} response */
async function problemOf(response) {
  const html = (await response?.text().catch(() => "")) ?? "";
  const ownProblem = new DOMParser().parseFromString(html, "text/html").getElementById("problem")?.textContent;
  if (ownProblem) return ownProblem;
  if (response?.status === TOO_LARGE) return form.dataset.tooLarge;
  const size = form.querySelector("input")?.files?.[0]?.size ?? 0;
  const wasCutOff = size >= LARGE_FILE && (!response || response.status === BAD_GATEWAY);
  return wasCutOff && (await isServerThere()) ? form.dataset.cutOff : form.dataset.noAnswer;
}

async function isServerThere() {
  const signal = AbortSignal.timeout(PROBE_PATIENCE);
  const response = await fetch(`${siteRoot()}/robots.txt`, { cache: "no-store", signal }).catch(() => null);
  return Boolean(response?.ok);
}

/** @param {boolean} isOn */
function showSending(isOn) {
  mark(form, { sending: isOn });
  button.textContent = isOn ? (form.dataset.sending ?? label) : label;
  if (isOn) document.getElementById("problem")?.remove();
}

function showProblem(text = "") {
  const problem = Object.assign(document.createElement("p"), { id: "problem", className: "notice", textContent: text });
  problem.setAttribute("role", "alert");
  form.before(problem);
  problem.scrollIntoView({ block: "nearest" });
}
