"""What is kept beside a saved game for its storybook: the table's edits, and talk that might have been story."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Lock
from typing import Annotated, Literal

from pydantic import BaseModel, Field, ValidationError

from table.basics.errors import TableError
from table.storage.home import write_private

FORMAT = 1
MOST_ASIDES, MOST_EDITS, LONGEST_TEXT = 500, 5000, 1000
_WRITING = Lock()  # The game and the pages write from their own threads.


class Aside(BaseModel):
    text: str
    teller: str
    after: str
    """The last words of story before it."""


class Edit(BaseModel):
    kind: Literal["change", "omit", "restore", "respell", "title"]
    target: Annotated[str, Field(max_length=LONGEST_TEXT)] = ""
    """A sentence's id, or the spelling that is to go."""
    text: Annotated[str, Field(max_length=LONGEST_TEXT)] = ""


class BookNotes(BaseModel):
    format: int = FORMAT
    asides: list[Aside] = []
    edits: list[Edit] = []


def notes_path(journal: Path) -> Path:
    return journal.with_suffix(".book.json")


def read_notes(journal: Path | None) -> BookNotes:
    if journal is None:
        return BookNotes()
    path = notes_path(journal)
    try:
        notes = BookNotes.model_validate_json(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return BookNotes()
    except (OSError, ValidationError):
        raise TableError(f"{path} cannot be read. Mend it, or delete it to have the book as it was told.") from None
    if notes.format > FORMAT:
        raise TableError(f"{path} is from a newer Hearthside, and has been left as it is. Upgrade to open it.")
    return notes


@contextmanager
def changing_notes(journal: Path) -> Iterator[BookNotes]:
    with _WRITING:
        yield (notes := read_notes(journal))
        if len(notes.edits) > MOST_EDITS:
            raise TableError(f"A book can have {MOST_EDITS} edits. Undo some, or export it and go on there.")
        notes.asides = notes.asides[:MOST_ASIDES]
        try:
            write_private(notes_path(journal), notes.model_dump_json(indent=1))
        except OSError as error:
            raise TableError(f"The book's edits cannot be saved: {error.strerror}. Make room, and try again.") from None
