"""Bad input, and making other people's text safe to show."""

import os
import re
from typing import TextIO

CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]+")


class TableError(Exception):
    """Bad input. The message is one line that says what to do."""


def plain(text: str) -> str:
    """One line of text, with nothing in it that a terminal would obey."""
    from decks.text import ESCAPE  # "--help" need not wait for the decks to load.

    return " ".join(CONTROLS.sub(" ", ESCAPE.sub("", text)).split())


def discard_output(stream: TextIO) -> None:
    """A stream can take no more. What it still holds goes nowhere, so that its last flush does not fail too."""
    with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), stream.fileno())
