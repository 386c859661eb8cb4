"""The phrasings and the small words around them, loaded from their data files. See docs/architecture.md."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache, lru_cache
from typing import Any

from language.acts.templates import Slot, Template, openings, parse, vocabulary
from language.locales import load, load_all
from language.text.numbers import NUMBERS
from language.text.sounds import SoundIndex, closeness, sound
from language.text.tokens import keys

SHARED_TABLES = ("pieces", "heard_as")
LONG_WORD = 6  # Shorter words have too many neighbours to be matched by sound.
CLOSE_WORD = 0.84
KNOWN_MISHEARING = 0.03
WAKE_WORD = load("small_words")["wake"][0]
CLOSE_TO_WAKE = 0.68


class Reach(IntEnum):
    """How much story may surround a phrasing. Each is the name of a list in the data, in lower case."""

    MISHEARD = 0
    ALONE = 1
    SAY = 2
    RUN_ON = 3
    ANYWHERE = 4


@dataclass(frozen=True, eq=False)
class Phrasing:
    intent: str
    template: Template
    reach: Reach
    attempt: bool = False
    """It shows what was meant, but not enough to act on."""
    chatty: bool = False
    """It takes in talk that changes nothing, so nobody need wait for that talk to come."""


@dataclass(frozen=True)
class Intent:
    form: str
    label: str
    wordings: tuple[str, ...]
    examples: Mapping[str, Mapping[str, str]]
    waits: bool
    """Said with no slot filled, it is so often followed by more that the speaker must be left to finish."""
    general: bool
    """It never ties: "that counts" is "yes" only if no more particular intent is expected."""
    by_ear: float
    """How unlike its wordings a lone utterance may sound, from 0, and still be taken for one."""


class Phrasebook:
    def __init__(self, tables: Sequence[Mapping[str, Any]]) -> None:
        small = {name: phrases for name, phrases in load("small_words").items() if name != "numbers"}
        self.numbers = {word: str(number) for word, number in NUMBERS.items()}
        self._small = {name: frozenset(map(keys, phrases)) for name, phrases in small.items()}
        self.intents: dict[str, Intent] = {}
        self.heard_as: dict[tuple[str, ...], dict[str, float]] = defaultdict(dict)
        self._by_opening: dict[str | None, list[Phrasing]] = defaultdict(list)
        self._words: set[str] = set()
        rules = {name: rule for table in tables for name, rule in table.get("pieces", {}).items()}
        for table in tables:
            self._add_file(table, rules | table.get("pieces", {}))
        self._long_words = SoundIndex(sorted(word for word in self._words if len(word) >= LONG_WORD))
        self.meant_by = lru_cache(maxsize=4096)(self._meant_by)

    def _add_file(self, table: Mapping[str, Any], rules: Mapping[str, str]) -> None:
        for word, mishearings in table.get("heard_as", {}).items():
            for heard in mishearings:
                self.heard_as[keys(heard)][word] = KNOWN_MISHEARING
        for name, entry in table.items():
            if name in SHARED_TABLES:
                continue
            if "form" in entry:  # Without one, the entry only adds phrasings to another file's intent.
                self.intents[name] = _intent(entry)
            for reach in Reach:
                for text in entry.get(reach.name.lower(), ()):
                    self._add(Phrasing(name, parse(text, rules), reach, chatty="{_" in text))
            for text in entry.get("attempts", ()):
                self._add(Phrasing(name, parse(text, rules), Reach.ALONE, attempt=True))

    def _add(self, phrasing: Phrasing) -> None:
        if phrasing.reach is not Reach.MISHEARD:
            self._words |= vocabulary(phrasing.template)
        for opening in openings(phrasing.template):
            if isinstance(opening, Slot):
                opening = f"{{{opening.name}}}" if opening.name in ("card", "player", "number") else "{text}"
            self._by_opening[opening].append(phrasing)

    def beginning_with(self, openings: Iterable[str]) -> list[Phrasing]:
        """The phrasings that can begin with one of these words, or slots in braces."""
        return list(dict.fromkeys(phrasing for start in openings for phrasing in self._by_opening.get(start, ())))

    def small(self, kind: str) -> frozenset[tuple[str, ...]]:
        return self._small[kind]

    def is_a(self, kind: str, word: str) -> bool:
        return (word,) in self._small[kind]

    def sounds_like_wake(self, heard: tuple[str, ...]) -> bool:
        sounds = sound(" ".join(heard))
        return "sI" in sounds and closeness(sounds, sound(WAKE_WORD)) >= CLOSE_TO_WAKE

    def _meant_by(self, heard: tuple[str, ...]) -> Mapping[str, float]:
        """The long command words that these words sound like, each with its doubt."""
        joined = "".join(heard)
        if len(joined) < LONG_WORD - 1 or any(word in self._words and len(word) >= LONG_WORD for word in heard):
            return {}
        return {
            word: max(KNOWN_MISHEARING, 1 - score)
            for word, score in self._long_words.nearest(" ".join(heard), CLOSE_WORD)
            # "Repeated" and "challenged" are how stories talk.
            if not (joined.startswith(word[:-1]) and joined.endswith(("ed", "ing")))
        }


def _intent(entry: Mapping[str, Any]) -> Intent:
    return Intent(
        form=entry["form"],
        label=entry.get("label", entry["form"].capitalize()),
        wordings=tuple(entry.get("wordings", [entry["form"]])),
        examples=entry.get("examples", {}),
        waits=entry.get("waits", False),
        general=entry.get("general", False),
        by_ear=entry.get("by_ear", 0.0),
    )


@cache
def phrasebook() -> Phrasebook:
    return Phrasebook(load_all("phrasings"))
