"""A game as a book worth keeping. Each game makes its own `Book`, in `table/GAME/book.py`."""

from table.storybook.book import Book, Chapter, Note, Paragraph, as_sentence, listed
from table.storybook.formats import as_html, as_markdown

__all__ = ["Book", "Chapter", "Note", "Paragraph", "as_html", "as_markdown", "as_sentence", "listed"]
