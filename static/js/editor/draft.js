// The board that is being written in this tab. It lasts through Back, a change of language and a visit to the editor.
import { siteRoot } from "../shared/elements.js";

const key = () => `${siteRoot()}/boards`;

export function readDraft() {
  try {
    return sessionStorage.getItem(key()) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} text */
export function keepDraft(text) {
  try {
    sessionStorage.setItem(key(), text);
  } catch {
    // A browser that refuses storage keeps the text only while its page is open.
  }
}
