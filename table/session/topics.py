"""Short answers to questions about the rules. Each game has its own, in `topics.toml`."""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from language.acts import topic_of
from language.remarks import word_asked_about


@dataclass(frozen=True)
class Topic:
    asked: Sequence[str] = ()
    """A few of the ways to ask. The question nearest in meaning decides the topic."""
    answer: str = ""
    intent: str = ""
    """A request that answers it from the state of play."""


@cache
def topics(game: str) -> dict[str, Topic]:
    source = files("table") / "games" / game / "topics.toml"
    entries = tomllib.loads(source.read_text("utf-8")) if source.is_file() else {}
    return {name: Topic(**entry) for name, entry in entries.items()}


def topic_asked(game: str | None, question: str) -> Topic:
    """A word that no topic uses is on none of them, however like a question about the rules it sounds."""
    known = topics(game) if game else {}
    if word := word_asked_about(question):
        known = {name: one for name, one in known.items() if word in " ".join((*one.asked, one.answer)).lower()}
    name = topic_of(question, {name: topic.asked for name, topic in known.items()})
    return known[name] if name else Topic()
