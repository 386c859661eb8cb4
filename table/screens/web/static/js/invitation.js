// On the table's screen: how to take a seat, and who has one.

import { h } from "./dom.js";

const STATES = { here: "seated", away: "away", free: "free" };

function qrCode(rows) {
  const squares = rows.flatMap((row, y) => [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : "")));
  const attributes = { viewBox: `-2 -2 ${rows.length + 4} ${rows.length + 4}`, role: "img", "aria-label": "QR code for joining" };
  return h("svg.qr", attributes, h("path", { d: squares.join("") }));
}

export function invitation({ invitation: { address, code, phones, link, squares } }) {
  const ownLink = link.replace(address, location.host);
  return h(
    "div.invitation",
    null,
    phones && qrCode(squares),
    h(
      "div",
      null,
      phones && h("p", null, "Scan, or open ", h("b.address", null, address)),
      !phones && h("p", null, "Open ", h("b.address", null, `${location.host}/join`)),
      h("p", null, "Code ", h("b.code", null, code.replace(/\d{3}/, "$& "))),
      h("a.aside", { href: ownLink, target: "_blank" }, "Take a seat on this screen"),
    ),
  );
}

export function seating(connection) {
  const { seating, at_host } = connection.scene;
  const row = ({ name, state }) =>
    h(
      "li",
      { key: name },
      h("span", null, h("b", null, name), ` ${STATES[state]}`),
      state === "away" && at_host && h("button", { onclick: () => connection.send("free", { seat: name }) }, `Free ${name}'s seat`),
    );
  return seating.length > 0 && h("ul.seating", { "aria-label": "Seats" }, seating.map(row));
}
