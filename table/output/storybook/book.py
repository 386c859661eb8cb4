"""What a storybook holds, whichever game it came from. Nothing in it is a secret."""

from dataclasses import dataclass
from typing import Literal

from decks.words import capital
from language.text.prose import written
from table.basics.errors import plain
from table.output import lines
from table.output.printing import SYMBOLS

EMBLEMS = 5


@dataclass(frozen=True)
class Note:
    """A card in the margin."""

    name: str
    category: str = ""
    """One of the five, which gives it its colour."""
    remark: str = ""

    @property
    def caption(self) -> str:
        return f"{SYMBOLS.get(self.category, '')} {self.remark or self.category}".strip()


@dataclass(frozen=True)
class Paragraph:
    teller: str
    sentences: tuple[str, ...]
    notes: tuple[Note, ...] = ()
    part: str = ""
    """Whom the teller was playing."""
    mood: Literal["", "trouble", "glad", "aside"] = ""
    lead_in: str = ""
    """What a listener needs to hear first, and a reader sees in the margin."""

    @property
    def text(self) -> str:
        return " ".join(self.sentences)


@dataclass(frozen=True)
class Chapter:
    heading: str
    paragraphs: tuple[Paragraph, ...]


@dataclass(frozen=True)
class Book:
    game: str
    title: str
    tellers: tuple[str, ...]
    chapters: tuple[Chapter, ...]
    ending: str = ""
    """Empty while the game is unfinished."""
    result: str = ""
    date: str = ""

    @property
    def byline(self) -> str:
        return lines.words("book.byline", tellers=lines.listed(self.tellers))

    @property
    def last_words(self) -> str:
        return lines.words("book.the_end" if self.ending or self.result else "book.unfinished")

    @property
    def emblems(self) -> tuple[Note, ...]:
        """A few cards for the cover, from all through the tale."""
        notes = {note.name: note for chapter in self.chapters for p in chapter.paragraphs for note in p.notes}
        return tuple(notes.values())[:: max(1, len(notes) // EMBLEMS)][:EMBLEMS]

    def spoken(self) -> tuple[str, ...]:
        """The book as it is read aloud, a sentence at a time. Empty if nothing has been told."""
        said: list[str] = []
        for chapter in self.chapters:
            said.append(as_sentence(chapter.heading))
            for paragraph in chapter.paragraphs:
                said += (paragraph.lead_in, *paragraph.sentences)
        said = [sentence for sentence in (*said, self.ending) if sentence]
        return (f"{self.title}. {self.byline}.", *said) if said else ()


def as_sentence(words: str) -> str:
    """Speech made fit for a page: no "um" or stammer, a capital, and a full stop. Some recognisers give neither."""
    text = written(plain(words)).rstrip(",;: ")
    if not text:
        return ""
    closed = text.rstrip("\"'”’)»").endswith((".", "!", "?", "…", "—", "。", "！", "？"))
    return capital(text) + ("" if closed else ".")
