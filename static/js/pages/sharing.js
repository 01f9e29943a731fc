// The buttons that pass a link or a result on: to the device's share sheet, or to the clipboard.
import { copy } from "../shared/clipboard.js";

/** @typedef {HTMLInputElement | HTMLTextAreaElement} Field */

export function offerSharing() {
  for (const field of document.querySelectorAll("[data-path], [data-as-is]")) {
    if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) continue;
    // The link is the last line. The browser knows its own address better than a server behind a proxy does.
    const { path } = field.dataset;
    if (path) field.value = field.value.replace(/.*$/, () => new URL(path, location.href).href);
    const copyButton = buttonFor("copy", field);
    copyButton.hidden = false;
    copyButton.addEventListener("click", () => copyFrom(field, copyButton));

    // Browsers offer no share sheet on plain HTTP, and some have none at all.
    const shareButton = buttonFor("share", field);
    shareButton.hidden = !("share" in navigator);
    shareButton.addEventListener("click", () => share(field, copyButton));
  }
}

/** @type {(kind: string, field: Field) => HTMLElement} */
function buttonFor(kind, field) {
  return /** @type {HTMLElement} */ (document.querySelector(`[data-${kind}="${field.id}"]`));
}

/** @type {(field: Field, copyButton: HTMLElement) => Promise<void>} */
async function copyFrom(field, copyButton) {
  if (await copy(field.value)) copyButton.textContent = copyButton.dataset.copied ?? "";
  else field.select();
}

/** @type {(field: Field, copyButton: HTMLElement) => Promise<void>} */
async function share(field, copyButton) {
  try {
    // Given a text and an address, some apps keep only one. So a result goes as one text, with its link in it.
    await navigator.share(field instanceof HTMLInputElement ? { url: field.value } : { text: field.value });
  } catch (error) {
    // These two mean that the player closed the sheet, or pressed again while it was open.
    const isPlayersDoing = error instanceof Error && ["AbortError", "InvalidStateError"].includes(error.name);
    if (!isPlayersDoing) await copyFrom(field, copyButton);
  }
}
