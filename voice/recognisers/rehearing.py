"""Listening again for a word that a player says was spoken: "dragon" may have been written as "driver"."""

from collections.abc import Callable

from voice.audio.samples import Samples
from voice.audio.signals import Expectation
from voice.recognisers.interface import Recogniser
from voice.recognisers.phrases import bare

MOST_RIVALS = 6
NOT_ALIKE_AT_ALL = 0.2


def with_word(
    recogniser: Recogniser, sound: Callable[[], Samples], text: str, expected: Expectation, word: str
) -> str | None:
    """The word is tried in place of whatever sounds most like it."""
    said = text.split()
    spans = [(at, end) for at in range(len(said)) for end in (at + 1, at + 2) if end <= len(said)]
    alike = {span: expected.similarity(bare(" ".join(said[slice(*span)])), word) for span in spans}
    rivals = []
    for start, end in sorted(alike, key=lambda span: -alike[span])[:MOST_RIVALS]:
        if alike[start, end] >= NOT_ALIKE_AT_ALL:
            stop = said[end - 1][len(said[end - 1].rstrip(".,;:!?")) :]
            rivals.append(" ".join([*said[:start], word + stop, *said[end:]]))
    return recogniser.rehear(sound(), text, rivals) if rivals else None
