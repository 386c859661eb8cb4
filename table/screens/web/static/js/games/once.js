// Once Upon a Time: the line of cards, hands, votes and the winning ending.

import { card, picture, widestWord } from "../cards.js";
import { counted, h } from "../dom.js";
import { offerButton, verbOf } from "../offers.js";

export const title = "Once Upon a Time";

const FACE_UP = 7;
const MOST_BACKS = 12;

export function player({ board }, name) {
  const seat = board.seats.find((each) => each.name === name);
  if (!seat) return null;
  const backs = Array.from({ length: Math.min(seat.cards, MOST_BACKS) }, () => h("i"));
  const count = seat.cards ? counted(seat.cards, seat.paper ? "paper card" : "card") : "only the ending";
  return [h("span.backs", null, backs), h("span", null, board.winner === name ? "the winner" : count)];
}

export function board({ board }) {
  if (board.turned_up) return spread("Who looks most like this?", h("ul.cards.line", null, card(board.turned_up)));
  const earlier = board.line.slice(0, -FACE_UP).map(({ name }) => name);
  const cards = board.line.slice(-FACE_UP).map(playedCard);
  const places = Array.from({ length: FACE_UP - cards.length }, () => h("li.slot", { "aria-hidden": "true" }));
  return [
    board.winner && finale(board),
    spread(
      "The story so far",
      earlier.length > 0 && h("p.earlier", null, earlier.join(" · "), " …"),
      h("ol.cards.line", null, cards, places),
    ),
  ];
}

const spread = (heading, ...contents) => h("section.spread", null, h("h2.rule", null, heading), contents);

function playedCard(played) {
  const by = played.how === "told" ? played.player : `${played.player} cut in`;
  return card(played, {}, h("span.by", { "--letters": widestWord(by) }, by));
}

function finale({ winner, winning_ending }) {
  return h(
    "section.finale",
    null,
    picture("crown"),
    h("div", null, h("h2", null, `${winner} wins`), h("p", null, winning_ending)),
  );
}

export function secrets({ hand, ending }, connection) {
  const onCards = connection?.scene.offers.filter(({ card }) => hand.some(({ name }) => name === card)) ?? [];
  const verbs = [...new Set(onCards.map(verbOf))];
  return [
    verbs.length === 1 && h("p.tip", null, `Tap a card: ${verbs[0].toLowerCase()}`),
    hand.length > 0 && h("ul.cards.hand", { class: hand.length > 6 && "many" }, hand.map((each) => heldCard(each, connection))),
    ending && h("p.ending", null, h("b", null, "Ending"), " ", ending),
  ];
}

function heldCard(held, connection) {
  if (!connection) return card(held);
  const offers = connection.scene.offers.filter((offer) => offer.card === held.name);
  const classes = [connection.scene.hinted.includes(held.name) && "hinted", offers.length === 1 && "pressable"];
  const buttons = offers.map((offer) => offerButton(connection, offer, verbOf(offer)));
  return card(held, { class: classes.filter(Boolean).join(" ") }, h("span.deeds", null, buttons));
}

export function dispute({ board: { dispute, to_vote } }) {
  if (!dispute?.voting) return null;
  const ballot = (name, word) => h(`li.${word}`, { key: name }, h("b", null, name), " ", word);
  return h(
    "ul.votes",
    { "aria-label": "Votes" },
    dispute.votes.map(([name, yes]) => ballot(name, yes ? "yes" : "no")),
    to_vote.map((name) => ballot(name, "waiting")),
  );
}
