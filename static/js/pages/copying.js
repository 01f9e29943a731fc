// The buttons that copy a link from the field beside them.
import { copy } from "../shared/clipboard.js";

export function offerCopying() {
  for (const button of document.querySelectorAll("button")) {
    const field = document.getElementById(button.dataset.copy ?? "");
    if (!(field instanceof HTMLInputElement)) continue;
    // The browser knows its own address better than a server behind a proxy does.
    field.value = new URL(field.dataset.path ?? "", location.href).href;
    button.hidden = false;
    button.addEventListener("click", async () => {
      if (await copy(field.value)) button.textContent = button.dataset.copied ?? "";
      else field.select();
    });
  }
}
