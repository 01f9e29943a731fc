// The menu and the list of keys. They are modal, so a tap outside one closes it and reaches nothing else.
import { closest, element } from "../../shared/elements.js";

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** @param {string} id */
export function openDialog(id) {
  closeDialogs();
  const dialog = element(id);
  if (dialog instanceof HTMLDialogElement) dialog.showModal();
}

export function listenToDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.addEventListener("click", (event) => {
      const { left, top, right, bottom } = dialog.getBoundingClientRect();
      const isOutside = event.clientX < left || event.clientX > right || event.clientY < top || event.clientY > bottom;
      // The second half of a double click on the button that opens it lands outside.
      if ((event.target === dialog && isOutside && event.detail < 2) || closest(event, "[data-closes-dialog]"))
        dialog.close();
    });
  }
  document.addEventListener("click", (event) => {
    const id = closest(event, "[data-opens]")?.dataset.opens;
    if (id) openDialog(id);
  });
  // Back may restore the page as it was left, with the menu open.
  addEventListener("pagehide", closeDialogs);
}
