"""The reader's examples, and the many ways that each might be said and heard."""

import csv
import random
import re
import zlib
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import decks
from language.acts.inventory import ACTS, ASIDE, DETAILS, PASSING, SITUATIONS, STORY, WORDS
from language.acts.network import spellings
from language.locales import FOLDER, load

EXAMPLES = FOLDER / "examples"
MISHEARINGS = EXAMPLES / "fillings" / "mishearings.tsv"
SLOT = re.compile(r"\{(\w+)(?::([^}]*))?\}")
FILLED_FROM = {"card": "cards", "other": "cards", "place": "places", "elsewhere": "places", "stake": "stakes"}
ORPHANAGE = ("scene", "stake", "trouble", "glad", "judged", "counter")
WEIGHT = defaultdict(lambda: 1.0, telling=14.0, glad=2.5, trouble=2.5, stake=2.0, judged=2.0)
"""How often a line that fits several situations is put in each."""
ALSO = {("yes", "check"): ("voting", "doubt", "names_check"), ("no", "check"): ("voting", "doubt", "names_check")}
BROKEN_OFF = (STORY, "stake", "trouble", "yes_but", "declare", "send_away")
HELD_BACK = 12
"""One example in this many is kept for calibration."""


@dataclass(frozen=True)
class Example:
    act: str
    situations: tuple[str, ...]
    line: str

    @property
    def held_back(self) -> bool:
        return zlib.crc32(self.line.lower().encode()) % HELD_BACK == 0


Piece = tuple[str, str]
"""Words, and the placeholder that they fill, if any."""


@dataclass(frozen=True)
class Sample:
    act: str
    situation: str
    text: str
    details: tuple[tuple[int, int, str], ...]
    names: dict[str, int]


def examples() -> Iterator[Example]:
    for file in sorted(EXAMPLES.glob("*.txt")):
        act, where = "", ()
        for line in map(str.strip, file.read_text("utf-8").splitlines()):
            if header := re.fullmatch(r"\[(\w+)(?: @ ([\w ]+))?\]", line):
                act, named = header[1], (header[2] or "").split()
                where = tuple(name for name in named or SITUATIONS if act in SITUATIONS[name])
                where = tuple(name for name in where if named or not (name in PASSING or name.startswith("judging")))
                if not where or set(named) - set(where):
                    raise SystemExit(f"{file.name}: acts.toml does not allow {line}.")
                where += ALSO.get((act, where[0]), ())
            elif line and not line.startswith("#"):
                yield Example(act, where, line)


def strays(all_: list[Example], rng: random.Random) -> Iterator[Example]:
    """Lines that are asides only because of where they are said: story in a break, anything else over a question."""
    for example in all_:
        anywhere = example.act in SITUATIONS["over"] and len(example.line.split()) > 3
        if example.act == STORY and rng.random() < 0.12:
            yield replace(example, act=ASIDE, situations=(*PASSING, "check", "paused", "over", "voting", "names"))
        elif anywhere and example.act not in ("undo", "misheard", "correct") and rng.random() < 0.08:
            yield replace(example, act=ASIDE, situations=(*PASSING, "check", "check"))


def facts(all_: list[Example], rng: random.Random) -> Iterator[Example]:
    """What is there to be judged is also a trouble, or a declaration."""
    for example in all_:
        act = {"judging_trouble": "trouble", "judging_gladness": "declare"}.get(example.situations[0])
        if act and example.act != "neither" and rng.random() < 0.25:
            yield Example(act, ("trouble",) if act == "trouble" else ("glad", "judged"), example.line)


def halves(all_: list[Example], rng: random.Random) -> Iterator[Example]:
    """People stop to think in mid-sentence, and the recogniser ends the utterance there."""
    for example in all_:
        words = re.findall(r"(?:\{[^}]*\}|\S)+", example.line)
        if example.act in BROKEN_OFF and len(words) > 7 and rng.random() < 0.2:
            cut = rng.randint(3, len(words) - 4)
            yield replace(example, line=" ".join(words[:cut]))
            rest = replace(example, line=" ".join(words[cut:]))
            yield rest if example.act == STORY else replace(rest, act="rest", situations=ORPHANAGE[2:])


@cache
def fillings(name: str) -> list[str]:
    own = (EXAMPLES / "fillings" / f"{name}.txt").read_text("utf-8").splitlines()
    return own + 3 * bundled() if name == "cards" else own


@cache
def bundled() -> list[str]:
    return [card.name for card in decks.bundled_deck().cards]


@cache
def mishearings() -> dict[str, list[str]]:
    found = defaultdict(list)
    with Path(MISHEARINGS).open(encoding="utf-8") as file:
        for said, heard in csv.reader(file, delimiter="\t"):
            found[said].append(heard)
    return found


def filled(line: str, rng: random.Random) -> list[Piece]:
    pieces, chosen, at = [], {}, 0
    for slot in SLOT.finditer(line):
        kind = "name" if slot[1] == "same" else slot[1]
        if slot[2] or kind not in chosen or slot[1] in ("name", "stranger", "other", "elsewhere", "player", "who"):
            chosen[kind] = slot[2] or rng.choice(fillings(FILLED_FROM.get(kind, "names")))
        words = chosen[kind].lower() if kind in ("card", "other") and rng.random() < 0.5 else chosen[kind]
        pieces += [(line[at : slot.start()], ""), (words, "same" if slot[1] == "same" else kind)]
        at = slot.end()
    return [*pieces, (line[at:], "")]


def dressed(example: Example, rng: random.Random, others: dict[str, list[Example]]) -> str:
    """With the small words, and the other talk, that come in the same breath."""
    habits, line, roll = load("examples/habits"), example.line, rng.random()
    if roll < 0.07 and example.act not in ("yes", "no"):
        pool = others[STORY if example.act == STORY else ASIDE]
        other = rng.choice(pool).line
        if example.act == STORY or len(other.split()) < 7:
            return f"{other} {line}" if rng.random() < 0.5 else f"{line} {other}"
    if roll < 0.27:
        line = f"{rng.choice(habits['openers'].split('|'))} {line}"
    elif roll < 0.3 and example.act != ASIDE and ACTS[example.act].intent != WORDS:
        line = f"{rng.choice(habits['callings'].split('|'))} {line}"
    if rng.random() < 0.1:
        closer = rng.choice(habits["closers"].split("|"))
        line = f"{line.rstrip('.!')}{'' if closer[0] == ',' else ' '}{closer}"
    return line


def misheard(words: str, rng: random.Random) -> str:
    def swap(word: re.Match[str]) -> str:
        heard = mishearings().get(word[0].lower())
        return rng.choice(heard) if heard and rng.random() < 0.15 else word[0]

    return re.sub(r"[\w']+", swap, words)


def sample(example: Example, rng: random.Random, others: dict[str, list[Example]] | None = None) -> Sample:
    """`others` are the lines by act. Without them the example is said as it is written."""
    situation = rng.choices(example.situations, [WEIGHT[name] for name in example.situations])[0]
    is_talk = others and not situation.startswith("judging")
    pieces = filled(dressed(example, rng, others) if others and is_talk else example.line, rng)
    if others and rng.random() < 0.25:
        pieces = [(words if kind else misheard(words, rng), kind) for words, kind in pieces]
    if (roll := rng.random()) < 0.35:  # As Vosk writes, or a quick typist.
        gone = r"[^\w' ]" if roll < 0.3 else r"[^\w ]"
        pieces = [(re.sub(gone, lambda c: "" if c[0] == "'" else " ", words.lower()), kind) for words, kind in pieces]
    elif roll < 0.5:  # Whisper seldom writes quotation marks, and ends most things with a full stop.
        pieces = [(re.sub(r'["“”]', "", words).replace("!", "."), kind) for words, kind in pieces]
    text, details = "", []
    for words, kind in pieces:
        details += [(len(text), len(text) + len(words), kind)] if kind in DETAILS else []
        text += words
    return Sample(example.act, situation, text, tuple(details), _table(pieces, situation, rng))


@cache
def _usual(orphanage: bool) -> dict[str, int]:
    return spellings([*fillings("places"), *fillings("stakes")] if orphanage else bundled(), ())


def _table(pieces: list[Piece], situation: str, rng: random.Random) -> dict[str, int]:
    """The names at a table where this could be said. A card may be misheard, or on paper, and so go unmarked."""
    if situation in ("game", "names"):
        return {}
    if situation.startswith("judging"):
        return spellings(*([words for words, kind in pieces if kind == wanted] for wanted in ("stake", "player")))
    known = {"card": 0.8, "other": 0.7} | dict.fromkeys(("place", "elsewhere", "stake"), 0.8)
    if situation in ("scene", "stake"):
        known = dict.fromkeys(known, 0.15)
    cards = [words for words, kind in pieces if rng.random() < known.get(kind, 0)]
    seated = ("who", "player", "name") if situation == "names_check" and rng.random() < 0.3 else ("who", "player")
    players = [words for words, kind in pieces if kind in seated and rng.random() < 0.9]
    usual = _usual(situation in ORPHANAGE) if situation not in ("scene", "stake") and rng.random() < 0.6 else {}
    return usual | spellings(cards, players)
