"""The storybook during play: offering it, giving it a title, reading it aloud, and keeping what might belong in it."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from language import Command
from table.basics.errors import TableError
from table.output.lines import words
from table.output.storybook import Book
from table.output.storybook.mending import Manuscript
from table.session.permissions import speaker
from table.session.question import DROP, Question
from table.session.requests import ASIDE, WORDS, Handler, Request
from table.session.session import Session
from table.storage.book_notes import Aside, BookNotes, Edit, changing_notes, read_notes

SURELY_TALK = 0.998
FEWEST_WORDS = 3


class Keepsake:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.host = session.host
        self.handlers: Mapping[str, Handler] = {
            "read_story": self.read,
            "storybook": self.offer,
            "title": self.name,
            "ask_title": self.ask_title,
        }

    @property
    def _journal(self) -> Path | None:
        referee = self.session.dialogue.referee
        return referee.journal.path if referee and not referee.journal.problem else None

    def _book(self) -> Book | None:
        referee, notes = self.session.dialogue.referee, BookNotes()
        if not (referee and self.session.sentences()):
            self.host.say("no_story")
            return None
        try:
            notes = read_notes(self._journal)
        except TableError as error:
            self.host.notice = str(error)
        return Manuscript(self.session.games[referee.rules.name].book(referee.history), notes).book()

    def read(self, request: Request) -> None:
        for passage in book.spoken() if (book := self._book()) else ():
            self.host.say("reading", text=passage)

    def offer(self, request: Request) -> None:
        if not self._journal:
            self.host.say("book_unsaved")
        elif book := self._book():
            on_screen = self.host.announcer.has_screen and not self.host.needs.anyone("blind")
            self.host.say("book_on_screen" if on_screen else "book_kept", title=book.title)
            if not self.host.announcer.has_screen:
                self.host.notice = self.host.notice or words("book_command")

    def offer_at_the_end(self) -> None:
        if self._journal and self.session.sentences():
            self.offer(Request("storybook"))

    def ask_title(self, request: Request) -> None:
        answers = {**dict.fromkeys((WORDS, ASIDE, "title"), Command("title")), "no": DROP}
        self.host.ask(Question(self.host.say("ask_title"), answers, patience=1))

    def name(self, request: Request) -> None:
        title = " ".join((request.slots.get("names") or request.slots.get("text") or request.text.rstrip(".")).split())
        if not (journal := self._journal):
            self.host.say("book_unsaved")
            return
        try:
            with changing_notes(journal) as notes:
                notes.edits.append(Edit(kind="title", text=title[:1].upper() + title[1:]))
        except TableError as error:
            self.host.say("refused", reason=error)
        else:
            self.host.say("book_named", title=notes.edits[-1].text)

    def keep_aside(self, said: Request) -> None:
        """Talk that could have been story is kept beside the game, so that it can be brought back."""
        teller, journal = speaker(said.origin) or self.session.dialogue.status().turn, self._journal
        if journal and teller and said.confidence < SURELY_TALK and len(said.text.split()) >= FEWEST_WORDS:
            with suppress(TableError), changing_notes(journal) as notes:  # A full disk has been announced already.
                notes.asides.append(Aside(text=said.text, teller=teller, after="".join(self.session.sentences()[-1:])))
