"""The story so far, in its own sentences."""

from collections.abc import Collection, Sequence

from language.commands.utterance import keys


def recap(sentences: Sequence[str], key: Collection[int] = (), limit: int = 3) -> tuple[str, ...]:
    ranked = sorted(range(len(sentences)), key=lambda at: (at not in (0, len(sentences) - 1), at not in key, -at))
    return tuple(sentences[at] for at in sorted(ranked[:limit]))


def sentences_about(subject: str, sentences: Sequence[str], limit: int = 3) -> tuple[str, ...]:
    wanted = set(keys(subject)) - {"the", "a", "an"}
    return tuple(sentence for sentence in sentences if wanted & set(keys(sentence)))[-limit:]
