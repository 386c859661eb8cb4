// What the host says to this seat alone, and its hints.

import { picture } from "./cards.js";
import { sitting } from "./device.js";
import { h } from "./dom.js";
import { offerButton } from "./offers.js";

const SHOWN_S = 12;
const MOST_AT_ONCE = 3;
const MOST_HINTS = 2;

let known = null;
let latest = [];
let timer;

export const spokenWhispers = ({ whispers }) => whispers.filter(({ kind }) => kind !== "chime");

/** What was whispered before this page opened is not news. */
export function takeNewWhispers(scene) {
  const identity = ({ id, text }) => `${id} ${text}`; // Ids start again when the host does.
  const whispers = spokenWhispers(scene);
  const fresh = whispers.filter((whisper) => known && !known.has(identity(whisper))).slice(-MOST_AT_ONCE);
  known = new Set(whispers.map(identity));
  if (fresh.length) show(fresh, scene);
  return fresh;
}

/** An answer left on the screen would soon be an answer to something else. */
function show(fresh, { hints, settings }) {
  latest = fresh.map((whisper) => ({ ...whisper, isHint: hints.includes(whisper.text) }));
  clearTimeout(timer);
  if (settings.timers === null) return;
  const fade = () => {
    latest = [];
    dispatchEvent(new Event("redraw"));
  };
  timer = setTimeout(fade, SHOWN_S * 1000 * (settings.timers ?? 1));
}

/** A screen reader is a voice too, so it is prompted to read these only once it is known to be private. */
export function forYou(connection) {
  const { hints, hinted, offers } = connection.scene;
  const hint = (text, index) => {
    const offer = offers.find(({ card, kind }) => card === hinted[index] && kind === "interrupt");
    return h("div.hint", { key: text }, picture("lantern"), h("p", null, text), offer && offerButton(connection, offer, "Interrupt"));
  };
  return h(
    "section.for-you",
    { "aria-label": "For you alone" },
    hints.slice(0, MOST_HINTS).map(hint),
    h(
      "div",
      { "aria-live": sitting.speech === "reader" ? "polite" : "off" },
      latest.map(({ id, text, isHint }) => h("p.whisper", { key: id, class: isHint && "unseen" }, text)),
    ),
  );
}
