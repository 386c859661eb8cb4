"""Finding, opening, listing and deleting saved games."""

import os
import sys
from dataclasses import dataclass
from pathlib import Path

from table.basics.errors import TableError
from table.storage.book_notes import notes_path
from table.storage.home import write_private
from table.storage.journal.format import OPENING, SUFFIX, Contents, NeverBegan, unseal
from table.storage.journal.locking import open_locked
from table.storage.journal.replay import Rulebook, SavedGame, replay
from table.storage.journal.rescue import unpacked
from table.storage.journal.writer import Journal, games_folder

MAX_BYTES = 200 * 2**20  # An evening's game is about a thousandth of this.


@dataclass(frozen=True)
class ListedGame:
    path: Path
    game: SavedGame | None
    problem: str | None = None
    """Why it cannot be opened, if it cannot."""


def open_game(name: str | None, rulebook: Rulebook, *, write: bool = False, unfinished: bool = False) -> SavedGame:
    """The named game, or else the one played last. A damaged one is reported, never passed over for an older one."""
    path = find_game(name) if name else _latest(rulebook, unfinished)
    game = _open_to_write(path, rulebook) if write else _read(path, rulebook)
    if unfinished and game.over:
        game.journal.close()
        raise TableError(f'{game.id} is over. "hearthside story {game.id} --out story.html" makes its book.')
    return game


def find_game(name: str) -> Path:
    """A game by its id, by a part of its id that no other has, or by its path."""
    saved = _saved()
    exact = [path for path in saved if name in (path.stem, path.name)]
    if not exact and os.path.isfile(os.path.expanduser(name)):  # noqa: PTH111, PTH113  Path raises on odd names.
        return Path(name).expanduser()
    found = exact or [p for p in saved if p.stem.startswith(name)] or [p for p in saved if name in p.stem]
    if not found or not name:
        raise TableError(f'There is no saved game "{name}". "hearthside games" lists them.')
    if len(found) > 1:
        raise TableError(f'"{name}" fits {len(found)} games, such as {found[0].stem} and {found[1].stem}. Name one.')
    return found[0]


def saved_as(id: str) -> Path:
    if path := next((path for path in _saved() if path.stem == id), None):
        return path
    raise TableError("There is no such saved game. Choose one from the list.")


def list_games(rulebook: Rulebook) -> list[ListedGame]:
    """Every saved game, the one played last first."""
    listed = []
    for path in _saved():
        try:
            listed.append(ListedGame(path, _read(path, rulebook)))
        except TableError as error:
            listed.append(ListedGame(path, None, str(error)))
    return listed


def delete_game(path: Path) -> None:
    """Delete a game that nobody is playing. Outside the games' folder, nothing but a journal is ever deleted."""
    try:
        descriptor = open_locked(path)
        try:
            os.lseek(descriptor, 0, os.SEEK_SET)
            if path not in _saved() and os.read(descriptor, len(OPENING)) != OPENING:
                raise TableError(f"{path} is not a saved game, so it has not been deleted.")
            if sys.platform != "win32":
                path.unlink()
        finally:
            os.close(descriptor)
        path.unlink(missing_ok=True)  # Windows deletes no open file.
        notes_path(path).unlink(missing_ok=True)
    except OSError as error:
        raise TableError(f"{path} cannot be deleted: {error.strerror}. Check its permissions.") from None


def _saved() -> list[Path]:
    try:
        paths = [path for path in games_folder().glob(f"*{SUFFIX}") if path.is_file()]
        return sorted(paths, key=lambda path: (path.stat().st_mtime_ns, path.stem), reverse=True)
    except OSError as error:
        raise _unreadable(games_folder(), error) from None


def _latest(rulebook: Rulebook, unfinished: bool) -> Path:
    for path in _saved():
        try:
            if not (_read(path, rulebook).over and unfinished):
                return path
        except NeverBegan:
            continue
    raise TableError(f'There is no {"unfinished" if unfinished else "saved"} game. Start one with "hearthside play".')


def _bytes(path: Path) -> bytes:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise TableError(f'{path} is too large to be a saved game. "hearthside games" lists them.')
        return path.read_bytes()
    except OSError as error:
        raise _unreadable(path, error) from None


def _contents(path: Path) -> Contents:
    return unseal(unpacked(_bytes(path), path.name, MAX_BYTES), path.stem)


def _read(path: Path, rulebook: Rulebook) -> SavedGame:
    return replay(path, _contents(path), rulebook)


def _open_to_write(path: Path, rulebook: Rulebook) -> SavedGame:
    data = _bytes(path)
    try:
        if (journal := unpacked(data, path.name, MAX_BYTES)) != data:
            write_private(path, journal)
        descriptor = open_locked(path)
    except OSError as error:
        raise TableError(f"{path} cannot be written to: {error.strerror}. Check its permissions.") from None
    try:
        contents = _contents(path)
        game = replay(path, contents, rulebook)
    except BaseException:
        os.close(descriptor)
        raise
    game.journal = Journal.reopened(path, descriptor, contents)
    return game


def _unreadable(path: Path, error: OSError) -> TableError:
    return TableError(f"{path} cannot be read: {error.strerror}. Check its permissions.")
