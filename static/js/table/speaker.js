// The sound button. The sounds themselves are loaded only for a player who has turned them on.
import { element, siteRoot } from "../shared/elements.js";
import { FRAGMENT } from "../shared/leftovers.js";
import { isOldCopy } from "./network/copies.js";
/** @import { Sounds } from "./on-demand/sounds.js" */
/** @import { State, Turn } from "./state/types.js" */

const RETRY_AFTER = 3000;

export class Speaker {
  #button = element("sound");
  /** @type {Sounds | null} */
  #sounds = null;
  /** What the server has as the player's choice. */
  #isStoredOn;
  #isStoring = false;
  #otherTabs = new BroadcastChannel(`${siteRoot()}/sound`);

  constructor() {
    // The copy that is shown without a connection may be from before the player muted the table.
    if (isOldCopy()) this.#button.setAttribute("aria-pressed", "false");
    this.#isStoredOn = this.#isOn;
  }

  get #isOn() {
    return this.#button.getAttribute("aria-pressed") === "true";
  }

  listen() {
    this.#button.addEventListener("click", () => this.#toggle());
    // A finger counts as a press only once it is lifted.
    for (const type of ["pointerdown", "pointerup", "keydown"]) {
      addEventListener(type, () => this.#isOn && this.#sounds?.wake(), { capture: true });
    }
    this.#otherTabs.onmessage = ({ data: isOn }) => {
      this.#isStoredOn = isOn;
      this.#set(isOn);
    };
    if (this.#isOn) this.#load();
  }

  /** @type {(before: State, turn: Turn) => void} */
  accompany(before, turn) {
    if (this.#isOn) this.#sounds?.accompany(before, turn);
  }

  async #load() {
    const loaded = await import("./on-demand/sounds.js").catch(() => null);
    if (loaded) this.#sounds ??= new loaded.Sounds(!("noVibration" in element("table").dataset));
  }

  /** @param {boolean} isOn */
  async #set(isOn) {
    this.#button.setAttribute("aria-pressed", String(isOn));
    this.#sounds?.silence();
    if (isOn) await this.#load();
  }

  async #toggle() {
    const setting = this.#set(!this.#isOn);
    this.#otherTabs.postMessage(this.#isOn);
    this.#store();
    await setting;
    // The player may have pressed again meanwhile.
    if (!this.#isOn) return;
    this.#sounds?.wake();
    this.#sounds?.play("home");
  }

  /** One request at a time, until the server has the latest choice. */
  async #store() {
    if (this.#isStoring) return;
    this.#isStoring = true;
    while (this.#isStoredOn !== this.#isOn) {
      const isOn = this.#isOn;
      const body = new URLSearchParams({ sound: isOn ? "on" : "off" });
      const sending = fetch(`${siteRoot()}/settings`, {
        method: "POST",
        headers: FRAGMENT,
        body,
        redirect: "manual",
        keepalive: true,
      });
      const answer = await sending.catch(() => null);
      if (answer?.type === "opaqueredirect") this.#isStoredOn = isOn;
      else await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER));
    }
    this.#isStoring = false;
  }
}
