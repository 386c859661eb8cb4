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
class Grant:
    seat: str | None
    """None for a screen that shows the table."""
    seen: float


SAVED = TypeAdapter(dict[str, Grant])


class AccessTokens:
    """Tokens are kept only as digests, and outlast the program so that a waiting phone finds its seat again."""

    def __init__(self, path: Path, keep_seats: bool = False) -> None:
        self.code = f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"
        self._path = path
        self._grants = remembered(path)
        self._used: set[str] = set()
        self._kept = keep_seats

    def is_code(self, code: str) -> bool:
        return secrets.compare_digest("".join(filter(str.isalnum, code)).encode(), self.code.encode())

    def is_taken(self, seat: str) -> bool:
        """In a new game, a phone from an earlier one holds its seat only once it is back."""
        return any(self._grants[name].seat == seat for name in (self._grants if self._kept else self._used))

    def rename(self, old: str, new: str) -> None:
        self.free(new)
        self._grants = {name: replace(g, seat=new) if g.seat == old else g for name, g in self._grants.items()}
        self.save()

    def issue(self, seat: str | None) -> str:
        earlier = [name for name, grant in self._grants.items() if grant.seat == seat]
        self._forget(earlier if seat else earlier[: 1 - MOST_TABLE_SCREENS])
        token = secrets.token_urlsafe(24)
        self._grants[digest(token)] = Grant(seat, time.time())
        self._used.add(digest(token))
        self.save()
        return token

    def redeem(self, token: str) -> Grant | None:
        """What this token opens, if anything."""
        grant = self._grants.get(digest(token))
        if grant and digest(token) not in self._used:
            self._used.add(digest(token))
            self.save()
        return grant

    def free(self, seat: str) -> None:
        self._forget([name for name, grant in self._grants.items() if grant.seat == seat])
        self.save()

    def save(self) -> None:
        for used in self._used:
            self._grants[used] = replace(self._grants[used], seen=time.time())
        if self._grants or self._path.exists():
            # On a full disk the seats still work; they will only have to be taken again after a restart.
            with suppress(OSError):
                write_private(self._path, SAVED.dump_json(self._grants))

    def _forget(self, names: list[str]) -> None:
        for name in names:
            del self._grants[name]
            self._used.discard(name)


def digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def remembered(path: Path) -> dict[str, Grant]:
    try:
        saved = SAVED.validate_json(path.read_bytes())
    except (OSError, ValueError):
        return {}
    return {name: grant for name, grant in saved.items() if time.time() - grant.seen < REMEMBERED_S}
