// What the switch scans through: the most pressing first.

import { inGroup, verbOf } from "../offers.js";
import { adjust, displaySettings, seatSettings } from "../settings.js";
import { grouped, menu } from "./groups.js";

const FEW = 2;

export function topMenu(connection, sentence) {
  const { scene } = connection;
  const choice = (offer) => ({
    key: `offer ${offer.id}`,
    label: offer.label,
    brief: offer.card,
    card: offer.card,
    run: () => (offer.prompt ? sentence.begin(offer) : connection.tap(offer)),
  });
  const isUrgent = (offer) => offer.group === "answer" || scene.hinted.includes(offer.card);
  // The same "yes" to a new question is a new choice.
  const urgent = (offer) => ({ ...choice(offer), key: `offer ${offer.id} ${scene.question}`, urgent: true });
  const pressing = scene.offers.filter(isUrgent);
  sentence.follow(scene);
  if (sentence.begun) return [...pressing.filter(({ prompt }) => !prompt).map(urgent), ...sentence.choices(connection)];

  const offers = scene.offers.filter((offer) => !isUrgent(offer));
  const moves = inGroup(offers, "move");
  const listed = (group) => grouped(inGroup(offers, group).map(choice));
  const tell = { key: "tell", label: "Say something…", run: () => sentence.begin() };
  const telling = scene.turn === scene.seat && scene.openers.length > 0 && !moves.some(({ prompt }) => prompt);
  return [
    ...pressing.map(urgent),
    telling && { ...tell, label: "Tell the story…" },
    ...grouped(moves.filter(({ card }) => !card).map(choice)),
    ...cardMoves(moves, choice),
    menu("Challenge", listed("challenge")),
    menu("Table", listed("table")),
    menu("More", [!telling && tell, menu("Coming and going", listed("seats")), ...reading(scene), settingsMenu(connection, sentence)].filter(Boolean)),
  ].filter(Boolean);
}

/** "Play…", then the cards. */
function cardMoves(moves, choice) {
  const onCards = moves.filter(({ card }) => card);
  return [...new Set(onCards.map(verbOf))].flatMap((verb) => {
    const choices = onCards.filter((offer) => verbOf(offer) === verb).map(choice);
    return choices.length > FEW ? menu(verb, grouped(choices)) : choices;
  });
}

function reading({ board: { hand = [], ending } }) {
  const cards = hand.map(({ name, category, interrupt }) => ({
    key: name,
    card: name,
    label: [name, category, interrupt && "Interrupt"].filter(Boolean).join(", "),
  }));
  const scroll = (label, pages) => ({ key: label, label, stay: true, run: () => scrollBy(0, (pages * innerHeight) / 2) });
  return [
    menu("My cards", [...cards, ...(ending ? [{ key: "ending", label: `Ending: ${ending}` }] : [])]),
    menu("Scroll", [scroll("Down", 1), scroll("Up", -1), scroll("To the top", -100)]),
  ];
}

function settingsMenu(connection, sentence) {
  const setting = ({ label, value, choices, choose }) =>
    menu(
      label,
      choices.map(([each, words]) => ({ key: words, label: each === value ? `${words} (now)` : words, run: () => choose(each) })),
    );
  const spelling = { prompt: "Your name, spelt as it sounds", take: (text) => adjust(connection, "pronunciation", text) };
  const name = { key: "name", label: "How my name sounds…", run: () => sentence.begin(spelling) };
  return menu("Settings", [...seatSettings(connection).map(setting), name, menu("Look", displaySettings().map(setting))]);
}
