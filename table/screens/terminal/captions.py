"""Captions as lines of text."""

import re

from rich.text import Text

from table.basics.errors import plain
from table.output.categories import COLOURS
from table.output.scene import Caption

SPEAKERS = {"heard": "Heard", "typed": "Typed", "host": "Host", "bright": "Bright side", "chime": "Chime"}
STYLES = {"host": "cyan", "bright": "magenta", "chime": "dim"}


def speaker(caption: Caption) -> str:
    return plain(caption.who or "") if caption.who and caption.kind in ("heard", "typed") else SPEAKERS[caption.kind]


def styled(caption: Caption) -> Text:
    words = Text(plain(caption.text))
    for mark in caption.marks:
        if plain(mark.words):
            pattern = rf"(?i)(?<!\w){re.escape(plain(mark.words))}(?!\w)"
            words.highlight_regex(pattern, f"underline {COLOURS.get(mark.category, '')}")
    return Text.assemble((f"{speaker(caption)}: ", "bold"), words, style=STYLES.get(caption.kind, ""))
