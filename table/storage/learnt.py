"""What the table has taught the host about its cards. The user's own deck files are never changed."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from pydantic import BaseModel, ValidationError

from decks import DEFAULT, Deck
from game import Card
from table.storage.home import home, write_private

FORMAT = 1
MOST_PAPER_CARDS, MOST_CUES = 1000, 50


class Lessons(BaseModel):
    format: int = FORMAT
    paper: list[Card] = []
    """Real cards that have been named, and are in no deck of ours."""
    cues: dict[str, dict[str, list[str]]] = {}
    """By deck and card, other words that count as that card."""


def deck_keys(sources: Sequence[str]) -> list[str]:
    """A deck is known by where its file is, so that editing it loses nothing."""
    return [name if name == DEFAULT else str(Path(name).expanduser().resolve()) for name in sources or [DEFAULT]]


class Learnt:
    """A file that cannot be understood is left as it is: `problem` says so, and lessons last for this sitting."""

    def __init__(self, remember: bool = True) -> None:
        self.path = home() / "learnt.json"
        self.remember = remember
        self.problem: str | None = None
        self.lessons = Lessons()
        try:
            with suppress(FileNotFoundError, NotADirectoryError):
                self.lessons = Lessons.model_validate_json(self.path.read_bytes())
        except (OSError, ValidationError):
            self.problem = f"{self.path} cannot be read. Mend or delete it, or what I learn will not be remembered."
        if self.lessons.format > FORMAT:
            self.problem = f"{self.path} is from a newer Hearthside. Update, or what I learn will not be remembered."
        self.remember &= self.problem is None

    def paper_cards(self) -> list[Card]:
        return self.lessons.paper

    def keep_paper_card(self, card: Card) -> None:
        self.lessons.paper = [*(old for old in self.lessons.paper if old.name != card.name), card][-MOST_PAPER_CARDS:]
        self.save()

    def cues(self, sources: Sequence[str]) -> dict[str, list[str]]:
        """By card, for play with these deck files."""
        found: dict[str, list[str]] = {}
        for deck in deck_keys(sources):
            for card, words in self.lessons.cues.get(deck, {}).items():
                found[card] = list(dict.fromkeys([*found.get(card, ()), *words]))
        return found

    def taught(self, deck: Deck, sources: Sequence[str]) -> Deck:
        learnt = self.cues(sources)
        cues = {name: (*deck.cues.get(name, ()), *learnt.get(name, ())) for name in (*deck.cues, *learnt)}
        return replace(deck, cues=cues)

    def keep_cue(self, sources: Sequence[str], card: str, words: str) -> None:
        for deck in deck_keys(sources):
            cues = self.lessons.cues.setdefault(deck, {})
            cues[card] = [*(old for old in cues.get(card, ()) if old != words), words][-MOST_CUES:]
        self.save()

    def forget(self, sources: Sequence[str], what: str) -> list[tuple[str, str]]:
        """Those words, or all that count as that card. Returns each card and the words that went."""
        pairs = [(card, words) for card, cues in self.cues(sources).items() for words in cues]
        gone = [pair for pair in pairs if what.casefold() in (pair[0].casefold(), pair[1].casefold())]
        for cues in (self.lessons.cues.get(deck, {}) for deck in deck_keys(sources)):
            for card in list(cues):
                cues[card] = [words for words in cues[card] if (card, words) not in gone]
        if gone:
            self.save()
        return gone

    def save(self) -> None:
        try:
            if self.remember:
                write_private(self.path, self.lessons.model_dump_json(indent=1))
        except OSError as error:
            self.problem = f"{self.path} cannot be written ({error.strerror}). What I learn lasts for tonight."
