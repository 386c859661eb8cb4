"""The command reader."""

import itertools
from collections.abc import Collection, Sequence
from string import Formatter

from language.commands.deciding import SURE, decide
from language.commands.finding import Finder, Found
from language.commands.matching import Fitter
from language.commands.parts import Command, Part, Story, Unclear
from language.commands.phrasebook import phrasebook
from language.commands.roster import Roster
from language.commands.utterance import Utterance

NUMBERS = ("one", "two", "three")


class CommandReader:
    """Tells commands from story at one table. It keeps no state, so any thread may use it."""

    def __init__(self, cards: Sequence[str] = (), players: Sequence[str] = ()) -> None:
        self._book = phrasebook()
        self._rosters = {"card": Roster(cards), "player": Roster(players, by_any_word=True)}

    def read(self, text: str, expected: Collection[str], typed: bool = False) -> tuple[Part, ...]:
        """The parts of an utterance, in spoken order. Only the intents in `expected` are listened for."""
        fitter = self._fitter(text, expected, typed)
        said = fitter.said
        parts: list[Part] = []
        at = 0
        for found in Finder(fitter).commands():
            if found.start > at:
                parts.append(Story(said.passage(at, found.start)))
            parts.append(_meaning(fitter, found))
            at = found.end
        if at < len(said):
            parts.append(Story(said.passage(at, len(said))))
        return tuple(parts)

    def is_complete(self, text: str, expected: Collection[str]) -> bool:
        """Whether the text ends in a command that nothing longer could begin with."""
        fitter = self._fitter(text, expected, typed=False)
        found = Finder(fitter).commands()
        if not found or found[-1].end < len(fitter.said):
            return False
        command = _meaning(fitter, found[-1])
        if not isinstance(command, Command) or found[-1].best.guess > SURE:
            return False
        if not command.slots and self._book.intents[command.intent].waits:
            return False
        return not any(fitter.could_go_on(start) for start in {found[-1].start, found[-1].best.start})

    def wordings(self, expected: Collection[str]) -> tuple[str, ...]:
        """The plainest wording of each whole command, with every card and player that could go in it."""
        fillings = {"number": NUMBERS, **{slot: roster.names for slot, roster in self._rosters.items()}}
        found: list[str] = []
        for name, intent in self._book.intents.items():
            for wording in intent.wordings if name in expected else ():
                slots = _slots(wording)
                for values in itertools.product(*(fillings.get(slot, ()) for slot in slots)):
                    found.append(_filled(wording, dict(zip(slots, values, strict=True))))
        return tuple(dict.fromkeys(found))

    def form(self, intent: str) -> str:
        """How to say it, for public help: "interrupt with a card"."""
        return self._book.intents[intent].form

    def label(self, intent: str) -> str:
        """A word or two for a button."""
        return self._book.intents[intent].label

    def wording(self, command: Command) -> str:
        """The plainest way to say this command: "interrupt with Forest"."""
        intent = self._book.intents[command.intent]
        fitting = [wording for wording in intent.wordings if _suits(wording, command)]
        if not fitting:
            return " ".join([intent.form, *command.slots.values()])
        return _filled(max(fitting, key=lambda wording: wording.count("{")), dict(command.slots))

    def _fitter(self, text: str, expected: Collection[str], typed: bool) -> Fitter:
        return Fitter(Utterance(text), self._book, self._rosters, frozenset(expected), typed)


def _meaning(fitter: Fitter, found: Found) -> Part:
    if not found.matches:
        return Unclear(None, fitter.said.words(found.start, found.end))
    return decide(fitter.said, found.matches, found.start, fitter.typed)


def _fields(wording: str) -> list[str]:
    return [field for _, field, _, _ in Formatter().parse(wording) if field]


def _slots(wording: str) -> list[str]:
    return [field for field in _fields(wording) if "=" not in field]


def _suits(wording: str, command: Command) -> bool:
    given = {*command.slots, *(f"{slot}={value}" for slot, value in command.slots.items())}
    return given.issuperset(_fields(wording))


def _filled(wording: str, slots: dict[str, str]) -> str:
    pieces = (text + slots.get(field or "", "") for text, field, _, _ in Formatter().parse(wording))
    return " ".join("".join(pieces).split())
