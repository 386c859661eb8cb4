"""The host's lines. `lines.toml` here holds the common ones, and a key like `once.key` names another folder's."""

import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Literal

FOLDERS = {"": "output", "book": "output/storybook", "screens": "screens"}


@dataclass(frozen=True)
class HostLine:
    """In the file, a string or a table of these fields. All but `first` are passed on to `voice.Speech`."""

    text: str = ""
    first: str | None = None
    """A fuller wording for the first time in a sitting, which teaches."""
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
