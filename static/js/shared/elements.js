// Finding and marking elements.

/**
 * An element that the page is known to have.
 * @param {string} id
 */
export function element(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no element with the id "${id}".`);
  return found;
}

/**
 * The element, or its nearest ancestor, that matches.
 * @type {(event: Event, selector: string) => HTMLElement | null}
 */
export function closest({ target }, selector) {
  return target instanceof Element ? target.closest(selector) : null;
}

/**
 * The scripts keep what they know in `data-ui-` attributes, which htmx leaves alone.
 * @type {(target: Element, marks: Record<string, unknown>) => void}
 */
export function mark(target, marks) {
  for (const [name, isOn] of Object.entries(marks)) target.toggleAttribute(`data-ui-${name}`, Boolean(isOn));
}

/**
 * Set an attribute, or take it away. Writing the value that it already has would make a screen reader speak again.
 * @type {(target: Element, name: string, value: string | null) => void}
 */
export function setAttribute(target, name, value) {
  if (value === null) target.removeAttribute(name);
  else if (target.getAttribute(name) !== value) target.setAttribute(name, value);
}

/** @type {(target: Element, text: string) => void} */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/** The path that Kabal is served under, without its last slash. */
export const siteRoot = () => document.documentElement.dataset.root ?? "";

/** A phone's browser paints its own bars in the colour of the player's table. */
export function tintBrowserBar() {
  const colour = getComputedStyle(document.documentElement).getPropertyValue("--bar");
  document.querySelector('meta[name="theme-color"]')?.setAttribute("content", colour.trim());
}

/** A day is the player's own date, and only the browser knows where they are. */
export function tellTimeZone() {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const secure = location.protocol === "https:" ? ";secure" : "";
  document.cookie = `kabal_zone=${timeZone};path=${siteRoot() || "/"};max-age=34560000;samesite=lax${secure}`;
}
