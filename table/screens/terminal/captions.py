"""Captions as lines of text."""

import re

from rich.text import Text

from table.basics.errors import plain
from table.output.categories import COLOURS
from table.output.lines import words
from table.output.scene import Caption

STYLES = {"host": "cyan", "bright": "magenta", "chime": "dim"}


def speaker(caption: Caption) -> str:
    who = caption.who if caption.kind in ("heard", "typed") else None
    return plain(who) if who else words(f"screens.{caption.kind}")


def styled(caption: Caption) -> Text:
    text = Text(plain(caption.text))
    for mark in caption.marks:
        if plain(mark.words):
            pattern = rf"(?i)(?<!\w){re.escape(plain(mark.words))}(?!\w)"
            text.highlight_regex(pattern, f"underline {COLOURS.get(mark.category, '')}")
    return Text.assemble((f"{speaker(caption)}: ", "bold"), text, style=STYLES.get(caption.kind, ""))
