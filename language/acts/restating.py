"""What an utterance should have been, going by a correction: "no, I said wolf", "it was the king, not the ring"."""

from language.acts.details import PATTERNS
from language.text.sounds import similarity
from language.text.tokens import Tokens, keys

RESEMBLES = 0.55
SOUNDS_LIKE_IT = 0.5


def meant(correction: str) -> tuple[str, str]:
    """The words that were meant, and those that they replace, if the correction names them."""
    text = PATTERNS["restating"].sub("", correction.strip(), count=1)
    right, *wrong = PATTERNS["instead_of"].split(text, maxsplit=1)
    return right.strip(' "”'), "".join(wrong).strip(' .!"”')


def restated(correction: str, heard: str) -> str | None:
    """`heard`, put right. None if the correction is not about it."""
    right, wrong = meant(correction)
    said, length = Tokens(heard), len(keys(right))
    if not length:
        return None
    if not wrong and 2 * length >= len(said):
        shared = len(set(keys(right)) & set(said.keys)) / min(length, max(len(said), 1))
        return right if max(similarity(right, heard), shared) >= RESEMBLES else None
    target = wrong or right
    widths = {len(keys(target))} if wrong else {length, length + 1, max(length - 1, 1)}
    spans = [(at, at + width) for width in sorted(widths) for at in range(len(said) - width + 1)]
    start, end = max(spans, key=lambda span: similarity(said.words(*span), target), default=(0, 0))
    if start == end or similarity(said.words(start, end), target) < SOUNDS_LIKE_IT:
        return None
    return heard[: said.tokens[start].start] + right.rstrip(".!") + heard[said.tokens[end - 1].end :]
