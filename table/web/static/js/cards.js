// Pictures, and story cards. A category is always a word and a symbol as well as a colour.

import { h } from "./dom.js";

export function picture(name, category = "") {
  const query = new URLSearchParams({ name, category });
  return h(
    "svg.picture",
    { key: `${query}`, viewBox: "0 0 512 512", "aria-hidden": "true" },
    h("use", { href: `/picture?${query}#picture` }),
  );
}

export const symbol = (category) => picture("", category);

export function card({ name, category, interrupt }, attributes = {}, ...extras) {
  const longest = Math.max(...name.split(/\s+/).map((word) => word.length));
  return h(
    "li.card",
    { key: name, "data-category": category, "--letters": longest, ...attributes },
    h("span.art", null, picture(name, category)),
    h("b.name", null, name),
    " ",
    h("span.category", null, symbol(category), category),
    " ",
    interrupt && h("span.ribbon", null, "Interrupt"),
    extras,
  );
}
