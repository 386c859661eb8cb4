"""Joining: the shared code lists the seats, and takes one that is free."""

from collections import defaultdict
from typing import TypeVar

from pydantic import ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response

from table.output.lines import words
from table.screens.web.guard import RateLimit
from table.screens.web.messages import LONGEST_MESSAGE, TOO_LONG, UNREADABLE, JoinRequest, Message
from table.screens.web.viewers import Viewers

GUESS_EVERY_S = 10
M = TypeVar("M", bound=Message)


class Joining:
    def __init__(self, viewers: Viewers) -> None:
        self._viewers = viewers
        self._guesses: dict[str, RateLimit] = defaultdict(lambda: RateLimit(8, 1 / GUESS_EVERY_S))
        self._everyones_guesses = RateLimit(60, 5 / GUESS_EVERY_S)
        self._tokens = RateLimit(40, 1)

    async def seats(self, request: Request) -> Response:
        await self._admit(request)
        return JSONResponse({"seats": self._viewers.seating()})

    async def sit(self, request: Request) -> Response:
        """With no seat named, the token is for a screen that shows the table."""
        seat = (await self._admit(request)).seat
        states = {entry["name"]: entry["state"] for entry in self._viewers.seating()}
        if seat is not None and seat not in states:
            raise HTTPException(404, words("screens.no_such_seat"))
        if seat is not None and states[seat] != "free":
            raise HTTPException(409, words("screens.seat_taken", seat=seat))
        if not self._tokens.spend():
            raise HTTPException(429, words("screens.too_many_joining"))
        token = self._viewers.access.issue(seat)
        self._viewers.notify()
        return JSONResponse({"token": token}, headers={"cache-control": "no-store"})

    async def _admit(self, request: Request) -> JoinRequest:
        asked = await read_body(request, JoinRequest)
        limits = (self._guesses[request.client.host if request.client else ""], self._everyones_guesses)
        if not all(limit.is_left() for limit in limits):
            raise HTTPException(429, words("screens.too_many_guesses", seconds=GUESS_EVERY_S))
        if not self._viewers.access.is_code(asked.code):
            for limit in limits:
                limit.spend()
            raise HTTPException(403, words("screens.wrong_code"))
        return asked


async def read_bytes(request: Request, most: int, too_long: str) -> bytes:
    body = b""
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > most:
                raise HTTPException(413, too_long)
    except ClientDisconnect:
        raise HTTPException(400, UNREADABLE) from None
    return body


async def read_body(request: Request, kind: type[M]) -> M:
    try:
        return kind.model_validate_json(await read_bytes(request, LONGEST_MESSAGE, TOO_LONG))
    except ValidationError:
        raise HTTPException(400, UNREADABLE) from None
