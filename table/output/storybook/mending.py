"""A book as the table wants it: one spelling for each name, and their own edits."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from hashlib import sha256
from itertools import groupby

from language.text.spellings import respell, spellings
from language.text.tokens import keys
from table.basics.errors import plain
from table.output.storybook.book import Book, Paragraph, as_sentence
from table.storage.book_notes import Aside, BookNotes, Edit

ENDING = "ending"
ANCHOR_WORDS = 4


@dataclass
class Entry:
    """A sentence that is in the book, or could be."""

    id: str
    """It follows from the words as they were told, so that an edit outlasts more play, and an undo."""
    text: str
    teller: str
    place: tuple[int, int]
    """Its chapter and paragraph."""
    kept: bool = True
    aside: bool = False


class Manuscript:
    def __init__(self, told: Book, notes: BookNotes) -> None:
        self.told = told
        self.entries = list(_entries(told, notes.asides))
        self.title = told.title
        self._respellings: list[Mapping[str, str]] = []
        self._respell(spellings([entry.text for entry in self.entries if entry.kept], told.tellers))
        for edit in notes.edits:
            self._apply(edit)

    def _respell(self, changes: Mapping[str, str]) -> None:
        self._respellings.append(changes)
        self.title = respell(self.title, changes)
        for entry in self.entries:
            entry.text = respell(entry.text, changes)

    def _apply(self, edit: Edit) -> None:
        text = plain(edit.text)
        if edit.kind == "title":
            self.title = text or self.told.title
        elif edit.kind == "respell" and text and plain(edit.target):
            self._respell({plain(edit.target): text})
        for entry in (entry for entry in self.entries if entry.id == edit.target and edit.kind != "respell"):
            entry.text = text if edit.kind == "change" and text else entry.text
            entry.kept = edit.kind == "restore" or (edit.kind == "change" and bool(text))

    def name(self, name: str) -> str:
        for changes in self._respellings[1:]:
            name = respell(name, changes)
        return name

    def book(self) -> Book:
        chapters = [
            replace(chapter, paragraphs=tuple(self._paragraphs(number)))
            for number, chapter in enumerate(self.told.chapters)
        ]
        ending = next((entry.text for entry in self.entries if entry.id == ENDING and entry.kept), "")
        return replace(
            self.told,
            title=self.title,
            tellers=tuple(map(self.name, self.told.tellers)),
            chapters=tuple(chapters),
            ending=ending,
            result=self.name(self.told.result),
        )

    def _paragraphs(self, chapter: int) -> Iterator[Paragraph]:
        """Talk that is brought back joins its paragraph, or begins one if it is another teller's."""
        kept = (entry for entry in self.entries if entry.kept and entry.place[0] == chapter)
        noted = set()
        for (place, teller), entries in groupby(kept, lambda entry: (entry.place, entry.teller)):
            told = self.told.chapters[chapter].paragraphs[place[1] : place[1] + 1]
            paragraph = told[0] if told and told[0].teller == teller else Paragraph(teller, ())
            notes = () if (place, teller) in noted else paragraph.notes
            noted.add((place, teller))
            yield replace(
                paragraph,
                teller=self.name(teller),
                sentences=tuple(entry.text for entry in entries),
                notes=tuple(replace(note, name=self.name(note.name)) for note in notes),
            )


def _entries(told: Book, asides: list[Aside]) -> Iterator[Entry]:
    seen: Counter[str] = Counter()

    def entry(text: str, teller: str, place: tuple[int, int], aside: bool = False) -> Entry:
        seen[text] += 1
        digest = sha256(f"{seen[text]} {text}".encode(errors="replace")).hexdigest()[:12]
        return Entry(digest, text, teller, place, kept=not aside, aside=aside)

    waiting, place = list(asides), (0, 0)
    while waiting and not waiting[0].after:
        yield entry(as_sentence(waiting[0].text), waiting.pop(0).teller, place, aside=True)
    for chapter, one in enumerate(told.chapters):
        for number, paragraph in enumerate(one.paragraphs):
            for sentence in paragraph.sentences:
                yield entry(sentence, paragraph.teller, place := (chapter, number))
                for aside in [aside for aside in waiting if _follows(aside, sentence)]:
                    waiting.remove(aside)
                    yield entry(as_sentence(aside.text), aside.teller, place, aside=True)
    yield from (entry(as_sentence(aside.text), aside.teller, place, aside=True) for aside in waiting)
    if told.ending:
        yield Entry(ENDING, told.ending, "", (-1, 0))


def _follows(aside: Aside, sentence: str) -> bool:
    return " ".join(keys(as_sentence(aside.after))[-ANCHOR_WORDS:]) in " ".join(keys(sentence))
