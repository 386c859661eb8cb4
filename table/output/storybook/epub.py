"""A book as EPUB 3."""

import io
import re
import uuid
import zipfile
from datetime import UTC, datetime

from table.output.printing import render
from table.output.storybook.book import Book

NOT_XML = re.compile("[\ufffe\uffff]")
FILES = {
    "META-INF/container.xml": "container.xml",
    "book/package.opf": "package.opf",
    "book/contents.xhtml": "contents.xhtml",
    "book/story.xhtml": "story.xhtml",
}


def as_epub(book: Book) -> bytes:
    identifier = uuid.uuid5(uuid.NAMESPACE_OID, ascii((book.date, book.tellers, book.spoken()[1:3])))
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", "application/epub+zip", zipfile.ZIP_STORED)  # It must be first, and as it is.
        for name, template in FILES.items():
            text = render(f"epub/{template}", book=book, identifier=identifier, now=datetime.now(UTC))
            archive.writestr(name, NOT_XML.sub("", text).encode(errors="replace"))
    return packed.getvalue()
