// Pollyanna and the goblins: the orphanage as index cards, each at the end of its path.

import { picture } from "../cards.js";
import { capital, counted, h, unseen } from "../dom.js";

export const title = "Pollyanna and the goblins";

const MOST_COINS = 10;
const ROLES = { pollyanna: "Pollyanna", chief: "goblin chief", goblin: "goblin" };
const ANSWERS = {
  condition: "Yes, but",
  counter: "Yes, but",
  declaration: "Glad:",
  addition: "And also",
  sending: "Sent away:",
};
const RESULTS = { pollyanna: "Pollyanna wins", goblins: "The goblins win", draw: "A draw" };

function tokens(count) {
  const coins = Array.from({ length: Math.min(count, MOST_COINS) }, () => h("i"));
  return h("span.tokens", null, h("span.coins", null, coins), count, unseen(count === 1 ? " token" : " tokens"));
}

export function player({ board }, name) {
  const seat = board.seats.find((each) => each.name === name);
  if (!seat) return null;
  const role = h("span.role", null, picture(seat.role === "pollyanna" ? "sun" : "goblin"), ROLES[seat.role]);
  return [role, " ", seat.gone ? h("span", null, "sent away") : tokens(seat.tokens)];
}

export function board({ board }) {
  const { setting, places, round, rounds } = board;
  const when = setting && [setting.season, setting.hour].filter(Boolean).join(" ");
  const heading = [`Round ${round} of ${rounds}`, when && capital(when)];
  if (board.phase === "gladness") heading.push(counted(board.free_declarations, "free declaration"));
  return [
    board.winner && finale(board),
    h(
      "section.spread.orphanage",
      null,
      h("h2.rule", null, heading.filter(Boolean).join(" · ")),
      places.length
        ? h("ul.map", { "--places": places.length }, places.map((each, index) => place(each, board, index === 0)))
        : h("p.unmapped", null, picture("attic"), "The orphanage is dark and quiet. Where is Pollyanna?"),
    ),
  ];
}

function finale({ winner, places }) {
  const saved = places.flatMap(({ stakes }) => stakes.filter(({ safe }) => safe).map(({ name }) => name));
  const words = saved.length ? `Safe for good: ${saved.join(", ")}.` : "Nothing was saved tonight.";
  return h(
    "section.finale",
    null,
    picture(winner === "goblins" ? "goblin" : "sun"),
    h("div", null, h("h2", null, RESULTS[winner]), h("p", null, words)),
  );
}

function place({ name, path, tokens: count, stakes, troubles }, board, isHers) {
  // A long game would bury the map, so trouble from earlier rounds is folded away unless its token still lies there.
  const isLive = (trouble) => trouble.token || trouble.round === board.round;
  const settled = troubles.filter((each) => !isLive(each));
  return h(
    "li.place",
    { key: name, class: isHers && "hers" },
    isHers && h("p.here", null, picture("sun"), "Pollyanna is here"),
    path.length > 0 && h("ol.path", { "aria-label": "The way there" }, path.map((step) => h("li", null, step))),
    h(
      "div.index-card",
      null,
      h("div.heading", null, picture(name, "Place"), h("h3", null, capital(name)), count > 0 && tokens(count)),
      isHers && board.setting?.doing && h("p.doing", null, capital(board.setting.doing)),
      stakes.map(stake),
      facts(troubles.filter(isLive)),
      settled.length > 0 &&
        h("details", null, h("summary", null, counted(settled.length, "earlier trouble")), facts(settled)),
    ),
  );
}

function stake({ name, safe, change }) {
  return h(
    "p.stake",
    { key: name, class: safe && "safe" },
    picture("heart"),
    h("span", null, unseen("Stake: "), h(safe ? "s" : "b", null, capital(name)), change && h("small", null, " ", change)),
    safe && h("span.stamp", null, " safe"),
  );
}

function facts(troubles) {
  return troubles.length > 0 && h("ul.facts", null, troubles.map(trouble));
}

function trouble({ id, note, text, player, answers, token }) {
  return h(
    "li",
    { key: id },
    h("p.trouble", null, picture("goblin"), h("span", null, h("b", null, `${player}:`), " ", note || text, token && coin())),
    answers.map(({ kind, note, text }) =>
      h(`p.answer.${kind}`, null, picture(kind === "counter" ? "goblin" : "sun"), h("span", null, h("b", null, ANSWERS[kind]), " ", note || text)),
    ),
  );
}

const coin = () => h("span.coins", null, h("i"), unseen(" (its token lies here)"));
