// Every setting, described once, for the forms and for the switch's menus alike.

import { changeDevice, changeHabits, changeSitting, device, habits, sitting } from "./device.js";
import { h } from "./dom.js";

const ANSWER_MS = 2000;

const seconds = (...values) => values.map((value) => [value, `${value} s`]);
const onOrOff = [[true, "On"], [false, "Off"]];

const DISPLAY = {
  look: ["Look", [["dark", "Firelight (dark)"], ["light", "Daylight (light)"], ["contrast", "High contrast"]]],
  size: ["Text size", [1, 1.25, 1.5, 2].map((size) => [size, `${size * 100}%`])],
  motion: ["Motion", onOrOff],
  announce: ["Screen reader says captions", onOrOff],
};

const SEAT = {
  assist: ["When I could interrupt", [["off", "Do nothing"], ["hint", "Give me a hint"], ["auto", "Do it for me"]]],
  grace: ["Extra time to interrupt", [[0, "None"], ...seconds(5, 10, 20, 30, 60)]],
  timers: ["My timers", [[1, "As usual"], ...[2, 3, 5, 10].map((times) => [times, `${times} times as long`]), [null, "Off"]]],
  end_silence: ["Wait for me between words", seconds(0.7, 1.5, 2, 3, 5, 7)],
  speech_rate: ["Speed of speech", [0.5, 0.75, 1, 1.25, 1.5, 2].map((rate) => [rate, `${rate * 100}%`])],
  scan_pace: ["Switch: time on each choice", seconds(0.5, 0.75, 1, 1.5, 2, 3, 5, 8)],
  types_only: ["I only type: ignore speech on my turn", [[true, "Yes"], [false, "No"]]],
  child: ["I am a child: go gently", [[true, "Yes"], [false, "No"]]],
  paper: ["I hold paper cards", [[true, "Yes"], [false, "No"]]],
};

const SPEECH = [["off", "Off"], ["voice", "Earbud: phone's voice"], ["reader", "Earbud: screen reader"]];

function described(table, values, change) {
  return Object.entries(table)
    .filter(([name]) => name in values)
    .map(([name, [label, choices]]) => {
      const value = values[name];
      // A value set by voice need not be one of ours.
      const all = choices.some(([each]) => each === value) ? choices : [[value, String(value)], ...choices];
      return { name, label, value, choices: all, choose: (chosen) => change({ [name]: chosen }) };
    });
}

export const displaySettings = () => described(DISPLAY, device, changeDevice);

export const adjust = (connection, setting, value) => connection.send("adjust", { setting, value });

export const seatSettings = (connection) => [
  ...described({ speech: ["Private speech", SPEECH] }, sitting, changeSitting),
  ...described({ scanning: ["One switch", onOrOff] }, habits, changeHabits),
  ...described(SEAT, connection.scene.settings, (change) => adjust(connection, ...Object.entries(change)[0])).filter(
    ({ name }) => name !== "paper" || "hand" in connection.scene.board,
  ),
];

export function fields(settings) {
  return settings.map(({ name, label, value, choices, choose }) =>
    h(
      "div.field",
      { key: name },
      h("label", { for: name }, label),
      h(
        "select",
        { id: name, value: JSON.stringify(value), onchange: ({ target }) => change(target, choose) },
        choices.map(([each, words]) => h("option", { key: words, value: JSON.stringify(each) }, words)),
      ),
    ),
  );
}

/** If the host does not take the change, the list goes back to what is true. */
function change(list, choose) {
  choose(JSON.parse(list.value));
  setTimeout(() => (list.value = list.drawnAttributes.value), ANSWER_MS);
}

export function pronunciation(connection) {
  const { settings } = connection.scene;
  const onchange = ({ target }) => adjust(connection, "pronunciation", target.value);
  const attributes = { id: "pronunciation", type: "text", maxlength: 60, autocomplete: "off", onchange };
  return (
    "pronunciation" in settings &&
    h(
      "div.field",
      { key: "pronunciation" },
      h("label", { for: "pronunciation" }, "My name, spelt as it sounds"),
      h("input", { ...attributes, value: settings.pronunciation ?? "" }),
    )
  );
}

export const credits = () =>
  h("p.small", null, h("a.aside", { href: "/credits" }, "Who drew the pictures"), ". Set in Alegreya (SIL Open Font License).");
