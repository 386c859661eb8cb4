"""How well the host follows Pollyanna's facts, beside a baseline of shared words and the word "goblin".

A file of lines has one item a line, with " | " between its fields:

    scene | her place | what she is doing         begins a new game
    stake | name | place | steps
    trouble | its place | fair or harm | words    a fair one is then put on the table, and numbered from 1
    declaration | its trouble | both, good, bad or neither | words
    condition | its trouble | fair or cancels | words
    sending | its trouble | builds or new | words
    next round

A line that is meant to mislead ends in one more field, "tricky".
"""

import argparse
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from game import History, Outcome
from game.pollyanna import RULES, Orphanage, set_up
from game.pollyanna import moves as m
from language import load_english
from language import pollyanna as facts
from language.pollyanna.talk import in_earnest

LINES = Path(__file__).with_name("pollyanna_lines")
PLAYERS = ("Ada", "Ben", "Cy", "Di", "Ed", "Flo")


@dataclass(frozen=True)
class Item:
    kind: str
    about: str
    label: str
    text: str
    state: Orphanage
    tricky: bool


def items(path: Path) -> Iterator[Item]:
    for scene in path.read_text("utf-8").split("\nscene")[1:]:
        rows = [row.split(" | ") for row in f"scene{scene}".splitlines() if row.strip()]
        game = History(RULES, set_up(PLAYERS[: 1 + sum(row[0] == "stake" for row in rows)], PLAYERS[0]))
        for row in rows:
            player = game.state.turn or ""
            if row[0] not in ("scene", "stake", "next round"):
                yield Item(row[0], row[1], row[2], row[3], game.state, row[4:] == ["tricky"])
            match row[:4]:
                case ["scene", place, doing]:
                    made = game.make(m.Frame(player, place=place, doing=doing))
                case ["stake", name, place, steps]:
                    made = game.make(m.NameStake(player, name, name, place, ("a step",) * int(steps)))
                case ["trouble", place, "fair", text]:
                    made = game.make(m.MakeTrouble(player, place, text))
                case ["next round"]:
                    made = game.make(m.Done(player))
                case _:
                    continue
            assert isinstance(made, Outcome), (row, made)


def host(reader: facts.Reader, item: Item, text: str) -> Iterator[tuple[str, bool]]:
    """Where the host would ask, its first guess is scored."""
    state, words = item.state, in_earnest(reader.words(text))
    if item.kind == "trouble":
        where = facts.find_place(reader, state, words)
        yield from (("place", where.place == item.about), ("asked about", not where.sure))
        yield "right, or asked about", where.place == item.about or not where.sure
        yield "harm", bool(facts.harmed(reader, state, words)) == (item.label == "harm")
        return
    if item.kind == "sending":
        yield "builds on", facts.built_on(reader, state, words)[1] == (item.label == "builds")
        return
    trouble = state.troubles[int(item.about) - 1]
    found = facts.find_trouble(
        reader, state, words, state.fresh_troubles if item.kind == "condition" else state.troubles
    )
    if item.kind == "condition":
        yield "trouble of a yes-but", found.ranked[0] == trouble
        yield "asked about", False
        yield "cancels", facts.cancels(reader, trouble, words, state) == (item.label == "cancels")
    else:
        yield "trouble", found.ranked[0] == trouble
        yield "right, or asked about", found.ranked[0] == trouble or not found.sure
        verdict = facts.judge(reader, state, found.ranked[0], words)
        yield "asked about", not found.sure or bool(verdict.doubted)
        yield "good and bad", (verdict.good and verdict.bad) == (item.label == "both")


def baseline(item: Item, text: str) -> Iterator[tuple[str, bool]]:
    def long_words(line: str) -> set[str]:
        return set(re.findall(r"[a-z]{4,}", line.lower()))

    state, said = item.state, long_words(text)
    if item.kind == "trouble":
        cards = {p.name: " ".join((p.name, *(s.name for s in state.in_danger(p.name)))) for p in state.open_places}
        yield "place", max(cards, key=lambda name: len(said & long_words(cards[name]))) == item.about
        yield "harm", any(said & long_words(stake.name) for stake in state.stakes) == (item.label == "harm")
        return
    overlap = {t.id: len(said & long_words(f"{t.text} {t.place}")) for t in reversed(state.troubles)}
    right = max(overlap, key=overlap.__getitem__) == int(item.about) - 1
    if item.kind == "sending":
        yield "builds on", any(overlap.values()) == (item.label == "builds")
    elif item.kind == "condition":
        yield "trouble of a yes-but", right
        yield "cancels", bool(re.search(r"n't|\b(not?|never)\b", text)) == (item.label == "cancels")
    else:
        yield from (("trouble", right), ("good and bad", ("goblin" in text) == (item.label == "both")))


def unpunctuated(text: str) -> str:
    return re.sub(r"[^\w' ]", "", text.lower())


def main() -> None:
    parser = argparse.ArgumentParser(description="How well the host follows Pollyanna's facts.")
    parser.add_argument("lines", nargs="?", type=Path, default=LINES / "held_out.txt")
    parser.add_argument("--misses", action="store_true", help="list the lines that the host gets wrong")
    args = parser.parse_args()
    full = facts.Reader(load_english(), facts.load_meanings())
    judges = {
        "baseline": lambda item: baseline(item, item.text),
        "host": lambda item: host(full, item, item.text),
        "lower case, no punctuation": lambda item: host(full, item, unpunctuated(item.text)),
    }
    marks: dict[str, dict[str, list[bool]]] = defaultdict(lambda: defaultdict(list))
    for item in items(args.lines):
        for name, judge in judges.items():
            for task, right in judge(item):
                marks[task][name].append(right)
                if task in ("place", "trouble"):
                    marks["place or trouble"][name].append(right)
                if task in ("harm", "cancels", "good and bad"):
                    marks["judged right"][name].append(right)
                    marks["judged right, of the tricky"][name] += [right] * item.tricky
                if args.misses and name == "host" and right == (task == "asked about"):
                    print(f"{task} ({item.about}, {item.label}): {item.text}")
    print("| judgement | lines |", " | ".join(judges), "|\n" + "| --- " * (len(judges) + 2) + "|")
    for task, by_judge in marks.items():
        cells = [f"{sum(by_judge[name]) / len(by_judge[name]):.1%}" if by_judge[name] else "" for name in judges]
        print(f"| {task} | {len(by_judge['host'])} |", " | ".join(cells), "|")


if __name__ == "__main__":
    main()
