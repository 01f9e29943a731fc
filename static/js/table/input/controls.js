// The buttons and the deal field round the board.
import { copy } from "../../shared/clipboard.js";
import { closest, element } from "../../shared/elements.js";
import { closeDialogs } from "./dialogs.js";
/** @import { Words } from "../drawing/words.js" */
/** @import { Gesture, Table } from "../state/types.js" */

// Two presses within so many milliseconds and pixels are a double click. Not every device counts them itself.
const SOON = 600;
const NEAR = 16;

/** Buttons change with the coach's answers, so half a double click may land on one that the player has not seen. */
function ignoreStrayPresses() {
  /** @type {{ event: MouseEvent, control: Element, action: string | null } | undefined} */
  let last;
  /** @param {MouseEvent} event */
  function onClick(event) {
    const control = closest(event, "button, a");
    if (!control) return;
    const action = control.getAttribute("formaction");
    const isSameControl = control === last?.control;
    if (last && !(isSameControl && action === last.action)) {
      const isNear = event.detail > 0 && Math.hypot(event.x - last.event.x, event.y - last.event.y) < NEAR;
      const isSoon = event.timeStamp < last.event.timeStamp + SOON;
      if (event.detail > 1 || (isSoon && (isNear || isSameControl))) {
        event.preventDefault();
        event.stopPropagation();
        return;
      }
    }
    last = { event, control, action };
  }
  document.addEventListener("click", onClick, true);
}

/**
 * Without scripts each button posts its action. This is the same action as a gesture.
 * @param {string} action
 * @returns {Gesture}
 */
function gestureFor(action) {
  if (action === "home") return { type: "home", onlySafe: false };
  return /** @type {Gesture} */ ({ type: action === "move" ? "hinted" : action });
}

/** @type {(table: Table, words: Words, notify: (text: string) => void) => void} */
export function listenToControls(table, words, notify) {
  ignoreStrayPresses();
  element("actions").addEventListener("submit", (event) => {
    event.preventDefault();
    const button = event.submitter;
    if (!(button instanceof HTMLButtonElement)) return;
    closeDialogs();
    const gesture = gestureFor(button.formAction.split("/").at(-1) ?? "");
    // "Play it" goes on through the draws that its move needs, and "Step" stops after one move.
    if (gesture.type === "hinted") table.dispatch({ type: "pauseShow", isPaused: button.id === "step" });
    table.dispatch(gesture);
  });

  // A form that cannot be posted would put the browser's error page in the table's place.
  document.addEventListener("submit", (event) => {
    const isPosted = event.target instanceof HTMLFormElement && event.target.method === "post";
    if (!isPosted || event.defaultPrevented || !table.state().link.isLost) return;
    event.preventDefault();
    closeDialogs();
    notify(words.say([{ phrase: "needsConnection" }]));
  });

  async function share() {
    const link = new URL(element("table").dataset.url ?? "", location.href).href;
    if (await copy(link)) notify(words.say([{ phrase: "copied" }]));
    else prompt(words.say([{ phrase: "copyByHand" }]), link);
  }

  document.addEventListener("click", (event) => {
    const panel = closest(event, ".close")?.parentElement?.id;
    if (panel) table.dispatch({ type: "close", panel });
    if (closest(event, "#pause")) table.dispatch({ type: "pauseShow", isPaused: !table.state().isShowPaused });
    // The second half of a double click would take the pause back.
    if (closest(event, "#pause-game, #resume") && event.detail < 2) table.dispatch({ type: "pause" });
    if (closest(event, "#share")) share();
  });
  listenToDealField();
}

/** The field names the deal on the table, except while something is being typed in it. */
function listenToDealField() {
  const field = element("deal");
  const form = field instanceof HTMLInputElement ? field.form : null;
  if (!(field instanceof HTMLInputElement) || !form) return;
  field.addEventListener("focus", () => field.select());
  field.addEventListener("keydown", (event) => event.key === "Escape" && field.blur());
  // Safari gives a button no focus, so pressing this one would look like leaving the field.
  form.querySelector("button")?.addEventListener("mousedown", (event) => event.preventDefault());
  form.addEventListener("focusout", ({ relatedTarget }) => {
    const staysInForm = relatedTarget instanceof Node && form.contains(relatedTarget);
    // A player may be fetching a link from another window.
    const hasLeftWindow = document.activeElement === field;
    if (!staysInForm && !hasLeftWindow) form.reset();
  });
  addEventListener("pageshow", ({ persisted }) => persisted && form.reset());
}
