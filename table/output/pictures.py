"""A picture for any card or place, found by its name. `CREDIT` says who drew them."""

import json
import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

PICTURES = Path(__file__).parent / "pictures.json"
CREDIT = Path(__file__).parent / "printing" / "credit.txt"
WORDS = tomllib.loads(PICTURES.with_suffix(".toml").read_text("utf-8"))


@dataclass(frozen=True)
class Picture:
    icon: str
    """Its name at game-icons.net."""
    path: str
    """SVG path data, in a square of 512."""

    def svg(self) -> str:
        return (
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">'
            f'<path id="picture" fill="currentColor" d="{self.path}"/></svg>'
        )


@cache
def pictures_by_name() -> dict[str, Picture]:
    icons = json.loads(PICTURES.read_text(encoding="utf-8"))["icons"]
    return {name: Picture(icon, entry["path"]) for icon, entry in icons.items() for name in entry["for"]}


def picture_of(name: str, category: str = "") -> Picture:
    """The whole name's picture; else its noun's ("Ring of Fire" is a ring); else its category's symbol."""
    known = pictures_by_name()
    candidates = (*readings(name), f"category {category.lower()}")
    return next((known[candidate] for candidate in candidates if candidate in known), known["category unknown"])


def readings(name: str) -> Iterator[str]:
    whole = " ".join(re.findall(r"[^\W_]+", name.lower()))
    words = re.sub(WORDS["after_the_noun"], "", whole).split()
    tails = (" ".join(words[start:]) for start in range(len(words)))
    for phrase in (whole, *tails, *reversed(words)):
        yield phrase
        for ending, stem in WORDS["endings"]:
            if phrase.endswith(ending) and len(phrase) > len(ending) + 2:
                yield phrase.removesuffix(ending) + stem
