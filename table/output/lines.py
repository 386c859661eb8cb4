"""The host's lines. `lines.toml` here holds the common ones, and a key like `once.key` names another folder's."""

import tomllib
from collections.abc import Container, Iterable
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from string import Formatter
from typing import Literal

FOLDERS = {"": "output", "book": "output/storybook", "screens": "screens"}


@dataclass(frozen=True)
class HostLine:
    """In the file, a string or a table of these fields. Those from `chime` on go to `voice.Speech`."""

    text: str = ""
    first: str | None = None
    """A fuller wording that teaches, for players who have never heard it."""
    brief: str | None = None
    """A shorter one, or none at all, once the table has heard the line in this sitting."""
    simple: str | None = None
    """The wording while a child is playing."""
    shown: bool = False
    """Once it has been heard, a table with a screen reads it there, after a chime."""
    chime: str | None = None
    voice: Literal["host", "bright", "reader"] = "host"
    urgent: bool = False
    topic: str | None = None
    keeps: float | None = None


@cache
def lines_of(folder: str) -> dict[str, HostLine]:
    source = files("table") / FOLDERS.get(folder, f"games/{folder}") / "lines.toml"
    entries = tomllib.loads(source.read_text("utf-8"))
    return {key: HostLine(entry) if isinstance(entry, str) else HostLine(**entry) for key, entry in entries.items()}


def line(key: str) -> HostLine:
    folder, _, name = key.rpartition(".")
    return lines_of(folder)[name]


def has_line(key: str) -> bool:
    folder, _, name = key.rpartition(".")
    return name in lines_of(folder)


def can_fill(key: str, slots: Container[str]) -> bool:
    return all(name in slots for _, name, _, _ in Formatter().parse(line(key).text) if name)


def words(key: str, /, **slots: object) -> str:
    """A line's text, filled in."""
    return line(key).text.format(**slots)


def listed(names: Iterable[object], joint: str = "and") -> str:
    """Names as they are said: "Ada, Ben and Cy"."""
    *others, last = [str(name) for name in names] or [""]
    return words(f"list_{joint}", others=", ".join(others), last=last) if others else last


def counted(number: int, noun: str) -> str:
    """A number of things as it is said: "no cards", "one card", "3 cards". Each noun has a `count_` line."""
    return several(f"count_{noun.replace(' ', '_')}", number=number)[min(number, 2)]


def several(key: str, /, **slots: object) -> tuple[str, ...]:
    """A line that is a list, parted by bars."""
    return tuple(words(key, **slots).split("|"))


def templates(key: str) -> list[str]:
    """The same, with the slots left open."""
    return line(key).text.split("|")
