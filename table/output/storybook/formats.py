"""A book as HTML or Markdown. In both, whatever a player said stays text."""

import html
import re
from collections.abc import Iterator

from table.basics.errors import plain
from table.output.printing import render
from table.output.storybook.book import Book, Chapter

# Markdown's own marks; what starts a list or a rule; and what many viewers turn into a link, an emoji or a formula.
MARKUP = re.compile(r"[\\`*_\[\]#|~${}^@]|^[-+=]|(?<=\w):(?=\S)|:(?=\w)|(?<=www)\.", re.IGNORECASE)


def as_html(book: Book) -> str:
    return render("book.html", book=book) + "\n"


def as_markdown(book: Book) -> str:
    blocks = [f"# {_text(book.title)}", f"*{_text(', '.join(filter(None, (book.byline, book.date))))}*"]
    for chapter in book.chapters:
        blocks += _chapter(chapter)
    blocks += ["---", book.ending and f"**{_text(book.ending)}**", f"*{book.last_words}*", _text(book.result)]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _chapter(chapter: Chapter) -> Iterator[str]:
    if chapter.heading:
        yield f"## {_text(chapter.heading)}"
    speaking = None
    for paragraph in chapter.paragraphs:
        teller = f"{paragraph.teller}, {paragraph.part}" if paragraph.part else paragraph.teller
        yield ("" if teller == speaking else f"**{_text(teller)}:** ") + _text(paragraph.text)
        speaking = teller
        if paragraph.notes:
            yield "> " + " · ".join(f"{_text(note.name)} ({_text(note.caption)})" for note in paragraph.notes)


def _text(words: str) -> str:
    escaped = MARKUP.sub(lambda mark: "\\" + mark[0], html.escape(plain(words), quote=False))
    return re.sub(r"^(\d+)([.)])", r"\1\\\2", escaped)
