"""Putting moves on disk. Play never stops for a disk: what cannot be written now waits in memory."""

import errno
import os
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict
from datetime import datetime
from pathlib import Path
from typing import Any

from decks import Deck
from game import Move, Rules
from table.storage.home import home, private_folder, sync_folder
from table.storage.journal.format import FORMAT, SUFFIX, VERSION, Contents, seal
from table.storage.journal.locking import open_locked
from table.storage.journal.rescue import rescue


def games_folder() -> Path:
    return home() / "games"


class Journal:
    def __init__(self, path: Path | None) -> None:
        self.path = path
        """None for a game that is not being kept."""
        self.problem: str | None = None
        """Why the latest moves are not on disk, for as long as they are not."""
        self._descriptor: int | None = None
        self._closed = path is None
        self._data = bytearray()
        self._length = 0
        """How much of the data is on disk."""
        self._check = 0

    @classmethod
    def create(cls, rules: Rules[Any], opening: Any, sitting: Mapping[str, Any], deck: Deck | None = None) -> "Journal":
        now = datetime.now().astimezone()
        journal = cls(games_folder() / f"{now:%Y-%m-%d-%H%M}-{rules.name}{SUFFIX}")
        cards = deck and {part: value for part, value in asdict(deck).items() if part != "warnings"}
        journal._append(
            format=FORMAT,
            version=VERSION,
            game=rules.name,
            started=now.isoformat(timespec="seconds"),
            sitting=dict(sitting),
            deck=cards,
            opening=asdict(opening),
        )
        return journal

    @classmethod
    def unsaved(cls) -> "Journal":
        return cls(None)

    @classmethod
    def reopened(cls, path: Path, descriptor: int, contents: Contents) -> "Journal":
        """Go on after the last whole record. The journal takes over the descriptor, and its lock."""
        journal = cls(path)
        journal._descriptor, journal._check = descriptor, contents.check
        journal._data += contents.sound + b"\n"
        intact = not contents.torn and os.fstat(descriptor).st_size == len(journal._data)
        journal._length = len(journal._data if intact else contents.sound)
        journal.catch_up()
        return journal

    @property
    def id(self) -> str | None:
        return self.path.stem if self.path else None

    def record(self, move: Move, t: float) -> None:
        self._append(type="move", t=t, kind=move.kind, move=asdict(move))

    def record_undo(self, t: float) -> None:
        self._append(type="undo", t=t)

    def record_rewind(self, length: int, t: float) -> None:
        self._append(type="rewind", t=t, length=length)

    def record_sitting(self, changes: Mapping[str, Any], t: float) -> None:
        self._append(type="sitting", t=t, changes=dict(changes))

    def catch_up(self) -> None:
        """Write whatever is waiting, if the disk will take it."""
        if self._closed or self._length == len(self._data) or not self.path:
            return
        try:
            if self._descriptor is None:
                self.path, self._descriptor = _new_file(self.path)
            self._write(self._descriptor)
        except OSError as error:
            self.problem = _problem(error)
            if self._descriptor is not None:
                with suppress(OSError):
                    os.ftruncate(self._descriptor, self._length)
        else:
            self._length, self.problem = len(self._data), None

    def rescue(self) -> str:
        """Keep the game some other way, and say how it is opened."""
        return rescue(self.id or "", bytes(self._data))

    def close(self) -> None:
        self.catch_up()
        self._closed = True
        descriptor, self._descriptor = self._descriptor, None
        if descriptor is not None:
            with suppress(OSError):
                os.close(descriptor)
                if self.path and not self._length:
                    self.path.unlink()

    def _append(self, **record: Any) -> None:
        if not self._closed:
            line, self._check = seal(record, self._check)
            self._data += line
            self.catch_up()

    def _write(self, descriptor: int) -> None:
        if os.fstat(descriptor).st_size > self._length:
            os.ftruncate(descriptor, self._length)
        os.lseek(descriptor, self._length, os.SEEK_SET)
        rest = memoryview(self._data[self._length :])
        while rest:
            rest = rest[os.write(descriptor, rest) :]
        os.fsync(descriptor)


def _new_file(wanted: Path) -> tuple[Path, int]:
    """A second game in the same minute gets a number."""
    private_folder(wanted.parent)
    path, number = wanted, 1
    while True:
        try:
            descriptor = open_locked(path, new=True)
        except FileExistsError:
            number += 1
            path = wanted.with_stem(f"{wanted.stem}-{number}")
        else:
            sync_folder(path.parent)
            return path, descriptor


def _problem(error: OSError) -> str:
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return "The disk is full, so this game is not being saved. Make some room, and it will catch up."
    return f"This game is not being saved: {error.strerror}. Check that {games_folder()} can be written to."
