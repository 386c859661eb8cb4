"""Markdown's marks within a line, which are no part of a card's name."""

import re
from functools import cache
from typing import TYPE_CHECKING

from decks.limits import MAX_ENDING

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

MARKED = re.compile(r"\*[^*]++\*|_[^_]++_|`[^`]++`|\]\(")


def unmarked(text: str) -> tuple[str, str]:
    """The words alone, and those of them that open the line in bold."""
    if len(text) > 2 * MAX_ENDING or not MARKED.search(text):
        return text, ""
    tokens = [token for token in _parser().parseInline(text)[0].children or () if token.type != "text" or token.content]
    kinds = [token.type for token in tokens]
    shown = ["" if token.type == "image" else token.content for token in tokens]
    bold = shown[: kinds.index("strong_close")] if "strong_open" in kinds[:2] and not shown[0] else []
    return "".join(shown).strip(), "".join(bold).strip()


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark", {"html": False})
