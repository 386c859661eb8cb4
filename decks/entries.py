"""What a file says, before any of it is judged. Every reader fills a `Found`."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from decks import words
from decks.limits import MAX_CARDS, MAX_MEANING, too_many_cards
from decks.words import ENDING, Label, quoted

NO_LABEL = Label()
LONGEST_MEANING = 3


@dataclass
class Entry:
    where: str
    """The file and line, to begin a message with."""
    name: str
    category: str | None = None
    """One of the five, "Ending", or whatever else the file says."""
    interrupt: bool | None = None
    """None where the file does not say."""
    cues: tuple[str, ...] = ()
    played_as: str | None = None
    """Which of the five stands for a category of the author's own."""
    meaning: str = ""


@dataclass
class Found:
    file: str
    entries: list[Entry] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    chosen: dict[str, str] = field(default_factory=dict)
    """The column that the user named for each job."""

    def at(self, line: int | str) -> str:
        return f"{self.file}, line {line}" if isinstance(line, int) else f"{self.file}, {line}"

    def warn(self, where: str, message: str) -> None:
        self.warnings.append(f"{where}: {message}")

    def pass_over(self, where: str, text: str, what: str) -> None:
        self.warn(where, f"{quoted(text)} is taken for {what}, not a card.")

    def add(
        self,
        where: str,
        name: str,
        under: Label = NO_LABEL,
        *,
        categories: Iterable[str] = (),
        interrupt: str | None = None,
        cues: Iterable[str] = (),
        meaning: str = "",
    ) -> None:
        """Take one card. Its own cells count for more than the heading that it is `under`."""
        if len(self.entries) >= 2 * MAX_CARDS:
            raise too_many_cards(self.file)
        own = combine(categories)
        entry = Entry(where, name, own.category or under.category, cues=split_cues([*cues, _cue_in(meaning)]))
        entry.meaning = "" if words.is_nothing(meaning) else meaning[:MAX_MEANING]
        if entry.category != ENDING:
            entry.interrupt = True if own.interrupt or under.interrupt else self._interrupts(entry, interrupt)
        self.entries.append(entry)

    def _interrupts(self, entry: Entry, mark: str | None) -> bool | None:
        if mark is None:
            return None
        answer = words.yes_or_no(mark)
        if answer is None and entry.category and words.category_of(mark) == entry.category:
            return True
        if answer is None:
            self.warn(
                entry.where,
                f"{quoted(mark)} does not say whether {quoted(entry.name)} is an interrupt card. "
                'Write "yes" or "no"; for now it is not one.',
            )
        return bool(answer)


def combine(cells: Iterable[str]) -> Label:
    """One label from a card's category cells. Some lists have two: "Interrupt" in one, and "Place" in the other."""
    labels = [(cell, words.label(cell)) for cell in cells if not words.is_nothing(cell)]
    known = (label.category for _, label in labels if label and label.category)
    unknown = (cell for cell, label in labels if label is None)
    return Label(next(known, None) or next(unknown, None), any(label and label.interrupt for _, label in labels))


def _cue_in(meaning: str) -> str:
    """A meaning that is short enough to be said as it stands, such as "a stone coffin". Otherwise nothing."""
    phrase = re.sub(f"^{words.one_of('articles')} ", "", meaning, flags=re.IGNORECASE).rstrip(".")
    return phrase if len(phrase.split()) <= LONGEST_MEANING and len(split_cues([phrase])) == 1 else ""


def split_cues(cells: Iterable[str]) -> tuple[str, ...]:
    cues = (cue.strip(" \"'[]") for cell in cells if not words.is_nothing(cell) for cue in re.split("[,;|/]", cell))
    return tuple(dict.fromkeys(cue for cue in cues if cue))
