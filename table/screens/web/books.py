"""The storybooks' routes. They are open to the host's own computer, and to any device that has been let in."""

from typing import Any, Literal, Protocol

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from table.basics.errors import TableError
from table.output.lines import words
from table.screens.web.access import AccessTokens
from table.screens.web.connections import is_at_host
from table.screens.web.guard import RateLimit
from table.screens.web.joining import read_body
from table.screens.web.messages import Message, Text
from table.storage.book_notes import Edit

TYPES = {".html": "text/html", ".md": "text/markdown", ".epub": "application/epub+zip"}


class Shelf(Protocol):
    def books(self) -> list[dict[str, str]]: ...
    def pages(self, id: str) -> dict[str, Any]: ...
    def edit(self, id: str, edit: Edit | None) -> None: ...
    def file(self, id: str, suffix: str) -> str | bytes: ...


class BookRequest(Message):
    """With no book, it asks for the list."""

    token: Text = ""
    book: Text = ""
    edit: Edit | None = None
    undo: bool = False
    suffix: Literal[".html", ".md", ".epub"] | None = None


class Books:
    def __init__(self, shelf: Shelf, access: AccessTokens) -> None:
        self._shelf, self._access = shelf, access
        self._limit = RateLimit(40, 4)

    async def answer(self, request: Request) -> Response:
        asked = await read_body(request, BookRequest)
        if not (is_at_host(request) or self._access.redeem(asked.token)):
            raise HTTPException(403, words("screens.no_token"))
        if not self._limit.spend():
            raise HTTPException(429, words("screens.too_fast"))
        try:
            return await run_in_threadpool(self._respond, asked)
        except TableError as error:
            raise HTTPException(409, str(error)) from None

    def _respond(self, asked: BookRequest) -> Response:
        if not asked.book:
            return JSONResponse({"books": self._shelf.books()})
        if asked.suffix:
            return Response(self._shelf.file(asked.book, asked.suffix), media_type=TYPES[asked.suffix])
        if asked.edit or asked.undo:
            self._shelf.edit(asked.book, asked.edit)
        return JSONResponse(self._shelf.pages(asked.book))
