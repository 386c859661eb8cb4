"""Fitting phrasings to the words of one utterance."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from language.acts.phrasebook import Phrasebook, Phrasing, Reach
from language.acts.roster import Roster
from language.acts.templates import Either, Fixed, Slot, Template
from language.text.tokens import Gap, Tokens

FREE_TEXT = 0.3  # Any words fit such a slot, so a phrasing that spells them out is the better reading.
MISHEARD = 0.04
MOST_DOUBT = 0.5
LONGEST_MISHEARING = 3
SHORT_CLAUSE = 8


class Progress(NamedTuple):
    at: int
    slots: tuple[tuple[str, str], ...] = ()
    doubt: float = 0.0
    guess: float = 0.0
    """The part of the doubt that comes from words and names which only sound right."""
    fit: float = 0.0
    """How much of the speech it explains: about one for each word or name."""
    free: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Match:
    phrasing: Phrasing
    start: int
    end: int
    slots: Mapping[str, str]
    doubt: float
    guess: float
    fit: float
    free: frozenset[str] = frozenset()
    """The slots that any words could have filled."""

    @property
    def meaning(self) -> tuple[str, tuple[tuple[str, str], ...]]:
        return self.phrasing.intent, tuple(sorted(self.slots.items()))


class Fitter:
    def __init__(
        self, said: Tokens, book: Phrasebook, rosters: Mapping[str, Roster], expected: Collection[str], typed: bool
    ) -> None:
        self.said, self.book, self.typed = said, book, typed
        self._rosters, self._expected = rosters, expected
        self._matches: dict[tuple[int, Reach], list[Match]] = {}
        self._readings: dict[tuple[int, bool], dict[str, list[tuple[int, float]]]] = {}
        self._names: dict[tuple[str, int, bool], list[tuple[str, int, float]]] = {}
        self._ran_out = False

    def matches(self, start: int, least: Reach) -> list[Match]:
        """Every fit that begins at this word, among the phrasings that reach at least this far."""
        if (start, least) not in self._matches:
            self._matches[start, least] = [
                Match(phrasing, start, done.at, dict(done.slots), done.doubt, done.guess, done.fit, done.free)
                for phrasing in self._candidates(start, least)
                for done in self._fit(phrasing, start, least)
                if done.at > start
            ]
        return self._matches[start, least]

    def could_go_on(self, start: int) -> bool:
        """Whether the words from here to the end are also the beginning of a longer command."""
        self._ran_out = False
        for phrasing in self._candidates(start, Reach.ALONE):
            opens_with_any_words = getattr(phrasing.template[0], "name", "") == "text"
            if not (phrasing.attempt or phrasing.chatty or opens_with_any_words):
                self._fit(phrasing, start, Reach.ALONE)
        return self._ran_out

    def phrases(self, kind: str, start: int) -> list[int]:
        """Where each of the small phrases of this kind that begin here ends, longest first."""
        phrases = self.book.small(kind)
        return [end for end in range(min(len(self.said), start + 5), start, -1) if self.said.keys[start:end] in phrases]

    def misheard_wake(self, start: int) -> list[int]:
        """Where something like the wake word ends, if it opens a sentence here."""
        if self.said.gap(start) is not Gap.STOP:
            return []
        ends = range(min(len(self.said) - 1, start + 2), start, -1)
        heard = (end for end in ends if self.book.sounds_like_wake(self.said.keys[start:end]))
        return self.phrases("wake_misheard", start) or list(heard)

    def _candidates(self, start: int, least: Reach) -> Iterator[Phrasing]:
        if self.typed or len(self.said) - start > SHORT_CLAUSE:
            least = max(least, Reach.ALONE)
        by_sound = self._by_sound(start, least)
        openings = [*self._words_at(start, by_sound), "{text}"]
        if least < Reach.RUN_ON or any(roster.may_open(self.said.key(start)) for roster in self._rosters.values()):
            openings += [f"{{{slot}}}" for slot in self._rosters if self._name(slot, Progress(start), by_sound)]
            openings += ["{number}"] if self._number(Progress(start)) else []
        for phrasing in self.book.beginning_with(openings):
            if phrasing.reach >= least and phrasing.intent in self._expected:
                yield phrasing

    def _fit(self, phrasing: Phrasing, start: int, least: Reach) -> list[Progress]:
        misheard = phrasing.reach is Reach.MISHEARD
        begun = Progress(start, doubt=MISHEARD if misheard else 0.0)
        return self._follow(phrasing.template, [begun], self._by_sound(start, least) and not misheard)

    def _by_sound(self, start: int, least: Reach) -> bool:
        """Words are only guessed at in a short clause of their own. In a long one they are story."""
        closes = any(self.said.gap(at) is not Gap.NONE for at in range(start + 1, start + SHORT_CLAUSE + 1))
        return least < Reach.RUN_ON and closes

    def _follow(self, template: Template, paths: list[Progress], by_sound: bool) -> list[Progress]:
        for piece in template:
            if isinstance(piece, Either):
                paths = [done for option in piece.options for done in self._follow(option, paths, by_sound)]
            elif isinstance(piece, Fixed):
                paths = [path._replace(slots=(*path.slots, (piece.name, piece.value))) for path in paths]
            else:
                paths = [step for path in paths for step in self._step(piece, path, by_sound)]
            if not paths:
                break
        return paths

    def _step(self, piece: str | Slot, path: Progress, by_sound: bool) -> list[Progress]:
        if path.at == len(self.said):
            self._ran_out |= path.guess < 0.1
            return []
        if isinstance(piece, str):
            readings = self._words_at(path.at, by_sound).get(piece, ())
            return [_advance(path, end, doubt, 1.0) for end, doubt in readings]
        if piece.name in self._rosters:
            return self._name(piece.name, path, by_sound or path.fit > 0)
        return self._number(path) if piece.name == "number" else self._free_text(piece, path)

    def _words_at(self, at: int, by_sound: bool) -> dict[str, list[tuple[int, float]]]:
        """The command words that could have been said here, each with where it ends and its doubt."""
        if (at, by_sound) not in self._readings:
            readings = {self.said.key(at): [(at + 1, 0.0)]}
            for end in range(at + 1, min(len(self.said), at + LONGEST_MISHEARING) + 1):
                heard = self.said.keys[at:end]
                denied = any(self.book.is_a("denials", word) and word.endswith("nt") for word in heard)
                guesses = self.book.meant_by(heard) if by_sound and len(heard) < LONGEST_MISHEARING else {}
                guesses = {word: doubt for word, doubt in guesses.items() if not denied or word.endswith("nt")}
                for word, doubt in {**guesses, **self.book.heard_as.get(heard, {})}.items():
                    readings.setdefault(word, []).append((end, doubt))
            self._readings[at, by_sound] = readings
        return self._readings[at, by_sound]

    def _name(self, slot: str, path: Progress, by_sound: bool) -> list[Progress]:
        roster = self._rosters[slot]
        if len(self.said) - path.at < 6 and path.guess < 0.1:
            self._ran_out |= roster.could_go_on(self.said.keys[path.at :])
        if (slot, path.at, by_sound) not in self._names:
            self._names[slot, path.at, by_sound] = list(roster.found_at(self.said, path.at, by_sound, self.typed))
        return [
            _advance(path, end, doubt, 1.0 + (0.1 * (end - path.at) if doubt < 0.1 else 0.0), (slot, name))
            for name, end, doubt in self._names[slot, path.at, by_sound]
            if path.guess + doubt <= MOST_DOUBT
        ]

    def _number(self, path: Progress) -> list[Progress]:
        word, following = self.said.key(path.at), self.said.key(path.at + 1)
        value = str(int(word)) if word.isdecimal() and len(word) < 6 else self.book.numbers.get(word)
        if value is None:
            return []
        steps = [_advance(path, path.at + 1, 0.0, 1.0, ("number", value))]
        units = self.book.numbers.get(following, "")
        if int(value) >= 20 and value.endswith("0") and len(units) == 1:
            steps.append(_advance(path, path.at + 2, 0.0, 2.0, ("number", value[:-1] + units)))
        if following.isdecimal() and self.said.words(path.at, path.at + 2) == f"{word}.{following}":
            steps = [_advance(path, path.at + 2, 0.0, 2.0, ("number", f"{word}.{following}"))]
        return steps

    def _free_text(self, slot: Slot, path: Progress) -> list[Progress]:
        last = len(self.said) if slot.longest is None else min(len(self.said), path.at + slot.longest)
        self._ran_out |= last == len(self.said) and path.guess < 0.1
        return [
            Progress(
                end,
                path.slots if slot.name == "_" else (*path.slots, (slot.name, self.said.words(path.at, end))),
                path.doubt + FREE_TEXT + min(0.009, 0.0001 * (end - path.at)),
                path.guess,
                path.fit + 0.01 * (end - path.at),
                path.free | {slot.name},
            )
            for end in range(path.at + 1, last + 1)
            if slot.longest is None or self.said.widest_gap(path.at, end) is not Gap.STOP
        ]


def _advance(path: Progress, end: int, doubt: float, fit: float, *slots: tuple[str, str]) -> Progress:
    return Progress(end, path.slots + slots, path.doubt + doubt, path.guess + doubt, path.fit + fit - doubt, path.free)
