// Small notes about this deal that outlive a reload. Browsers may refuse storage, and play goes on without it.
import { table } from "./board.js";

const key = (name) => `${table.dataset.url} ${name}`;

export function remember(name, value) {
  try {
    if (value) sessionStorage.setItem(key(name), JSON.stringify(value));
    else sessionStorage.removeItem(key(name));
  } catch {
    // Nothing to do: the note is a convenience.
  }
}

export function recall(name) {
  try {
    return JSON.parse(sessionStorage.getItem(key(name)));
  } catch {
    return null;
  }
}
