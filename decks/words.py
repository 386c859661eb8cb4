"""The many spellings of a deck's columns, categories and yeses."""

import re
import tomllib
import unicodedata
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from decks.limits import MAX_ENDING
from decks.text import ESCAPE

ENDING = "Ending"
UNSEEN = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")
ZERO_WIDTH = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
LONGEST_LABEL = 60


@dataclass(frozen=True)
class Label:
    """What a heading or a category cell says: "Places", "Interrupt (Thing)", "Story cards"."""

    category: str | None = None
    interrupt: bool = False
    unmistakable: bool = True
    """False for a word such as "Person", which could as well be a card."""


def tidy(text: str) -> str:
    """One line, with no stray spaces and nothing that a terminal would obey."""
    line = " ".join(UNSEEN.sub(" ", ZERO_WIDTH.sub("", ESCAPE.sub("", text))).split())
    # Normalising can take time that grows with the square of the length, and nothing so long is played.
    return unicodedata.normalize("NFC", line) if len(line) <= 2 * MAX_ENDING else line


def same(text: str) -> str:
    """What two spellings of one name have in common."""
    return text.casefold().replace("’", "'").replace("-", " ").rstrip(".!")


def capital(text: str) -> str:
    """With a capital first letter, unless that would make it another letter: the capital of "µ" is Greek."""
    first = text[:1].title()
    return first + text[1:] if first.lower() == text[:1] else text


def word_list(name: str) -> list[str]:
    words: list[str] = _words()["lists"][name]
    return words


def one_of(name: str) -> str:
    """A pattern for any word of a list."""
    return f"(?:{'|'.join(map(re.escape, word_list(name)))})"


def quoted(text: str) -> str:
    return f'"{text}"' if len(text) <= 50 else f'"{text[:47]}…"'


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def is_sentence(text: str) -> bool:
    words = len(text.split())
    closed = text.rstrip("\"'”’)").endswith((".", "!", "?", "…"))
    return words >= 7 or (words >= 3 and closed) or text.endswith("。")


@lru_cache(maxsize=4096)
def column(text: str) -> tuple[str, int] | None:
    """The job of a column with this heading, and its rank among columns for that job."""
    if len(text) > LONGEST_LABEL:
        return None
    if known := _columns().get(_squeezed(text)) or _columns().get(_squeezed(text.partition("(")[0])):
        return known
    # A list in several languages has name_en beside nameFr. English is preferred.
    tagged = re.fullmatch(r"(.+?)(?:_([a-z]{2})|(?<=[a-z])([A-Z][a-z]))", text)
    language = (tagged[2] or tagged[3]).lower() if tagged else "id"
    known = _columns().get(_squeezed(tagged[1])) if tagged and language not in ("id", "no") else None
    return (known[0], known[1] + (100 if language == "en" else 200)) if known else None


def job(text: str) -> str | None:
    found = column(text)
    return found[0] if found else None


def label(text: str) -> Label | None:
    return _label(text) if len(text) <= LONGEST_LABEL else None


def category_of(text: str) -> str | None:
    found = label(text)
    return found.category if found else None


def kind_of(text: str) -> str | None:
    """The category that this one is played as, whether it is ours or a usual one of an author's own."""
    return category_of(text) or _kinds().get(_squeezed(text), (None,))[0]


def yes_or_no(text: str) -> bool | None:
    mark = text.casefold().rstrip(".!\ufe0f")
    if mark in _words()["marks"]["yes"] or job(text) == "interrupt":
        return True
    return False if mark in _words()["marks"]["no"] else None


def is_nothing(text: str) -> bool:
    return text.casefold() in _words()["marks"]["nothing"]


def heads_notes(text: str) -> bool:
    return _squeezed(text) in _group("notes")


def heads_meanings(text: str) -> bool:
    return _squeezed(text) in _group("meanings")


def is_about_the_deck(key: str) -> bool:
    return _squeezed(key) in _group("about")


@lru_cache(maxsize=4096)
def _label(text: str) -> Label | None:
    if _squeezed(text) in _group("plain"):
        return Label(unmistakable="card" in text.casefold() and len(text) > len("card"))
    words = re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", text.replace("(s)", "")).casefold())
    rest = [word for word in words if job(word) != "interrupt" and word not in word_list("fillers")]
    interrupt = any(job(word) == "interrupt" for word in words)
    if not rest:
        return Label(interrupt=True) if interrupt else None
    found = _categories().get(_squeezed("".join(rest)))
    if found is None:
        return None
    category, rank = found
    return Label(category, interrupt, rank < 2 or rest[-1].endswith("s") or " ".join(rest) in word_list("plurals"))


def _squeezed(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text[:LONGEST_LABEL]).casefold())).removesuffix(
        "s"
    )


@cache
def _words() -> dict[str, Any]:
    return tomllib.loads((files("decks") / "data" / "words.toml").read_text(encoding="utf-8"))


def _ranked(section: str) -> dict[str, tuple[str, int]]:
    meanings = _words()[section].items()
    return {_squeezed(word): (meaning, rank) for meaning, words in meanings for rank, word in enumerate(words)}


@cache
def _columns() -> dict[str, tuple[str, int]]:
    return _ranked("columns")


@cache
def _categories() -> dict[str, tuple[str, int]]:
    return _ranked("categories")


@cache
def _kinds() -> dict[str, tuple[str, int]]:
    return _ranked("kinds")


@cache
def _group(name: str) -> frozenset[str]:
    return frozenset(map(_squeezed, _words()["groups"][name]))
