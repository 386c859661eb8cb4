"""Text as words, with what its punctuation says about each. It alone decides where words are, with no model."""

import re
import unicodedata
from dataclasses import dataclass, replace
from enum import IntEnum

from language.locales import load

WORD = re.compile(r"(?:[^\W_]|[\u0300-\u036f])+(?:['’ʼ][^\W_]+)*|&")
OPENING_QUOTE = re.compile(r"""(?:^|[\s,:;(—-])["'][\s.…]{0,3}$|[“‘«]""")
CLOSING_QUOTE = re.compile(r"""^[^\s"']*"|^[.,!?;…—-]+'|[”»]|[.,!?;…]’""")
ELISIONS = frozenset(load("text")["elisions"].split())
TITLES = frozenset(load("text")["titles"].split())
CLITIC = re.compile(rf"(?i)(?=['’ʼ](?:{'|'.join(load('text')['clitics'].split())})$)")
AMPERSAND: str = load("text")["ampersand"]
NO_APOSTROPHES = str.maketrans("", "", "'’ʼ")


class Gap(IntEnum):
    NONE = 0
    COMMA = 1
    STOP = 2


@dataclass(frozen=True)
class Token:
    key: str
    """Lower case, without accents or apostrophes."""
    start: int
    end: int
    gap: Gap
    """The punctuation before it."""
    quoted: bool


class Tokens:
    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens = _tokens(text)
        self.keys = tuple(token.key for token in self.tokens)

    def __len__(self) -> int:
        return len(self.keys)

    def key(self, at: int) -> str:
        return self.keys[at] if 0 <= at < len(self.keys) else ""

    def gap(self, at: int) -> Gap:
        """The punctuation before word `at`. Both ends of the utterance count as full stops."""
        return self.tokens[at].gap if 0 < at < len(self.keys) else Gap.STOP

    def between(self, at: int) -> str:
        """What is written before word `at`, back to the word before."""
        start = self.tokens[at - 1].end if 0 < at <= len(self) else 0
        return self.text[start : self.tokens[at].start if at < len(self) else None]

    def widest_gap(self, start: int, end: int) -> Gap:
        return max((self.gap(at) for at in range(start + 1, end)), default=Gap.NONE)

    def sentence_end(self, start: int) -> int:
        return next((at for at in range(start + 1, len(self)) if self.gap(at) is Gap.STOP), len(self))

    def words(self, start: int, end: int) -> str:
        """These words as written, without the punctuation around them."""
        return self.text[self.tokens[start].start : self.tokens[end - 1].end] if start < end else ""

    def passage(self, start: int, end: int) -> str:
        """These words as written, with their own punctuation."""
        return self.text[self._cut(start) : self._cut(end)].strip()

    def position(self, at: int) -> int:
        """Which whitespace-separated word holds word `at`."""
        return len(self.text[: self.tokens[at].start + 1].split()) - 1

    def _cut(self, at: int) -> int:
        if at <= 0 or at >= len(self):
            return 0 if at <= 0 else len(self.text)
        before, after = self.tokens[at - 1].end, self.tokens[at].start
        return max(self.text.rfind(" ", before, after), 0) or after


def plain_letters(text: str) -> str:
    """Lower case, without accents."""
    if text.isascii():
        return text.lower()
    return "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))


def fold(text: str) -> str:
    """The same, without apostrophes either."""
    return plain_letters(text).translate(NO_APOSTROPHES)


def clitic_apart(word: str) -> list[str]:
    """The two halves of "King's", or any other word whole."""
    return [piece for piece in CLITIC.split(word) if piece]


def keys(text: str) -> tuple[str, ...]:
    return tuple(_key(word) for word in WORD.findall(text))


def _key(word: str) -> str:
    return AMPERSAND if word == "&" else fold(word)


def _tokens(text: str) -> tuple[Token, ...]:
    tokens: list[Token] = []
    quoted = False
    last_quote = 0
    for found in [*WORD.finditer(text), None]:
        between = text[tokens[-1].end if tokens else 0 : found.start() if found else len(text)]
        key = _key(found.group()) if found else ""
        if between != " ":
            if tokens and (CLOSING_QUOTE.search(between) or (quoted and between[:1] in "'’")):
                # The speech may have begun in an earlier utterance.
                tokens[last_quote:] = [replace(token, quoted=True) for token in tokens[last_quote:]]
                quoted, last_quote = False, len(tokens)
            if found and key not in ELISIONS and OPENING_QUOTE.search(between if not tokens else f"x{between}"):
                quoted, last_quote = True, len(tokens)
        if found:
            gap = Gap.NONE if tokens and tokens[-1].key in TITLES else _gap(between)
            tokens.append(Token(key, found.start(), found.end(), gap, quoted))
    return tuple(tokens)


def _gap(between: str) -> Gap:
    if between in (" ", "-"):
        return Gap.NONE
    if re.search(r"[!?\n]|(?<!\.)\.(?!\.)", between):
        return Gap.STOP
    return Gap.COMMA if re.search(r"[,;:…—–./-]", between) else Gap.NONE
