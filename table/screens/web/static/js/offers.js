// The host's offers, as buttons.

import { h } from "./dom.js";
import { writeFor } from "./pen.js";

/** A tap names the scene that was showing when the finger came down, so the host can refuse a stale one. */
let numberTouched = null;

export function offerButton(link, offer, label = offer.label) {
  const press = (event) => {
    const number = (event.detail > 0 ? numberTouched : null) ?? link.scene.number;
    numberTouched = null;
    if (offer.prompt) writeFor(offer);
    else link.tap(offer, "", number);
  };
  const attributes = {
    key: offer.id,
    type: "button",
    class: offer.group === "answer" && "primary",
    "aria-label": label !== offer.label && offer.label,
    "aria-disabled": !link.connected && "true",
    onpointerdown: () => (numberTouched = link.scene.number),
    onclick: press,
  };
  return h("button.offer", attributes, h("span", null, label));
}

export function offerButtons(link, offers) {
  return offers.length > 0 && h("div.offers", null, offers.map((offer) => offerButton(link, offer)));
}

export const inGroup = (offers, group) => offers.filter((offer) => offer.group === group);

const VERBS = { play: "Play", interrupt: "Interrupt", discard: "Discard" };

/** What a button says when it is drawn on its card. */
export const verbOf = ({ kind, label }) => VERBS[kind] ?? label;

export function question(link, ...extras) {
  const { question, offers } = link.scene;
  const answers = inGroup(offers, "answer").filter((offer) => !isOnCard(link.scene, offer));
  return h(
    "div.question",
    { tabindex: -1, class: (question || answers.length > 0 || extras.some(Boolean)) && "open" },
    h("p.asked", { "aria-live": "polite" }, question),
    extras,
    offerButtons(link, answers),
  );
}

export const isOnCard = (scene, offer) => (scene.board.hand ?? []).some(({ name }) => name === offer.card);
