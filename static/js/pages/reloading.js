// A page that answers a form names, in data-reloads-as, the address that a reload or Back should fetch instead.

/** Without this the browser would ask to send the form again, or show an error. */
export function makeAnswerReloadable() {
  const address = document.querySelector("[data-reloads-as]")?.getAttribute("data-reloads-as");
  if (typeof address === "string") history.replaceState(null, "", new URL(address, location.href));
}
