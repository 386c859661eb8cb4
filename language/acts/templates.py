"""The little language in which phrasings are written.

(a|b)        one of these              {card} {player} {number}   a name or number
[a|b]        one of these, or nothing  {text} {text:3}            any words, or at most three
<rule>       a shared piece            {level=off}                no words: it only fills a slot
                                           {_} {_:3}                  words that are thrown away
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from language.text.tokens import keys

PIECE = re.compile(r"[()\[\]|]|\{[^{}]*\}|<\w+>|[^\s()\[\]|{}<>]+|\S")
CLOSERS = {"(": ")", "[": "]"}


@dataclass(frozen=True)
class Slot:
    name: str
    longest: int | None = None


@dataclass(frozen=True)
class Fixed:
    name: str
    value: str


@dataclass(frozen=True)
class Either:
    options: tuple["Template", ...]


Template = tuple[str | Slot | Fixed | Either, ...]


def parse(text: str, rules: Mapping[str, str]) -> Template:
    pieces = PIECE.findall(text)[::-1]
    options = _options(pieces, rules)
    if pieces:
        raise ValueError(f'The phrasing "{text}" has a stray "{pieces[-1]}".')
    return options[0] if len(options) == 1 else (Either(options),)


def _options(pieces: list[str], rules: Mapping[str, str]) -> tuple[Template, ...]:
    options: list[Template] = [()]
    while pieces and pieces[-1] not in CLOSERS.values():
        piece = pieces.pop()
        if piece == "|":
            options.append(())
        elif piece in CLOSERS:
            inner = _options(pieces, rules)
            if not pieces or pieces.pop() != CLOSERS[piece]:
                raise ValueError(f'A phrasing opens "{piece}" and does not close it.')
            options[-1] += (Either((*inner, ()) if piece == "[" else inner),)
        elif piece.startswith("<"):
            options[-1] += parse(rules[piece[1:-1]], rules)
        elif piece.startswith("{"):
            options[-1] += (_slot(piece[1:-1]),)
        else:
            options[-1] += keys(piece)
    return tuple(options)


def _slot(text: str) -> Slot | Fixed:
    if "=" in text:
        return Fixed(*text.split("=", 1))
    name, _, longest = text.partition(":")
    return Slot(name, int(longest) if longest else None)


def openings(template: Template) -> set[str | Slot | None]:
    """The words and slots that a template can begin with, and None if it can be empty."""
    found: set[str | Slot | None] = set()
    for piece in template:
        if isinstance(piece, str | Slot):
            return found | {piece}
        if isinstance(piece, Either):
            inner = set().union(*map(openings, piece.options))
            found |= inner - {None}
            if None not in inner:
                return found
    return found | {None}


def vocabulary(template: Template) -> set[str]:
    words = {piece for piece in template if isinstance(piece, str)}
    inner = (option for piece in template if isinstance(piece, Either) for option in piece.options)
    return words.union(*map(vocabulary, inner))
