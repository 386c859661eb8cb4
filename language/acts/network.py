"""The learned reader: a sentence encoder, fine-tuned by `scripts/reader` to tell acts and point at their details."""

import json
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from language.acts.inventory import DETAILS, SITUATIONS
from language.locales import FOLDER
from language.text.encoder import open_model
from language.text.tokens import Tokens, keys

WEIGHTS = FOLDER / "reader"
LONGEST = 64
"""Word pieces. What an utterance is for shows well before that."""
LONGEST_NAME = 4
UNMARKED, ON_A_CARD, SEATED = range(3)


@dataclass(frozen=True)
class Reading:
    chances: Mapping[str, float]
    """For each act that makes sense in the situation."""
    details: tuple[tuple[str, str], ...]
    """Each one's kind and words, in spoken order."""


def spellings(cards: Collection[str], players: Collection[str]) -> dict[str, int]:
    """How the table's names are marked for the reader, so that it need not know any deck or any player."""
    marked = {"".join(keys(card)) + ending: ON_A_CARD for card in cards for ending in ("", "s")}
    return marked | {word + ending: SEATED for player in players for word in keys(player) for ending in ("", "s")}


def marked_spans(said: Tokens, names: Mapping[str, int]) -> Iterator[tuple[int, int, int]]:
    for start, first in enumerate(said.tokens):
        for end in range(start + 1, min(start + LONGEST_NAME, len(said)) + 1):
            if mark := names.get("".join(said.keys[start:end])):
                yield first.start, said.tokens[end - 1].end, mark


def encode(tokenizer: Any, text: str, names: Mapping[str, int]) -> tuple[list[int], list[int], list[tuple[int, int]]]:
    """The word pieces, their marks, and where each stands in the text."""
    pieces, spans = tokenizer.encode(text.replace("’", "'")), list(marked_spans(Tokens(text), names))
    marks = [
        max((mark for a, b, mark in spans if a <= start < end <= b), default=UNMARKED) for start, end in pieces.offsets
    ]
    return pieces.ids, marks, pieces.offsets


class Network:
    def __init__(self) -> None:
        self._session, self._tokenizer = open_model(WEIGHTS, LONGEST)
        self.labels: dict[str, list[str]] = json.loads((WEIGHTS / "labels.json").read_text("utf-8"))
        """The acts and the situations that it was trained on."""

    def read(self, text: str, situation: str, names: Mapping[str, int]) -> Reading:
        import numpy as np

        ids, marks, offsets = encode(self._tokenizer, text, names)
        inputs = {"ids": [ids], "marks": [marks], "situation": [self.labels["situations"].index(situation)]}
        acts, tags = self._session.run(None, {name: np.array(value, np.int64) for name, value in inputs.items()})
        scores = dict(zip(self.labels["acts"], acts[0], strict=True))
        possible = [act for act in SITUATIONS[situation] if act in scores]
        weights = np.exp([scores[act] - acts.max() for act in possible], dtype=np.float64)
        chances = dict(zip(possible, (weights / weights.sum()).tolist(), strict=True))
        return Reading(chances, tuple(_details(text, offsets, tags[0].argmax(axis=1).tolist())))


def _details(text: str, offsets: list[tuple[int, int]], tags: list[int]) -> Iterator[tuple[str, str]]:
    """Tag 0 is no detail. Each kind has two more: one for its first word, and one for the rest."""
    by_start = {start: tag for (start, end), tag in zip(offsets, tags, strict=True) if end > start}
    said, kind, first = Tokens(text), "", 0
    for at, tag in enumerate([*(by_start.get(token.start, 0) for token in said.tokens), 0]):
        here = DETAILS[(tag - 1) // 2] if tag else ""
        hyphened = 0 < at < len(said) and text[said.tokens[at - 1].end : said.tokens[at].start] in ("-", ".")
        if here != kind or (tag % 2 and not hyphened):
            if kind:
                yield kind, said.words(first, at)
            kind, first = here, at


@cache
def load_network() -> Network | None:
    """None if its files are missing or damaged."""
    try:
        return Network()
    except Exception:  # onnxruntime and tokenizers raise nothing narrower.
        return None
