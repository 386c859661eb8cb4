// The box for typing: a line for the host to read aloud, or the words that an offer asks for.

import { draft, keepDraft } from "./device.js";
import { h } from "./dom.js";
import { holdFor, letGo } from "./hold.js";

const LONGEST_TEXT = 1000;
const BETWEEN_KEYS_S = 60;

let offer = null;
let lastSent = "";
let firstKey = null;

const box = () => document.getElementById("pen");

export function writeFor(chosen) {
  offer = chosen;
  dispatchEvent(new Event("redraw"));
  box().closest("details")?.setAttribute("open", "");
  box().focus();
}

export function pen(connection) {
  if (offer && !connection.scene.offers.some(({ id }) => id === offer.id) && !box()?.value) offer = null;
  queueMicrotask(() => box() && (box().value ||= draft.text));
  const patience = BETWEEN_KEYS_S * (connection.scene.settings.timers ?? 1);
  return h(
    "form.pen",
    { onsubmit: (event) => submit(event, connection) },
    h("label", { for: "pen" }, offer?.prompt ?? "Type, and the host reads it aloud"),
    h(
      "div.row",
      null,
      h("input", {
        id: "pen",
        type: "text",
        autocomplete: "off",
        enterkeyhint: "send",
        oninput: ({ target }) => typed(target.value, connection, patience),
        onkeydown: (event) => recall(event),
      }),
      h("button.primary", { type: "submit" }, "Send"),
      offer && h("button", { key: "cancel", type: "button", onclick: () => writeFor(null) }, "Cancel"),
    ),
  );
}

/** A half-typed line outlasts a reload, holds the timers, and counts from its first key. */
function typed(text, connection, patience) {
  keepDraft({ text });
  firstKey = text ? (firstKey ?? Date.now()) : null;
  if (text) holdFor(connection, patience);
  else letGo();
}

/** The up arrow brings back the last line, to mend it or to send it again. */
function recall(event) {
  if (event.key !== "ArrowUp" || event.target.value) return;
  event.preventDefault();
  event.target.value = lastSent;
}

function submit(event, connection) {
  event.preventDefault();
  const text = box().value.trim();
  if (text && sendWords(connection, text, offer, firstKey ? (Date.now() - firstKey) / 1000 : 0)) {
    lastSent = text;
    box().value = "";
    typed("");
  }
  if (connection.connected && !(box().value && connection.scene.offers.some(({ id }) => id === offer?.id))) writeFor(null);
}

/** False if the words could not go, in which case the caller keeps them. */
export function sendWords(connection, text, forOffer, ago = 0) {
  if (text.length > LONGEST_TEXT) {
    connection.refuse(`That is too long. Send at most ${LONGEST_TEXT} letters at a time.`);
    return false;
  }
  if (!forOffer) return connection.send("say", { text, ago });
  if (connection.scene.offers.some(({ id, label }) => id === forOffer.id && label === forOffer.label)) {
    return connection.tap(forOffer, text, connection.scene.number, ago);
  }
  connection.refuse(`The game has moved on from “${forOffer.label}”. Your words are still here.`);
  return false;
}
