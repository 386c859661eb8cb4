"""The one spaCy pipeline that every reader of text shares."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from spacy.language import Language


@dataclass(frozen=True)
class English:
    nlp: Language
    """With no model, it only splits words and sentences: tags, lemmas and the parse are empty."""
    warning: str | None = None
    """Set when no model could be had: one line on how to fix that."""

    @property
    def parses(self) -> bool:
        return self.nlp.has_pipe("parser")


@cache
def load_english() -> English:
    import spacy

    import models

    try:
        folder = models.spacy_english()
    except models.ModelError as error:
        return simple_english(f"{error} Until then, a simpler matcher listens for the cards.")
    try:
        # Names come from the table, so the entity recogniser would only cost time.
        return English(_with_our_words(spacy.load(folder, exclude=["ner", "senter"])))
    except (OSError, ValueError, KeyError):
        return simple_english(
            f"The English model in {folder} is damaged: delete that folder to have it fetched again. "
            "Until then, a simpler matcher listens for the cards."
        )


def simple_english(warning: str) -> English:
    """English with no model."""
    import spacy

    nlp = spacy.blank("en")
    nlp.add_pipe("sentencizer")
    return English(_with_our_words(nlp), warning)


def _with_our_words(nlp: Language) -> Language:
    from language.text.splitting import Splitter

    nlp.tokenizer = Splitter(nlp)
    return nlp
