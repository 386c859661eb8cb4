// Small parts that the table and the seats share.

import { h, unseen } from "./dom.js";

export const flame = () => h("img.flame", { src: "/static/flame.svg", alt: "" });

/** The flame leaps with the voices that the microphone hears. */
export function showLevel(level) {
  document.querySelector(".flame")?.style.setProperty("--level", Math.min(1, level).toFixed(1));
}

export function status(scene) {
  const writing = scene.writing.filter((name) => name !== scene.seat);
  const words = writing.length ? `${writing.join(" and ")} ${writing.length > 1 ? "are" : "is"} writing…` : scene.status || "Gather round";
  return h("p.status", { role: "status", "--letters": Math.min(words.length, 70) }, words);
}

export function notices(connection, ...more) {
  const lost = connection.scene.finished
    ? "Goodnight. The host has stopped for tonight."
    : !connection.connected && "The host is out of reach. This page will come back by itself.";
  const texts = [lost, connection.refusal, connection.scene.notice, connection.scene.paused && "The game is paused.", ...more];
  return h(
    "div.notices",
    { role: "alert" },
    texts.filter(Boolean).map((text) => h("p.notice", { key: text }, text)),
  );
}

/** A question shows its own time. */
export const timer = ({ timer }) => (timer && !timer.answers ? fuse(timer) : h("div.timer.unlit", { key: "timer" }));

export function fuse(timer) {
  const left = Math.max(0, timer.limit - timer.elapsed);
  return h(
    "div.timer",
    { key: "timer", role: "timer", class: timer.running ? "burning" : "held" },
    h("span.label", null, timer.label),
    h("span.fuse", { "--left": (left / (timer.limit || 1)).toFixed(2) }, h("span")),
    h("span.seconds", null, `${Math.ceil(left)} s`, !timer.running && unseen(", held")),
  );
}

export function sayable({ sayable }) {
  return (
    sayable.length > 0 &&
    h(
      "section.sayable",
      null,
      h("h2", null, "You can say"),
      h("ul", null, sayable.map((words) => h("li", { key: words }, h("q", null, words)))),
    )
  );
}

/** In a page of its own, so that the game's stays in its seat. */
export function storybookLink({ token, scene }) {
  return h("a.button", { class: scene.over && "primary", href: `/books#${token}`, target: "_blank" }, "The storybook");
}

export function drawer(title, ...contents) {
  return h("details.drawer", { key: title }, h("summary", null, title), h("div.contents", null, contents));
}

/** The whole page, while there is no scene to draw. */
export function threshold(connection) {
  return h(
    "main.threshold",
    null,
    flame(),
    h("h1", null, "Hearthside"),
    h("p", { role: "status" }, connection.ended ?? "Looking for the host…"),
    connection.ended && h("a.button.primary", { href: "/join" }, "Join the game"),
  );
}
