"""Bad input, and making other people's text safe to show."""

import re

from decks.text import ESCAPE

CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]+")


class TableError(Exception):
    """Bad input. The message is one line that says what to do."""


def plain(text: str) -> str:
    """One line of text, with nothing in it that a terminal would obey."""
    return " ".join(CONTROLS.sub(" ", ESCAPE.sub("", text)).split())
