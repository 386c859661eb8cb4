"""The lines of a journal. Each ends in a checksum that runs on from the line before, so no change goes unseen."""

import json
import re
import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from table.basics.errors import TableError

FORMAT = "hearthside-journal"
VERSION = 2
"""Version 1 is read as it is: it only lacks some moves, and some fields that have defaults."""
SUFFIX = ".jsonl"
OPENING = b'{"format":"%s"' % FORMAT.encode()
SEAL = re.compile(rb',"check":"([0-9a-f]{8})"\}')
SEAL_LENGTH = len(b',"check":"00000000"}')


class NeverBegan(TableError):
    """The program stopped before the first line was whole, so nothing of this game was ever announced."""


class Damaged(TableError):
    def __init__(self, name: str, line: int) -> None:
        super().__init__(
            f"The saved game {name} is damaged at line {line}, and has been left as it is. "
            'Put back a copy if you have one, or pick another from "hearthside games".'
        )


class TooNew(TableError):
    def __init__(self, name: str) -> None:
        super().__init__(f"{name} was saved by a newer Hearthside, and has been left as it is. Upgrade to open it.")


@dataclass(frozen=True)
class Contents:
    records: list[dict[str, Any]]
    sound: bytes
    """The bytes that hold whole records, up to the last one's closing brace."""
    check: int
    torn: bool


def seal(record: Mapping[str, Any], check: int) -> tuple[bytes, int]:
    """A record's line, and the checksum to go on from."""
    # Half a surrogate pair cannot be UTF-8; its backslash escape is good JSON.
    body = json.dumps(record, ensure_ascii=False, separators=(",", ":")).encode(errors="backslashreplace")[:-1]
    check = zlib.crc32(body, check)
    return b'%s,"check":"%08x"}\n' % (body, check), check


def unseal(data: bytes, name: str) -> Contents:
    lines = data.rstrip(b"\r\n").split(b"\n")
    _check_format(lines, name)
    records: list[dict[str, Any]] = []
    position = length = check = 0
    for number, raw in enumerate(lines, 1):
        line = raw.removesuffix(b"\r")  # A copy that has been through Windows is still the same game.
        sealed = SEAL.fullmatch(line[-SEAL_LENGTH:])
        running = zlib.crc32(line[:-SEAL_LENGTH], check)
        record = _parsed(line) if sealed and int(sealed[1], 16) == running else None
        if record is None:
            if 1 < number == len(lines) and _is_torn(line, ended=data.endswith(b"\n")):
                return Contents(records, data[:length], check, torn=True)
            raise Damaged(name, number)
        records.append(record)
        length, check = position + len(line), running
        position += len(raw) + 1
    return Contents(records, data[:length], check, torn=False)


def _is_torn(line: bytes, *, ended: bool) -> bool:
    """A write that was cut short has no checksum yet. After a power cut, part of it may be zeros instead."""
    if line.startswith(b"\0"):
        return len(SEAL.findall(line)) <= 1
    return not SEAL.search(line) and not (ended and _parsed(line) is not None)


def _parsed(line: bytes) -> dict[str, Any] | None:
    try:
        record = json.loads(line)
    except (ValueError, RecursionError):
        return None
    return record if isinstance(record, dict) else None


def _check_format(lines: list[bytes], name: str) -> None:
    """A newer format may seal its lines in another way. A seal like ours that is broken is damage."""
    header = _parsed(lines[0])
    if header is None:
        if len(lines) == 1 and not SEAL.search(lines[0]) and OPENING.startswith(lines[0][: len(OPENING)].rstrip(b"\0")):
            raise NeverBegan(f"The saved game {name} stopped before it began. Start a new one.")
    elif header.get("format") == FORMAT and isinstance(header.get("version"), int) and header["version"] > VERSION:
        line = lines[0].removesuffix(b"\r")
        sealed = SEAL.fullmatch(line[-SEAL_LENGTH:])
        raise Damaged(name, 1) if sealed and int(sealed[1], 16) != zlib.crc32(line[:-SEAL_LENGTH]) else TooNew(name)
    if FORMAT.encode() not in lines[0] and not any(map(SEAL.search, lines[:2])):
        raise TableError(f'{name} is not a saved game. "hearthside games" lists those that are.')
