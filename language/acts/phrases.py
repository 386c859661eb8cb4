"""The documented phrases, and their near neighbours. They need no model, and are certain."""

import itertools
from collections.abc import Collection, Sequence

from language.acts.by_ear import heard_by_ear
from language.acts.deciding import SURE, decide
from language.acts.finding import CommandFinder, Found
from language.acts.matching import Fitter
from language.acts.parts import Command, Part, Story, Unclear
from language.acts.phrasebook import phrasebook
from language.acts.roster import Roster
from language.acts.wordings import filled, open_slots, suits
from language.locales import load
from language.text.tokens import Tokens

NUMBERS = tuple(load("small_words")["numbers"][str(number)][0] for number in range(1, 9))


class PhraseReader:
    """Tells commands from story at one table. It keeps no state, so any thread may use it."""

    def __init__(self, cards: Sequence[str] = (), players: Sequence[str] = ()) -> None:
        self._book = phrasebook()
        self.rosters = {"card": Roster(cards), "player": Roster(players, by_any_word=True)}

    def read(self, text: str, expected: Collection[str], typed: bool = False) -> tuple[Part, ...]:
        """The parts of an utterance, in spoken order. Only the intents in `expected` are listened for."""
        fitter = self._fitter(text, expected, typed)
        said = fitter.said
        parts: list[Part] = []
        at = 0
        for found in self._find(fitter, expected):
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
        found = CommandFinder(fitter).commands()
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
        fillings = {"number": NUMBERS, **{slot: roster.names for slot, roster in self.rosters.items()}}
        found: list[str] = []
        for name, intent in self._book.intents.items():
            for wording in intent.wordings if name in expected else ():
                slots = open_slots(wording)
                for values in itertools.product(*(fillings.get(slot, ()) for slot in slots)):
                    found.append(filled(wording, dict(zip(slots, values, strict=True))))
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
        fitting = [wording for wording in intent.wordings if suits(wording, command.slots)]
        if not fitting:
            return " ".join([intent.form, *command.slots.values()])
        return filled(max(fitting, key=lambda wording: wording.count("{")), command.slots)

    def _find(self, fitter: Fitter, expected: Collection[str]) -> list[Found]:
        found = CommandFinder(fitter).commands()
        read = [span.best for span in found if span.matches]
        whole = sum(span.end - span.start for span in found if span.matches) == len(fitter.said)
        if whole or any(match.slots for match in read):
            return found
        guesses = heard_by_ear(fitter, self.rosters["card"], expected)
        return [Found(0, len(fitter.said), tuple(guesses))] if guesses else found

    def _fitter(self, text: str, expected: Collection[str], typed: bool) -> Fitter:
        return Fitter(Tokens(text), self._book, self.rosters, frozenset(expected), typed)


def _meaning(fitter: Fitter, found: Found) -> Part:
    if not found.matches:
        return Unclear(None, fitter.said.words(found.start, found.end))
    return decide(fitter, found.matches, found.start)
