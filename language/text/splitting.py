"""Our words as spaCy's tokens. Its model learned "don't" as "do" and "n't", and each mark as a token."""

import re
from collections.abc import Iterator

from spacy.attrs import NORM, ORTH
from spacy.language import Language
from spacy.tokens import Doc

from language.locales import load
from language.text.tokens import ELISIONS, TITLES, WORD, clitic_apart

MARK = re.compile(r"\.{2,}|-+|\s+|.")
Piece = tuple[str, str]
"""As it is written, and the standard spelling, if spaCy knows another."""


class Splitter:
    """Stands in for a pipeline's tokenizer."""

    def __init__(self, nlp: Language) -> None:
        self._vocab = nlp.vocab
        never_split = load("text")["never_split"].split()
        self._known: dict[str, list[Piece]] = {
            word: [(piece[ORTH], piece.get(NORM, "")) for piece in pieces]
            for word, pieces in nlp.Defaults.tokenizer_exceptions.items()
            if word not in never_split
        }

    def __call__(self, text: str) -> Doc:
        pieces: list[Piece] = []
        spaces: list[bool] = []
        for written, norm in self._pieces(text):
            if written[0] == " " and pieces:
                spaces[-1], written = True, written[1:]
            if written:
                pieces.append((written, norm))
                spaces.append(False)
        doc = Doc(self._vocab, [written for written, _ in pieces], spaces)
        for at, (_, norm) in enumerate(pieces):
            if norm:
                doc[at].norm_ = norm
        return doc

    def _pieces(self, text: str) -> Iterator[Piece]:
        at = 0
        for found in WORD.finditer(text):
            start, end = found.span()
            start -= found[0].lower() in ELISIONS and text.endswith("'", at, start)
            end += found[0].lower() in TITLES and text.startswith(".", end)
            yield from ((mark, "") for mark in MARK.findall(text, at, start))
            word, at = text[start:end], end
            yield from self._known.get(word) or ((piece, "") for piece in clitic_apart(word))
        yield from ((mark, "") for mark in MARK.findall(text, at))
