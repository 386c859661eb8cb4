// One switch: the choices light up in turn, and any key or a tap anywhere takes the one that is lit.
//
// A choice is {key, label} with either `items`, which opens a menu, or `run`. After `run` the scan starts again
// from the top, or from the same menu if the choice says `stay`.

import { changeHabits } from "../device.js";
import { speakChoice } from "../earbud.js";
import { holdFor, letGo } from "../hold.js";
import { topMenu } from "./menus.js";
import { Sentence } from "./sentence.js";

const USUAL_PACE_S = 1.5;
const FIRST_CHOICE_LONGER = 1.5;
const TREMOR_MS = 150;
const SURPRISE_MS = 400; // A press this soon after the menu changed was meant for what was there before.
const IDLE_PASSES = 3;
const LONGEST_HOLD_S = 60;
const CHOICES_TO_FIND_THE_FIRST = 8;
const NOT_SWITCHES = /^(Tab|Shift|Control|Alt|Meta|Escape|F\d+|Page.*|Arrow.*|Audio.*)$/;

export class Scanner {
  running = false;
  sentence = new Sentence();
  /** The menus that have been opened, outermost first. */
  trail = [];
  choices = [];
  index = 0;
  #connection;
  #timer;
  #deafUntil = 0;
  #passes = 0;
  #calledOn = null;

  constructor(connection) {
    this.#connection = connection;
    const options = { capture: true, passive: false };
    addEventListener("keydown", (event) => this.#onKey(event), options);
    addEventListener("pointerdown", (event) => this.#swallow(event) && event.isPrimary && this.#press(), options);
    for (const kind of ["keyup", "mousedown", "contextmenu"]) addEventListener(kind, (event) => this.#swallow(event), options);
    // A screen reader or a system's own switch control clicks with no pointer.
    addEventListener("click", (event) => this.#swallow(event) && event.detail === 0 && this.#press(), options);
  }

  get lit() {
    return this.choices[this.index];
  }

  get pace() {
    return this.#connection.scene.settings.scan_pace ?? USUAL_PACE_S;
  }

  /** Keep up with the scene: the light stays on its choice, unless that has gone or something urgent has come. */
  follow(running) {
    const wasRunning = this.running;
    this.running = running;
    if (!running) return clearTimeout(this.#timer);
    const urgent = topMenu(this.#connection, this.sentence).filter((choice) => choice.urgent).map(({ key }) => key);
    const news = urgent.some((key) => !this.urgent?.includes(key));
    this.urgent = urgent;
    if (news || !wasRunning) this.trail = [];
    const before = this.lit;
    this.#refresh();
    this.index = this.choices.findIndex(({ key }) => key === before?.key);
    if (news || !wasRunning || this.index < 0) {
      this.#deafUntil = Date.now() + Math.min(SURPRISE_MS, this.pace * 400);
      this.#light(0);
    }
    this.#holdWhenCalledOn();
  }

  /** Only public events start a hold unasked, and its length is fixed, so no pause betrays a hint. */
  #holdWhenCalledOn() {
    const { turn, seat, question, offers, over } = this.#connection.scene;
    const asked = question && offers.some(({ group }) => group === "answer");
    const call = !over && (asked ? question : turn === seat);
    if (call && call !== this.#calledOn) holdFor(this.#connection, Math.min(LONGEST_HOLD_S, this.pace * CHOICES_TO_FIND_THE_FIRST));
    this.#calledOn = call;
  }

  #refresh() {
    let choices = topMenu(this.#connection, this.sentence);
    const trail = [];
    for (const { key } of this.trail) {
      const menu = choices.find((choice) => choice.key === key);
      if (!menu) break;
      trail.push(menu);
      choices = menu.items;
    }
    this.trail = trail;
    const back = { key: "back", label: "Back", stay: true, run: () => this.trail.pop() };
    this.choices = trail.length ? [...choices, back] : choices;
  }

  #light(index) {
    this.index = index;
    speakChoice(this.lit.spoken ?? this.lit.label, this.#connection.scene.settings.speech_rate);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#step(), this.pace * 1000 * (index ? 1 : FIRST_CHOICE_LONGER));
  }

  #step() {
    const next = (this.index + 1) % this.choices.length;
    if (next === 0 && ++this.#passes >= IDLE_PASSES && this.trail.length) {
      this.trail = [];
      this.#refresh();
    }
    this.#light(next);
    dispatchEvent(new Event("redraw"));
  }

  #press() {
    if (Date.now() < this.#deafUntil) return;
    this.#deafUntil = Date.now() + TREMOR_MS;
    const choice = this.lit;
    if (choice.items) this.trail.push(choice);
    else if (!choice.stay) this.trail = this.trail.slice(0, choice.depth ?? 0);
    choice.run?.();
    if (!this.running) return;
    this.#passes = 0;
    this.#refresh();
    this.#light(0);
    const { turn, seat } = this.#connection.scene;
    if (this.trail.length || this.sentence.begun || turn === seat) {
      holdFor(this.#connection, Math.min(LONGEST_HOLD_S, 2 * this.pace * (this.choices.length + 1)));
    } else letGo();
    dispatchEvent(new Event("redraw"));
  }

  #onKey(event) {
    if (this.running && event.key === "Escape") changeHabits({ scanning: false });
    if (NOT_SWITCHES.test(event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
    if (this.#swallow(event) && !event.repeat) this.#press();
  }

  /** The press that turns scanning off must not go on to click whatever lies under it. */
  #swallow(event) {
    if (!this.running && Date.now() > this.#deafUntil + SURPRISE_MS) return false;
    event.preventDefault();
    event.stopPropagation();
    return this.running;
  }
}
