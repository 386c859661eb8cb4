// The host's offers, as buttons.

import { h } from "./dom.js";
import { fuse } from "./parts.js";
import { writeFor } from "./pen.js";

/** A tap names the scene that was showing when the finger came down, so the host can refuse a stale one. */
let numberTouched = null;

export function offerButton(connection, offer, label = offer.label) {
  const press = (event) => {
    const number = (event.detail > 0 ? numberTouched : null) ?? connection.scene.number;
    numberTouched = null;
    if (offer.prompt) writeFor(offer);
    // The second half of a double click would land on the next question's button.
    else if (event.detail < 2) connection.tap(offer, "", number);
  };
  const attributes = {
    key: offer.id,
    type: "button",
    class: offer.group === "answer" && "primary",
    "aria-label": label !== offer.label && offer.label,
    "aria-disabled": !connection.connected && "true",
    onpointerdown: () => (numberTouched = connection.scene.number),
    onclick: press,
  };
  return h("button.offer", attributes, h("span", null, label));
}

export function offerButtons(connection, offers) {
  return offers.length > 0 && h("div.offers", null, offers.map((offer) => offerButton(connection, offer)));
}

export const inGroup = (offers, group) => offers.filter((offer) => offer.group === group);

const VERBS = { play: "Play", interrupt: "Interrupt", discard: "Discard" };

/** What a button says when it is drawn on its card. */
export const verbOf = ({ kind, label }) => VERBS[kind] ?? label;

export function question(connection, ...extras) {
  const { question, offers, timer } = connection.scene;
  const answers = inGroup(offers, "answer").filter((offer) => !isOnCard(connection.scene, offer));
  return h(
    "div.question",
    { tabindex: -1, class: (question || answers.length > 0 || extras.some(Boolean)) && "open" },
    h("p.asked", { "aria-live": "polite" }, question),
    question && timer?.answers && fuse(timer),
    extras,
    offerButtons(connection, answers),
  );
}

export const isOnCard = (scene, offer) => (scene.board.hand ?? []).some(({ name }) => name === offer.card);
