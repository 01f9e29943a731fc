// Keeping a device code on the screen, and leaving nothing behind when a browser is parted from its record.
import { forgetEverything } from "../shared/storage.js";

/** A scanned code arrives after the #. What is in the field outlives a reload and a change of language. */
export function keepTypedCode() {
  const field = document.getElementById("typed-code");
  if (!(field instanceof HTMLInputElement)) return;
  const keep = () => history.replaceState({ typed: field.value }, "", location.pathname);
  const fillIn = () => {
    field.value = location.hash.slice(1) || field.value || history.state?.typed || "";
    keep();
  };
  fillIn();
  addEventListener("hashchange", fillIn);
  field.addEventListener("input", keep);

  const languageSwitch = document.querySelector(".language-switch");
  if (!(languageSwitch instanceof HTMLFormElement)) return;
  const { action } = languageSwitch;
  languageSwitch.addEventListener("submit", () => {
    // A browser carries the part after the # through the redirect, and never sends it.
    languageSwitch.action = `${action}#${field.value.replace(/[^\w-]/g, "")}`;
  });
}

export function clearStorageOnLeaving() {
  const done = document.getElementById("notice")?.dataset.done;
  if (done === "deleted" || done === "forgotten") forgetEverything();
}
