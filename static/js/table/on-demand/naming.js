// Answering by keyboard when a table asks which card has turned up. Only a table with unknown cards loads this.

/** A card's first key goes to the answer, and not to the shortcut that it may also be. */
function sendKeysToField() {
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const isInField = event.target instanceof HTMLInputElement;
    const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey && !document.querySelector("dialog[open]");
    const field = document.getElementById("card-named");
    if (!field || isInField || !isPlain || !/^[1-9atjqk]$/i.test(event.key)) return;
    event.stopPropagation();
    field.focus();
  }
  document.addEventListener("keydown", onKey, true);
}

/** The answer goes the way of the table's buttons, so that the page stays. */
function answerWithoutLeaving() {
  /** @param {SubmitEvent} event */
  function onSubmit(event) {
    const field = document.getElementById("card-named");
    const button = document.getElementById("send-name");
    if (!(field instanceof HTMLInputElement && button instanceof HTMLButtonElement)) return;
    if (!field.form || event.target !== field.form) return;
    event.preventDefault();
    button.formAction = `${field.form.action}?card=${encodeURIComponent(field.value)}`;
    field.value = "";
    button.form?.requestSubmit(button);
  }
  document.addEventListener("submit", onSubmit, true);
}

sendKeysToField();
answerWithoutLeaving();
