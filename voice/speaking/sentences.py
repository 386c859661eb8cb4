"""A line of text as the sentences that a speech engine is given, with nothing in them that it would obey."""

import re
import textwrap
import unicodedata

from voice.locales import ENGLISH

# Windows reads <...> as XML, eSpeak and Piper read [[...]] as phonemes, and macOS as commands.
MARKUP = re.compile(r"[<>\[\]{}\\*_`|^~]")
NOT_A_TITLE = "".join(rf"(?<!\b{title})" for title in ENGLISH["speaking"]["titles"])
SENTENCE_END = re.compile(NOT_A_TITLE + r"([.!?…]+[\"”’')]*) ")
CLAUSE_END = re.compile(r"(?<=[,;:—]) ")
LONGEST = 140  # Letters. A longer piece is slow to start, and tiresome to hear again after a cough.


def sentences(text: str) -> tuple[str, ...]:
    printable = "".join(" " if unicodedata.category(letter).startswith("C") else letter for letter in text)
    line = " ".join(MARKUP.sub(" ", printable).split())
    whole = SENTENCE_END.sub("\\1\n", line).splitlines()
    return tuple(piece for sentence in whole for piece in _pieces(sentence) if any(map(str.isalnum, piece)))


def _pieces(sentence: str) -> list[str]:
    pieces: list[str] = []
    for clause in CLAUSE_END.split(sentence):
        if pieces and len(pieces[-1]) + len(clause) < LONGEST:
            pieces[-1] += f" {clause}"
        else:
            pieces += textwrap.wrap(clause, LONGEST)
    return pieces
