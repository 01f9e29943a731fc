// Small helps on the pages round the table. Each works without this too.
import { copy } from "../share.js";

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

const code = document.getElementById("typed-code");
if (code && location.hash) {
  code.value = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
}
