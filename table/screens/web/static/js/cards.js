// Pictures, and story cards. A category is always a word and a symbol as well as a colour.

import { h } from "./dom.js";

// The same shapes as in the terminal and on printed cards.
export const SYMBOLS = {
  Character: "M3 10a7 7 0 0 0 14 0 7 7 0 0 0-14 0z",
  Thing: "M3.5 3.5h13v13h-13z",
  Place: "M10 2l8.5 15h-17z",
  Aspect: "M10 1l8 9-8 9-8-9z",
  Event: "M10 .5l2.6 6.3 6.9.6-5.2 4.5 1.6 6.6L10 15l-5.9 3.5 1.6-6.6L.5 7.4l6.9-.6z",
};

export function picture(name, category = "") {
  const query = new URLSearchParams({ name, category });
  return h(
    "svg.picture",
    { key: `${query}`, viewBox: "0 0 512 512", "aria-hidden": "true" },
    h("use", { href: `/picture?${query}#picture` }),
  );
}

export function symbol(category) {
  const attributes = { viewBox: "0 0 20 20", fill: "currentColor", "aria-hidden": "true" };
  return h("svg.picture.symbol", attributes, h("path", { d: SYMBOLS[category] ?? SYMBOLS.Character }));
}

/** In ordinary letters' widths. Type is made small enough for it, since a word must not be broken. */
export const widestWord = (text) => Math.max(...text.split(/\s+/).map((word) => word.length + 0.5 * (word.match(/[MWmw]/g) ?? []).length));

export function card({ name, category, interrupt }, attributes = {}, ...extras) {
  return h(
    "li.card",
    { key: name, "data-category": category, "--letters": widestWord(name), ...attributes },
    h("span.art", null, picture(name, category)),
    h("b.name", null, name),
    " ",
    h("span.category", null, symbol(category), category),
    " ",
    interrupt && h("span.ribbon", null, "Interrupt"),
    extras,
  );
}
