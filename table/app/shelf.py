"""The saved games as storybooks, for the `story` command and for the pages."""

from collections.abc import Callable
from dataclasses import asdict, replace
from typing import Any

from table.basics.errors import TableError
from table.games import GAMES, RULEBOOK
from table.output.storybook import Book, as_html, as_markdown
from table.output.storybook.epub import as_epub
from table.output.storybook.mending import Manuscript
from table.storage.book_notes import Edit, changing_notes, read_notes
from table.storage.journal import SavedGame, list_games, open_game
from table.storage.journal.saved_games import saved_as

FORMATS: dict[str, Callable[[Book], str | bytes]] = {
    ".html": as_html,
    ".htm": as_html,
    ".md": as_markdown,
    ".markdown": as_markdown,
    ".epub": as_epub,
}


def manuscript_of(game: SavedGame) -> Manuscript:
    told = GAMES[game.history.rules.name].book(game.history)
    return Manuscript(replace(told, date=f"{game.started.day} {game.started:%B %Y}"), read_notes(game.path))


def has_a_story(game: SavedGame) -> bool:
    return any(GAMES[game.history.rules.name].sentences(game.history))


def latest_story() -> SavedGame:
    """The game played last, unless nothing has been told in it yet and something has in another."""
    latest = open_game(None, RULEBOOK)
    earlier = () if has_a_story(latest) else (listed.game for listed in list_games(RULEBOOK))
    return next((game for game in earlier if game and has_a_story(game)), latest)


class SavedBooks:
    """A page names a game only by its id, never by a path."""

    def books(self) -> list[dict[str, str]]:
        found = []
        for game in (listed.game for listed in list_games(RULEBOOK) if listed.game and has_a_story(listed.game)):
            try:
                book = manuscript_of(game).book()
            except TableError as error:
                found.append({"id": game.id, "title": game.id, "about": str(error)})
            else:
                found.append({"id": game.id, "title": book.title, "about": f"{book.byline}, {book.date}"})
        return found

    def pages(self, id: str) -> dict[str, Any]:
        game = self._game(id)
        manuscript = manuscript_of(game)
        book = manuscript.book()
        return {
            "title": book.title,
            "about": f"{book.byline}, {book.date}",
            "headings": [chapter.heading for chapter in book.chapters],
            "entries": [asdict(entry) | {"teller": manuscript.name(entry.teller)} for entry in manuscript.entries],
            "last_words": book.last_words,
            "edits": len(read_notes(game.path).edits),
        }

    def edit(self, id: str, edit: Edit | None) -> None:
        """None takes back the last edit."""
        with changing_notes(self._game(id).path) as notes:
            notes.edits = [*notes.edits, edit] if edit else notes.edits[:-1]

    def file(self, id: str, suffix: str) -> str | bytes:
        return FORMATS[suffix](manuscript_of(self._game(id)).book())

    def _game(self, id: str) -> SavedGame:
        return open_game(str(saved_as(id)), RULEBOOK)
