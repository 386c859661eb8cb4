// The table's screen: what everybody may see.

import { stayAwake } from "./awake.js";
import { captions, chimeSign } from "./captions.js";
import { h, render } from "./dom.js";
import { fitTable } from "./fit.js";
import { gameOf } from "./games/index.js";
import { invitation, seating } from "./invitation.js";
import { Connection } from "./connection.js";
import { inGroup, offerButtons, question } from "./offers.js";
import { drawer, flame, notices, sayable, showLevel, status, storybookLink, threshold, timer } from "./parts.js";
import { pen } from "./pen.js";
import { players } from "./players.js";
import { credits, displaySettings, fields } from "./settings.js";

const FLEETING = ["writing", "level", "timer", "partial", "captions"];

const connection = new Connection(location.hash.slice(1), draw);

function draw(changed = null) {
  const { scene } = connection;
  if (changed?.join() !== "level") render(document.getElementById("page"), scene && !connection.ended ? page(scene) : threshold(connection));
  if (!changed || changed.some((field) => !FLEETING.includes(field))) fitTable();
  showLevel(scene?.level ?? 0);
}

function page(scene) {
  const game = gameOf(scene);
  return [
    h(
      "div.room",
      null,
      h(
        "div.hall",
        { "data-game": scene.game ?? "none" },
        h("header", null, flame(), h("div", null, h("h1", null, game.title), status(scene)), timer(scene)),
        h("main", { tabindex: -1 }, notices(connection), players(scene), game.board(scene) ?? welcome(scene), openHands(scene), captions(scene)),
        h("aside", { tabindex: -1, "aria-label": "What you can do" }, margin(scene)),
      ),
    ),
    chimeSign(scene),
  ];
}

function welcome(scene) {
  return h(
    "section.welcome",
    null,
    h("div", null, h("h2", null, "Pull up a chair"), h("p", null, "You tell the story. The host holds the cards.")),
    invitation(scene),
  );
}

function openHands(scene) {
  const shown = Object.entries(scene.open_hands).filter(([, view]) => view.hand?.length || view.ending);
  const hand = ([name, view]) => h("section", { key: name }, h("h2", null, `${name}'s hand`), gameOf(scene).secrets(view));
  return shown.length > 0 && h("div.open-hands", { class: shown.length > 1 && "slips" }, shown.map(hand));
}

function margin(scene) {
  const { offers } = scene;
  const atHand = scene.over || scene.paused ? inGroup(offers, "move") : [];
  const tucked = offers.filter((offer) => !["answer", "seats"].includes(offer.group) && !atHand.includes(offer));
  const inviting = scene.game && !scene.over && scene.seating.some(({ state }) => state === "free");
  return [
    question(connection, gameOf(scene).dispute(scene)),
    scene.over && storybookLink(connection),
    offerButtons(connection, atHand),
    sayable(scene),
    h(
      "div.drawers",
      null,
      inviting && invitation(scene),
      drawer("Buttons and typing", offerButtons(connection, tucked), pen(connection), !scene.over && storybookLink(connection)),
      drawer("Seats", invitation(scene), seating(connection), offerButtons(connection, inGroup(offers, "seats"))),
      drawer("Look and text size", fields(displaySettings()), credits()),
    ),
  ];
}

addEventListener("redraw", () => draw());
addEventListener("resize", fitTable);
document.fonts.addEventListener("loadingdone", fitTable);
stayAwake();
draw();
