// One player's seat. What a phone on a stand needs comes first, so that nobody has to scroll for it.

import { AUTO_LOCK, mayFallAsleep, stayAwake } from "./awake.js";
import { captions, chimeSign } from "./captions.js";
import { changeHabits, changeSitting, habits, sitting } from "./device.js";
import { h, render } from "./dom.js";
import { hearsPrivately, hush, ON, speak, speechProblem, VOICE_CAVEAT, whisper } from "./earbud.js";
import { fitHand } from "./fit.js";
import { gameOf } from "./games/index.js";
import { Connection } from "./connection.js";
import { listeningSign, microphoneDrawer, microphoneProblem } from "./microphone.js";
import { inGroup, isOnCard, offerButtons, question } from "./offers.js";
import { drawer, flame, notices, sayable, showLevel, status, storybookLink, threshold, timer } from "./parts.js";
import { pen } from "./pen.js";
import { players } from "./players.js";
import { adjust, credits, displaySettings, fields, pronunciation, seatSettings } from "./settings.js";
import { Scanner } from "./switch/scanner.js";
import { switchPanel } from "./switch/panel.js";
import { forYou, spokenWhispers, takeNewWhispers } from "./whispers.js";

const SLEEPY = "This page cannot keep the screen on. Touch it once, or turn off auto-lock in the phone's settings.";

const NO_SPEECH = "Hints are shown and not spoken. To hear them, open My settings, and under Private speech choose an earbud.";

let scanningTold = false;
let earbudTold = false;
let speechWas = false;

const connection = new Connection(location.hash.slice(1) || "none", draw);
const scanner = new Scanner(connection);

function draw(changed = []) {
  const { scene } = connection;
  if (changed.join() === "level") return showLevel(scene.level);
  followEarbud();
  scanningTold &&= connection.connected;
  if (scanningTold !== habits.scanning && adjust(connection, "scanning", habits.scanning)) scanningTold = habits.scanning;
  if (changed.includes("whispers")) for (const { text } of takeNewWhispers(scene)) whisper(text, scene.settings.speech_rate);
  scanner.follow(habits.scanning && Boolean(scene) && !connection.ended);
  render(document.getElementById("page"), scene && !connection.ended ? page(scene) : threshold(connection));
  if (changed.join() !== "timer") fitHand(scene?.board.hand?.length);
  if (scene) document.title = `${scene.seat} · Hearthside`;
}

function followEarbud() {
  const speech = hearsPrivately() && sitting.speech;
  if (speechWas !== speech) {
    speechWas = speech;
    hush();
    speak(ON); // After a reload too, which shows whether the browser wants a touch first.
  }
  earbudTold &&= connection.connected;
  if (earbudTold !== hearsPrivately() && connection.send("earbud", { worn: !earbudTold })) earbudTold = !earbudTold;
}

function page(scene) {
  const game = gameOf(scene);
  const offers = scene.offers.filter((offer) => !isOnCard(scene, offer));
  const secrets = game.secrets(scene.board, connection);
  const sittingOut = !scene.players.includes(scene.seat) && "Your seat is kept for you, for the next game that you are in.";
  return [
    // What is new lies over the foot of the screen: it is always in view, and moves nothing under a finger.
    h("aside.news", { key: "news", "aria-label": "Just now" }, forYou(connection), listeningSign(connection), question(connection, game.dispute(scene)), scanner.running && switchPanel(scanner)),
    h(
      "div.room",
      { class: scene.turn === scene.seat && "my-turn" },
      h("header", null, flame(), h("div", null, h("h1", null, scene.seat), status(scene)), h("span.holding", null, game.player(scene, scene.seat))),
      h(
        "main",
        { tabindex: -1 },
        h(
          "div.foreground",
          null,
          notices(connection, speechProblem(), microphoneProblem(), mayFallAsleep() && SLEEPY, sittingOut),
          !habits.ready && settlingIn(),
          h("p.unseen", { key: "advice", "aria-live": "polite" }, habits.ready && sitting.speech === "off" && NO_SPEECH),
          timer(scene),
          captions(scene),
          secrets?.some(Boolean) && h("section.secrets", { tabindex: -1 }, h("h2.unseen", null, "Your hand"), secrets),
        ),
        h(
          "div.background",
          null,
          h(
            "section.moves",
            { tabindex: -1 },
            h("h2.unseen", null, "Your moves"),
            scene.over && storybookLink(connection),
            offerButtons(connection, inGroup(offers, "move")),
            pen(connection),
            offerDrawer("Challenge", inGroup(offers, "challenge")),
            offerDrawer("Undo, repeat and more", inGroup(offers, "table")),
            offerDrawer("Coming and going", inGroup(offers, "seats")),
          ),
          game.board(scene),
          players(scene),
          sayable(scene),
          h("div.drawers", null, settings(scene)),
          !scene.over && storybookLink(connection),
        ),
      ),
    ),
    chimeSign(scene),
  ];
}

const voiceCaveat = () => VOICE_CAVEAT && h("p.small", null, VOICE_CAVEAT);
const offerDrawer = (title, offers) => offers.length > 0 && drawer(title, offerButtons(connection, offers));

function settlingIn() {
  const toggle = (label, on, change) => h("button", { key: label, "aria-pressed": String(on), onclick: change }, label);
  const speech = (kind) => [sitting.speech === kind, () => changeSitting({ speech: sitting.speech === kind ? "off" : kind })];
  return h(
    "section.settling",
    null,
    h("h2", null, "Settle in"),
    h("p", null, "Stand this where only you can see it. It speaks only if you say that nobody else can hear."),
    voiceCaveat(),
    h(
      "div.offers",
      null,
      toggle("I am wearing an earbud", ...speech("voice")),
      toggle("My screen reader is private", ...speech("reader")),
      h("button", { key: "switch", onclick: () => changeHabits({ scanning: true, ready: true }) }, "I use one switch"),
      h("button.primary", { onclick: () => changeHabits({ ready: true }) }, "Ready"),
    ),
  );
}

function settings(scene) {
  const whispers = spokenWhispers(scene);
  const leave = () => connection.send("free", { seat: scene.seat });
  return [
    whispers.length > 0 && drawer("Said to you", whispers.slice(-10).map(({ id, text }) => h("p", { key: id }, text))),
    drawer("My settings", fields(seatSettings(connection)), voiceCaveat(), pronunciation(connection)),
    microphoneDrawer(connection),
    drawer("Look and text size", fields(displaySettings()), h("p.small", null, AUTO_LOCK), credits()),
    drawer("Give up this seat", h("p", null, "Anyone with the code could then take this seat and see its hand."), h("button", { onclick: leave }, "Give up this seat")),
  ];
}

addEventListener("redraw", () => draw());
stayAwake();
draw();
