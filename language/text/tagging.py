"""spaCy's reading of a text as a row of words, with its punctuation hung on them. Here "don't" is "do" and "not"."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from language.locales import load
from language.text.tokens import plain_letters

if TYPE_CHECKING:
    from spacy.tokens import Doc, Token

CONTRACTIONS: dict[str, str] = dict(load("text")["contractions"])
PLAIN_MARKS = str.maketrans("’‘“”–—", "''\"\"——")


@dataclass
class TaggedWord:
    token: Token
    text: str
    """In lower case, with no accents, and with a contraction spelt out."""
    start: int
    end: int
    pause: str
    """The punctuation before it."""
    tag: str
    relation: str
    """Its part in the parse. This and the tag are empty when there is no model."""
    quoted: bool
    bracketed: bool

    @property
    def capital(self) -> bool:
        return self.token.text[0].isupper()


def plain_marks(text: str) -> str:
    """Straight quotation marks, which spaCy knows best, and dashes that it can split at. No letter moves."""
    return text.translate(PLAIN_MARKS).replace(",--", ", —")


def spelling(token: Token) -> str:
    text = plain_letters(plain_marks(token.text))
    text = text.rstrip(".") or text  # "Mr." is spoken as "mr".
    return CONTRACTIONS.get(text, text)


def tagged_words(doc: Doc, is_filler: Callable[[Token], bool] = lambda _: False) -> Iterator[TaggedWord]:
    """Fillers go with their commas, so that "an old, um, woman" is an old woman."""
    pause, quoted, bracketed, hesitated = "", False, False, False
    for token in doc:
        text = spelling(token)
        if is_filler(token):
            pause, hesitated = pause.replace(",", ""), True
        elif any(map(str.isalnum, text)):
            end = token.idx + len(token)
            yield TaggedWord(token, text, token.idx, end, pause, token.tag_, token.dep_, quoted, bracketed)
            pause, hesitated = "", False
        elif text in ('"', "'"):
            quoted = _opens_quotation(token, quoted)
            pause += '"' if text == '"' or token.tag_ != "POS" else ""
        elif not (token.is_space or (token.text == "-" and not token.whitespace_) or (hesitated and text == ",")):
            bracketed = text in "([" or (bracketed and text not in ")]")
            pause += text


def _opens_quotation(token: Token, quoted: bool) -> bool:
    if token.i == 0:
        return True
    spaced_before = bool(token.nbor(-1).whitespace_)
    return spaced_before if spaced_before != bool(token.whitespace_) else not quoted
