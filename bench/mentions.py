"""Which cards a sentence mentions, beside two simple baselines: python -m bench.mentions [FILE...] [--misses]

A .txt file has a blank line between stories, and one labelled utterance a line:

    its words, or its line number in tales.txt | the cards it mentions | cards that are arguable | traps

Arguable cards count neither for nor against, and a trap is a card's word in another sense. A .txt file with a .csv
beside it is labelled for that deck: its first story is as written, and its second as spoken. A .jsonl file says the
same with `passage`, `text`, `yes`, `maybe` and `trap`, and is labelled for the shared cards alone.
"""

import argparse
import itertools
import json
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from rapidfuzz import fuzz

from bench.commands import TALES, bare
from decks import Deck, as_deck, list_deck
from language import Matcher, guess_category, load_english, simple_english
from language.mentions.library import Library
from language.text.english import English

SHARED = Path(__file__).parent.parent.parent / "shared/mentions"
LINES = Path(__file__).with_name("mention_lines")
TUNING = [*sorted(LINES.glob("*_tuning.txt")), *sorted(LINES.glob("tuning/*.txt")), *sorted(SHARED.glob("*.jsonl"))]
FUZZY = 85


@dataclass(frozen=True)
class Row:
    text: str
    yes: frozenset[str]
    maybe: frozenset[str]
    traps: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Answer:
    flagged: set[str]
    played: set[str]
    """The cards that would be played unasked, by a storyteller who held them."""


Judge = Callable[[list[str]], Iterable[Answer]]
"""Reads the lines of one story."""


def stories(path: Path) -> Iterator[list[Row]]:
    text = path.read_text("utf-8")
    if path.suffix == ".jsonl":
        for _, rows in itertools.groupby(map(json.loads, text.splitlines()), key=lambda row: row["passage"]):
            yield [
                Row(r["text"], frozenset(y["card"] for y in r["yes"]), frozenset(r["maybe"]), frozenset(r["trap"]))
                for r in rows
            ]
        return
    tales = TALES.read_text("utf-8").split("\n")
    for story in text.split("\n\n"):
        fields = [map(str.strip, line.split("|")) for line in story.splitlines() if not line.startswith("#")]
        yield [Row(tales[int(said) - 1] if said.isdigit() else said, *map(cards, labels)) for said, *labels in fields]


def deck_for(path: Path) -> Deck:
    usual = [SHARED / "cards.csv", *([] if path.suffix == ".jsonl" else [LINES / "more_cards.csv"])]
    files = [path.with_suffix(".csv")] if path.with_suffix(".csv").exists() else usual
    return as_deck(list_deck(list(map(str, files)), guess_category))


def cards(names: str) -> frozenset[str]:
    return frozenset(filter(None, names.split(", ")))


def fuzzy(deck: Deck) -> Judge:
    def answer(text: str) -> Answer:
        words = re.findall(r"[a-z]+", text.lower())
        runs = [" ".join(words[at : at + length]) for length in (1, 2, 3) for at in range(len(words))]
        found = {c.name for c in deck.cards if any(fuzz.ratio(c.name.lower(), run) >= FUZZY for run in runs)}
        return Answer(found, found)

    return lambda lines: map(answer, lines)


def lemmas(deck: Deck, english: English) -> Judge:
    def spelt(text: str) -> str:
        return f" {' '.join(token.lemma_.lower() for token in english.nlp(text))} "

    names = {card.name: {spelt(card.name.lower()), f" {card.name.lower()} "} for card in deck.cards}

    def answer(text: str) -> Answer:
        said = spelt(text) + f" {bare(text)[0]} "
        found = {name for name, forms in names.items() if any(form in said for form in forms)}
        return Answer(found, found)

    return lambda lines: map(answer, lines)


def host(matcher: Matcher, prepare: Callable[[str], str] = str) -> Judge:
    def answers(lines: list[str]) -> Iterator[Answer]:
        matcher.new_story()
        for sentences in map(matcher.read, map(prepare, lines)):
            found = [(sentence, mention.card) for sentence in sentences for mention in sentence.mentions]
            yield Answer({card for _, card in found}, {card for sentence, card in found if sentence.playable([card])})

    return answers


def tally(judge: Judge, told: Iterable[list[Row]], misses: bool) -> Counter[str]:
    count = Counter[str]()
    for story in told:
        for row, answer in zip(story, judge([row.text for row in story]), strict=True):
            wrong, missed = answer.flagged - row.yes - row.maybe, row.yes - answer.flagged
            count.update(right=len(answer.flagged & row.yes), wrong=len(wrong), missed=len(missed))
            count.update(played=len(answer.played), refused=len(answer.played & wrong))
            count.update(arguable=len(answer.flagged & row.maybe), labelled_arguable=len(row.maybe))
            count.update(traps=len(row.traps), fell=len(row.traps & wrong))
            if misses and (wrong or missed):
                marks = [f"-{card}" for card in missed] + [f"+{card}{'!' * (card in answer.played)}" for card in wrong]
                print(" ".join(marks), "|", row.text)
    return count


def figures(count: Counter[str]) -> str:
    right, wrong, missed, arguable = (count[name] for name in ("right", "wrong", "missed", "arguable"))
    strict = 2 * right / (2 * right + wrong + arguable + missed)
    shares = (right / max(right + wrong, 1), right / (right + missed), 2 * right / (2 * right + wrong + missed), strict)
    counts = [f"{right + missed}; {count['labelled_arguable']}", f"{count['fell']} of {count['traps']}"]
    return " | ".join([*(f"{share:.3f}" for share in shares), *counts, f"{count['refused']} of {count['played']}"])


def judges(deck: Deck) -> dict[str, Judge]:
    english = load_english()
    matcher = Matcher(deck, english)
    return {
        "fuzzy names": fuzzy(deck),
        "spaCy lemmas": lemmas(deck, english),
        "host": host(matcher),
        "host, bare text": host(matcher, lambda text: bare(text)[0]),
        "host, no model": host(Matcher(deck, simple_english(""))),
        "host, no card known": host(Matcher(deck, english, library=Library([]))),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    held_out = [*sorted(LINES.glob("*_held_out.txt")), *sorted(LINES.glob("held_out/*.txt"))]
    parser.add_argument("files", nargs="*", type=Path, default=[*held_out, *sorted(SHARED.glob("*.jsonl"))])
    parser.add_argument("--misses", action="store_true", help="list the host's errors, and run no other matcher")
    args = parser.parse_args()
    counts: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for path in args.files:
        told, themed = [story for story in stories(path) if story], path.with_suffix(".csv").exists()
        groups = {"themes, written": told[:1], "themes, spoken": told[1:]} if themed else {path.stem: told}
        for name, judge in judges(deck_for(path)).items():
            for lines, some in groups.items() if name == "host" or not args.misses else ():
                counts[lines, name] += tally(judge, some, args.misses)
    heads = "lines | matcher | precision | recall | F1 | F1 if arguable is wrong | labels; arguable | traps fallen for"
    print(f"| {heads} | played wrongly |\n" + "| --- " * 9 + "|")
    for (lines, name), count in sorted(counts.items(), key=lambda item: item[0][0]):
        print(f"| {lines} | {name} | {figures(count)} |")


if __name__ == "__main__":
    main()
