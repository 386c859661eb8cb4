"""Who may see what: the code that everyone in the room shares, and the token that only one device has."""

import hashlib
import secrets
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from pydantic import TypeAdapter

from table.storage.home import write_private

CODE_DIGITS = 6
REMEMBERED_S = 36 * 3600  # Long enough to finish last night's game; next week the tablet may be someone else's.
MOST_TABLE_SCREENS = 16


@dataclass(frozen=True)
class Key:
    seat: str | None
    """None for a screen that shows the table."""
    seen: float


SAVED = TypeAdapter(dict[str, Key])


class Keys:
    """Tokens are kept only as digests, and outlast the program so that a waiting phone finds its seat again."""

    def __init__(self, path: Path) -> None:
        self.code = f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"
        self._path = path
        self._keys = remembered(path)
        self._used: set[str] = set()

    def fits(self, code: str) -> bool:
        return secrets.compare_digest("".join(filter(str.isalnum, code)).encode(), self.code.encode())

    def is_taken(self, seat: str) -> bool:
        """A phone from an earlier sitting holds its seat only once it is back, so a new phone is not locked out."""
        return any(self._keys[used].seat == seat for used in self._used)

    def issue(self, seat: str | None) -> str:
        earlier = [name for name, key in self._keys.items() if key.seat == seat]
        self._forget(earlier if seat else earlier[: 1 - MOST_TABLE_SCREENS])
        token = secrets.token_urlsafe(24)
        self._keys[digest(token)] = Key(seat, time.time())
        self._used.add(digest(token))
        self.save()
        return token

    def turn(self, token: str) -> Key | None:
        """What this token opens, if anything."""
        key = self._keys.get(digest(token))
        if key and digest(token) not in self._used:
            self._used.add(digest(token))
            self.save()
        return key

    def free(self, seat: str) -> None:
        self._forget([name for name, key in self._keys.items() if key.seat == seat])
        self.save()

    def save(self) -> None:
        for used in self._used:
            self._keys[used] = replace(self._keys[used], seen=time.time())
        if self._keys or self._path.exists():
            # On a full disk the seats still work; they will only have to be taken again after a restart.
            with suppress(OSError):
                write_private(self._path, SAVED.dump_json(self._keys))

    def _forget(self, names: list[str]) -> None:
        for name in names:
            del self._keys[name]
            self._used.discard(name)


def digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def remembered(path: Path) -> dict[str, Key]:
    try:
        saved = SAVED.validate_json(path.read_bytes())
    except (OSError, ValueError):
        return {}
    return {name: key for name, key in saved.items() if time.time() - key.seen < REMEMBERED_S}
