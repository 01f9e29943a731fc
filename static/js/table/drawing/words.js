// Putting messages into the player's language, with the words that the server has sent.
/** @import { Message, Wording } from "../state/types.js" */

/** @type {Record<string, string>} */
const SUIT_SIGNS = { C: "♣", S: "♠", H: "♥", D: "♦" };
// Without it a phone draws the signs as emoji.
const AS_TEXT = "\ufe0e";

/** @param {string} text */
export const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} code */
const shortName = ([rank, suit]) => `${rank === "T" ? "10" : rank}${SUIT_SIGNS[suit]}${AS_TEXT}`;

/** @type {(text: string, values: Record<string, string | number | undefined>) => string} */
const filledIn = (text, values) => text.replace(/%\((\w+)\)[sd]/g, (_, name) => String(values[name] ?? ""));

export class Words {
  /** @param {Wording} wording */
  constructor(wording) {
    this.wording = wording;
  }

  /** @param {Message[]} messages */
  say(messages) {
    return messages
      .map((message) => this.#one(message))
      .filter(Boolean)
      .join(" ");
  }

  /** @param {string} code */
  card(code) {
    return sentence(this.wording.cards[code]);
  }

  /**
   * @param {string} name
   * @param {number} count
   */
  plural(name, count) {
    return filledIn(this.wording.plurals[name][count === 1 ? 0 : 1], { num: count });
  }

  /**
   * @param {Message} message
   * @returns {string}
   */
  #one({ text, phrase, rule, card = "", onto = "", cards = [], pile = "", limit, move }) {
    const { wording } = this;
    if (text !== undefined) return text;
    if (phrase === "deal") return wording.deal;
    if (!phrase && !rule) return `${this.card(card)}.`;
    const values = {
      card: wording.cards[card],
      onto: wording.cards[onto],
      previous: wording.cards[wording.previous[card]],
      cards: cards.length
        ? new Intl.ListFormat(wording.language, { type: "disjunction" }).format(cards.map(shortName))
        : "",
      pile: wording.piles[pile],
      limit,
      move: move && this.#one(move),
    };
    return sentence(filledIn(rule ? wording.rules[rule] : wording.phrases[phrase ?? ""], values));
  }
}
