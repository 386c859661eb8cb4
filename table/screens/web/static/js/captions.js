// Everything that is said, as it is said, and a visible sign for every chime.

import { picture, symbol, SYMBOLS } from "./cards.js";
import { device } from "./device.js";
import { h, unseen } from "./dom.js";

const MOST_SHOWN = 40;
const SIGN_MS = 3000;
const CHIMES = {
  challenge: "A challenge",
  hint: "A chance to cut in",
  interrupt: "Interrupt!",
  refuse: "Not just now",
  stuck: "A long pause",
  token: "A token moves",
  turn: "The turn passes",
  win: "The end",
};

const meaningOf = ({ text }) => (text in SYMBOLS ? [symbol(text), ` ${text} card played`] : (CHIMES[text] ?? text));
const isHosts = (caption) => caption?.kind === "host" || caption?.kind === "bright";

export function captions(scene) {
  const shown = scene.captions.slice(-MOST_SHOWN);
  return h(
    "section.book",
    { "aria-label": "Captions" },
    h(
      "div.leaves",
      // Unless asked, a screen reader does not say again what the room has just heard.
      { role: "log", tabindex: 0, "aria-label": "What has been said", "aria-live": device.announce ? "polite" : "off" },
      h(
        "div.lines",
        null,
        // A chime that the host goes on to explain needs no line of its own, only a bell on the host's.
        shown.map((each, index) => !(each.kind === "chime" && isHosts(shown[index + 1])) && caption(each, shown[index - 1])),
        scene.partial && h("p.caption.partial", { "aria-hidden": "true" }, scene.partial, " …"),
        !shown.length && !scene.partial && h("p.caption.blank", null, "The page is waiting for its first words."),
      ),
    ),
  );
}

function caption({ id, kind, text, who, marks }, previous) {
  if (kind === "chime") return h("p.caption.chime", { key: id }, picture("bell"), unseen("Chime: "), meaningOf({ text }));
  const speaker = isHosts({ kind }) ? "Host" : who;
  const goesOn = previous?.kind === kind && previous.who === who;
  return h(
    `p.caption.${kind}`,
    { key: id },
    isHosts({ kind }) && previous?.kind === "chime" && picture("bell"),
    speaker && !goesOn && [h("b.who", null, speaker), " "],
    h("span.words", null, marked(text, marks)),
  );
}

function marked(text, marks) {
  const found = marks.map((mark) => ({ ...mark, start: whereIn(text, mark.words) })).filter(({ start }) => start >= 0);
  const pieces = [];
  let done = 0;
  for (const { start, words, card, category } of found.sort((a, b) => a.start - b.start)) {
    if (start < done) continue;
    const gloss = words.toLowerCase().includes(card.toLowerCase()) ? category : `${card} · ${category}`;
    const attributes = { "data-category": category, "data-gloss": gloss };
    const mark = h("mark", attributes, symbol(category), text.substr(start, words.length));
    const [stop] = /^[.,;:!?]*/.exec(text.slice(start + words.length));
    pieces.push(text.slice(done, start), h("span.unbroken", null, mark, stop));
    done = start + words.length + stop.length;
  }
  return [...pieces, text.slice(done)];
}

/** Whole words only: the ring is not in "bring". */
function whereIn(text, words) {
  const literal = words.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
  const match = words && new RegExp(`(^|[^\\p{L}])${literal}(?!\\p{L})`, "iu").exec(text);
  return match ? match.index + match[1].length : -1;
}

let lastChime;
let signUntil = 0;

/** Shown over the page for a moment, wherever it has been scrolled to. */
export function chimeSign(scene) {
  const chime = scene.captions.filter(({ kind }) => kind === "chime").pop() ?? null;
  if (lastChime !== undefined && chime && chime.id !== lastChime?.id) {
    signUntil = Date.now() + SIGN_MS;
    setTimeout(() => dispatchEvent(new Event("redraw")), SIGN_MS + 50);
  }
  lastChime = chime;
  const showing = chime && Date.now() < signUntil;
  return showing && h("div.sign", { key: chime.id, "aria-hidden": "true" }, h("p", null, picture("bell"), meaningOf(chime)));
}
