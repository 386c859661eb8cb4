// The way in: give the code, then choose a seat.

import { keepTokens, tokens } from "./device.js";
import { h, render } from "./dom.js";
import { drawer, flame } from "./parts.js";
import { displaySettings, fields } from "./settings.js";

const LOOK_AGAIN_MS = 1500;
const MOST_KEPT = 16;
const UNREACHABLE = "The host is out of reach. Is this device on the same Wi-Fi?";

let code = location.hash.slice(1);
let seats = null;
let problem = null;
let timer;

async function ask(route, fields = {}) {
  let response;
  try {
    response = await fetch(`/api/${route}`, { method: "POST", body: JSON.stringify({ code, ...fields }) });
  } catch {
    throw new Error(UNREACHABLE);
  }
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

async function lookAtSeats() {
  clearTimeout(timer);
  try {
    ({ seats } = await ask("seats"));
    if (problem === UNREACHABLE) problem = null;
  } catch (error) {
    problem = error.message;
    if (problem !== UNREACHABLE) [seats, code] = [null, ""];
  }
  if (code) timer = setTimeout(lookAtSeats, LOOK_AGAIN_MS);
  draw();
}

async function sit(seat) {
  try {
    const { token } = await ask("sit", { seat });
    const others = tokens.seats.filter(([name]) => name !== seat).slice(-MOST_KEPT);
    if (seat) keepTokens({ seats: [...others, [seat, token]] });
    location.assign(`${seat ? "/seat" : "/table"}#${token}`);
  } catch (error) {
    problem = error.message;
    draw();
  }
}

function codeForm() {
  const onsubmit = (event) => {
    event.preventDefault();
    [code, problem] = [event.target.elements.code.value, null];
    lookAtSeats();
  };
  return h(
    "form.pen",
    { onsubmit },
    h("label", { for: "code" }, "The code on the table's screen"),
    h("input", { id: "code", type: "text", inputmode: "numeric", autocomplete: "off", maxlength: 12, required: true }),
    h("button.primary", { type: "submit" }, "Come in"),
  );
}

function chair({ name, state }) {
  const token = new Map(tokens.seats).get(name);
  if (state === "free") return h("button.primary", { key: name, onclick: () => sit(name) }, name);
  if (token) return h("a.button.primary", { key: name, href: `/seat#${token}` }, `Back to ${name}'s seat`);
  return h("button", { key: name, "aria-disabled": "true", onclick: () => sit(name) }, `${name} (taken)`);
}

function chairs() {
  return h(
    "section.chairs",
    null,
    h("h2", { "aria-live": "polite" }, seats.length ? "Who are you?" : "Tell the host who is playing"),
    seats.length ? seats.map(chair) : h("p", null, "Your name will appear here."),
    h("button.aside", { onclick: () => sit(null) }, "Show the table on this screen"),
  );
}

function draw() {
  render(
    document.getElementById("page"),
    h(
      "main.threshold",
      { tabindex: -1 },
      flame(),
      h("h1", null, "Hearthside"),
      h("div.notices", { role: "alert" }, problem && h("p.notice", null, problem)),
      seats ? chairs() : codeForm(),
      drawer("Look and text size", fields(displaySettings())),
    ),
  );
}

addEventListener("redraw", draw);
addEventListener("hashchange", () => location.reload());
if (code) lookAtSeats();
else draw();
