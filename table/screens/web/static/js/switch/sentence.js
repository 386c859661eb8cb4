// Telling the story with a switch: an opener, then one's cards, joining words and letters.

import { capital } from "../dom.js";
import { sendWords } from "../pen.js";
import { grouped, menu } from "./groups.js";

const JOINING_WORDS = [
  ...["and", "but", "because", "so", "with"],
  ...["was", "had", "found", "met", "saw"],
  ...["went to", "took", "lost", "hid", "saved"],
  ...["in", "under", "from", "for", "not"],
  ...["the", "a", "she", "he", "they"],
];
// The commonest letters come first.
const LETTERS = [..."etaoinshrdlcumwfgypbvkjxqz'"];

export class Sentence {
  begun = false;
  #pieces = [];
  /** What the words are for: an offer, a function, or nothing, when they are simply said. */
  #purpose = null;

  begin(purpose = null) {
    [this.begun, this.#purpose, this.#pieces] = [true, purpose, []];
  }

  /** With nothing to lose, a sentence is dropped when the offer that it was for has gone. */
  follow({ offers }) {
    const id = this.#purpose?.id;
    if (id && !this.#pieces.length && !offers.some((offer) => offer.id === id)) this.begun = false;
  }

  get prompt() {
    return this.#purpose?.prompt ?? "Your sentence";
  }

  get text() {
    const spaced = this.#pieces.map(({ words, kind }, index) =>
      kind === "letter" && this.#pieces[index - 1]?.kind === "letter" ? words : ` ${words}`,
    );
    return capital(spaced.join("").replace(/\s+/g, " ").trim());
  }

  choices(connection) {
    const { openers, phrases } = connection.scene;
    const last = this.#pieces[this.#pieces.length - 1];
    const adding = (list, kind) => grouped(list.map((words) => this.#adding(words, kind)));
    const spell = menu("Spell", [{ ...this.#adding(" ", "letter"), label: "Space", depth: 1 }, ...grouped(LETTERS.map((letter) => ({ ...this.#adding(letter, "letter"), depth: 1 })))]);
    const cancel = { key: "cancel", label: "Cancel", run: () => (this.begun = false) };
    const joining = menu("Joining words", adding(JOINING_WORDS, "joining"));
    if (!last) return [...adding(openers, "opener"), menu("Words", adding(phrases, "phrase")), spell, cancel].filter(Boolean);

    const send = { key: "send", label: "Send", spoken: `Send: ${this.text}`, run: () => this.#send(connection) };
    const rubOut = { key: "rub out", label: "Rub out", run: () => this.#pieces.pop() };
    const soundsWhole = last.kind === "phrase" || last.kind === "letter";
    const next = soundsWhole
      ? [send, joining, menu("Words", adding(phrases, "phrase"))]
      : [...adding(phrases, "phrase"), joining, send];
    return [...next, spell, rubOut, cancel].filter(Boolean);
  }

  #adding(words, kind) {
    const piece = { words: words.replace(/[….]+$/, ""), kind };
    return { key: `${kind} ${words}`, label: words, run: () => this.#pieces.push(piece) };
  }

  #send(connection) {
    const text = /[.!?]$/.test(this.text) ? this.text : `${this.text}.`;
    const sent = this.#purpose?.take ? this.#purpose.take(this.text) : sendWords(connection, text, this.#purpose);
    this.begun = !sent;
    if (!sent && connection.connected) this.#purpose = null;
  }
}
