// The page where the cards and the table are chosen shows each choice at once, before it is saved.
import { tintBrowserBar } from "../shared/elements.js";

export function previewLooks() {
  const form = document.getElementById("looks");
  if (!(form instanceof HTMLFormElement)) return;
  form.addEventListener("change", () => show(new FormData(form)));
  // Going back to the page restores the form's choices.
  addEventListener("pageshow", () => show(new FormData(form)));
}

/** @param {FormData} chosen */
function show(chosen) {
  const [deck, back, table] = ["deck", "card_back", "table"].map((name) => String(chosen.get(name)));
  Object.assign(document.documentElement.dataset, { deck, back, table });
  useFile(".follows-deck use", deck);
  useFile(".follows-deck image", back);
  tintBrowserBar();
}

/**
 * Point pictures at another file in the same folder.
 * @type {(selector: string, name: string) => void}
 */
function useFile(selector, name) {
  for (const picture of document.querySelectorAll(selector)) {
    picture.setAttribute("href", picture.getAttribute("href")?.replace(/[^/]+\.svg/, `${name}.svg`) ?? "");
  }
}
