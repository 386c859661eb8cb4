// The strip at the foot of the page that shows what the switch would choose now, and what is coming.

import { picture } from "../cards.js";
import { sitting } from "../device.js";
import { h } from "../dom.js";

const COMING = 3;

export function switchPanel({ lit, choices, index, trail, sentence }) {
  const coming = [...choices.slice(index + 1), ...choices.slice(0, index)].slice(0, COMING);
  const where = trail[trail.length - 1]?.label ?? "Press any key, or tap anywhere";
  return h(
    "section.switch",
    { "aria-label": "One switch" },
    sentence.begun
      ? h("p.draft", null, sentence.text ? h("q", null, sentence.text) : sentence.prompt)
      : h("p.where", null, where),
    h(
      "p.lit",
      { class: lit.isGroup && "group", "aria-live": sitting.speech === "reader" ? "assertive" : "off" },
      lit.card && picture(lit.card),
      h("span", { key: lit.key }, lit.label),
    ),
    h("p.coming", null, h("b", null, "Next "), coming.map(({ label }) => label).join("  ›  ")),
  );
}
