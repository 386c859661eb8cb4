"""What Whisper writes that nobody said."""

import re

from voice.locales import ENGLISH
from voice.recognisers.phrases import bare

NOT_WORDS = re.compile(r"\[[^\]]*\]?|\([^)]*\)?|\*[^*]*\*|[♪♫\ufffd]")
LAUGHTER, HESITATION, SUBTITLES = (re.compile(ENGLISH["whisper"][k]) for k in ("laughter", "hesitation", "subtitles"))
DOUBTFUL = 0.5
LOOP = re.compile(r"(?<!\S)((?:\S+ ){1,8}?)\1{4,}", re.IGNORECASE)
ONLY_A_LOOP = re.compile(r"((?:\S+ ){3,8}?)\1{2,}")


def without_inventions(text: str, no_speech: float) -> str:
    text = LOOP.sub(r"\1\1", " ".join(NOT_WORDS.sub(" ", text).split()) + " ").strip()
    words = bare(text)
    if ONLY_A_LOOP.fullmatch(f"{words} ") or all(LAUGHTER.fullmatch(word) for word in words.split()):
        return ""
    return "" if no_speech > DOUBTFUL and SUBTITLES.fullmatch(words) else text


def said_once(text: str, other_reading: str) -> str:
    """On a short window, Whisper small may write a phrase twice. It is believed if another reading is about as long."""
    words = text.split()
    first, second = (" ".join(part) for part in (words[: len(words) // 2], words[len(words) // 2 :]))
    return first if bare(first) == bare(second) and len(other_reading) < 0.8 * len(text) else text
