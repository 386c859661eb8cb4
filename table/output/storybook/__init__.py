"""A game as a book worth keeping. Each game makes its own `Book`, in `table/games/GAME/book.py`."""

from table.output.lines import listed
from table.output.storybook.book import Book, Chapter, Note, Paragraph, as_sentence
from table.output.storybook.formats import as_html, as_markdown

__all__ = ["Book", "Chapter", "Note", "Paragraph", "as_html", "as_markdown", "as_sentence", "listed"]
