// Small helps on the pages round the table. Each page works without them too.
import { copy } from "../share.js";

function offerCopying() {
  for (const button of document.querySelectorAll("[data-copy]")) {
    const field = document.getElementById(button.dataset.copy);
    // The browser knows its own address better than a server behind a proxy does.
    field.value = new URL(field.dataset.path, location.href).href;
    button.hidden = false;
    button.addEventListener("click", async () => {
      if (await copy(field.value)) button.textContent = button.dataset.copied;
      else field.select();
    });
  }
}

/** The server writes times in UTC, since only the browser knows the player's time zone. */
function showLocalTimes() {
  const language = document.documentElement.lang;
  // A reader of English may still want the day before the month.
  const locale = navigator.languages.find((each) => each.startsWith(`${language}-`)) ?? language;
  const format = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" });
  for (const time of document.querySelectorAll("time")) time.textContent = format.format(new Date(time.dateTime));
}

/** A scanned code arrives after the #. What is in the field outlives a reload and a change of language. */
function keepTypedCode() {
  const field = document.getElementById("typed-code");
  if (!field) return;
  const take = () => (field.value = location.hash.slice(1) || field.value || history.state?.typed || "");
  const keep = () => history.replaceState({ typed: field.value }, "", location.pathname);
  take();
  keep();
  addEventListener("hashchange", () => take() && keep());
  field.addEventListener("input", keep);
  const languageSwitch = document.querySelector(".language-switch");
  // A browser carries the part after the # through the redirect, and never sends it.
  languageSwitch.addEventListener("submit", () => (languageSwitch.action += `#${field.value.replace(/[^\w-]/g, "")}`));
}

/** Reloading the code's page then asks for the same code, rather than sending the form again. */
function makeCodeReloadable() {
  if (document.getElementById("code")) history.replaceState(null, "", location.href);
}

/** The table keeps notes under the addresses of deals. They go when the browser is parted from its record. */
function clearStorageOnLeaving() {
  if (!["deleted", "forgotten"].includes(document.getElementById("notice")?.dataset.done)) return;
  const tables = `${document.querySelector(".brand").pathname}play/`;
  try {
    for (const key of Object.keys(sessionStorage)) if (key.startsWith(tables)) sessionStorage.removeItem(key);
  } catch {
    // A browser that refuses storage has nothing in it.
  }
}

offerCopying();
showLocalTimes();
keepTypedCode();
makeCodeReloadable();
clearStorageOnLeaving();
