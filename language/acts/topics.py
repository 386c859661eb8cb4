"""Which of a game's topics a question about the rules is on."""

from collections.abc import Mapping, Sequence

from rapidfuzz import fuzz

from language.text.encoder import load_encoder

ON_THE_TOPIC = 0.45


def topic_of(question: str, topics: Mapping[str, Sequence[str]]) -> str | None:
    """`topics` has a few ways of asking about each."""
    encoder = load_encoder()

    def likeness(asked: str) -> float:
        if encoder:
            return encoder.likeness(question.lower(), asked)
        return fuzz.token_sort_ratio(question.lower(), asked) / 100 - 0.15

    best, topic = max(((likeness(asked), topic) for topic, ways in topics.items() for asked in ways), default=(0, ""))
    return topic if best >= ON_THE_TOPIC else None
