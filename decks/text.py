"""Where users' bytes become text: decks, scripts and deals alike."""

import codecs
import math
import re
from typing import NamedTuple

NARROW = ["utf_8", "utf_16", "utf_32", "cp1252"]
WIDE = ["utf_16", "utf_32", "utf_16_le", "utf_16_be"]
NEWLINE = re.compile("\r{1,2}\n|[\r\x85\u2028\u2029]")
ESCAPE = re.compile(
    r"(?:\x1b\[|\x9b)[0-?]*+[ -/]*+[@-~]"  # Colours, and moving the cursor.
    r"|(?:\x1b[\]PX^_]|[\x90\x98\x9d-\x9f])[^\x07\x1b\x90-\x9f\n]*+(?:\x07|\x1b\\|\x9c)"  # Titles, links and the like.
    r"|\x1b[NO][ -~]|\x1b[!-/]*+[0-~]"
)


class Decoded(NamedTuple):
    text: str
    """Every line ends in a newline alone, and terminal escapes are gone."""
    encoding: str


def decode(data: bytes) -> Decoded | None:
    """None if it is not text. Left to guess freely, the library takes "96 µm" for UTF-16, and "€" for Windows-1252."""
    from charset_normalizer import from_bytes  # A game with our own deck reads no file.

    data = data.removeprefix(codecs.BOM_UTF8)
    encodings = WIDE if data.rstrip(b"\0").count(0) > len(data) / 20 else NARROW
    readings = from_bytes(data, cp_isolation=encodings, threshold=math.inf, preemptive_behaviour=False)
    best = min(readings, key=lambda reading: reading.encoding != "utf_8", default=None)
    if best is None:
        return None
    text = ESCAPE.sub("", NEWLINE.sub("\n", str(best).replace("\ufeff", "").rstrip("\x00\x1a")))
    return Decoded(text, best.encoding)
