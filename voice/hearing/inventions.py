"""What Whisper writes that nobody said."""

import re

from voice.hearing.phrases import bare

NOT_WORDS = re.compile(r"\[[^\]]*\]?|\([^)]*\)?|\*[^*]*\*|[♪♫\ufffd]")
LAUGHTER = re.compile(r"(a?(h+[aeiou]+h?){2,}|ha+h?|heh|hee|laugh(s|ter)|cough(s|ing)?|ahem|applause)")
HESITATION = re.compile(r"h*m+|u+[hm]+|e+r+m*|a+h+")
SUBTITLES = re.compile(
    r"you|thank you( very much)?|thanks( for watching)?|thank you for watching|bye( bye)?|music|so|the"
)
"""It learnt these from videos, and writes them for any sound at all."""
DOUBTFUL = 0.5
LOOP = re.compile(r"(?<!\S)((?:\S+ ){1,8}?)\1{4,}", re.IGNORECASE)


def without_inventions(text: str, no_speech: float) -> str:
    text = LOOP.sub(r"\1\1", " ".join(NOT_WORDS.sub(" ", text).split()) + " ").strip()
    words = bare(text)
    if all(LAUGHTER.fullmatch(word) for word in words.split()):
        return ""
    return "" if no_speech > DOUBTFUL and SUBTITLES.fullmatch(words) else text
