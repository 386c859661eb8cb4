"""Joining: the shared code lists the seats, and takes one that is free."""

from collections import defaultdict

from pydantic import ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response

from table.output.lines import words
from table.screens.web.guard import Allowance
from table.screens.web.messages import LONGEST_MESSAGE, TOO_LONG, UNREADABLE, Knock
from table.screens.web.room import Room

GUESS_EVERY_S = 10


class Door:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._guesses: dict[str, Allowance] = defaultdict(lambda: Allowance(8, 1 / GUESS_EVERY_S))
        self._everyones_guesses = Allowance(60, 5 / GUESS_EVERY_S)
        self._tokens = Allowance(40, 1)

    async def seats(self, request: Request) -> Response:
        await self._admit(request)
        return JSONResponse({"seats": self._room.seating()})

    async def sit(self, request: Request) -> Response:
        """With no seat named, the token is for a screen that shows the table."""
        seat = (await self._admit(request)).seat
        states = {entry["name"]: entry["state"] for entry in self._room.seating()}
        if seat is not None and seat not in states:
            raise HTTPException(404, words("screens.no_such_seat"))
        if seat is not None and states[seat] != "free":
            raise HTTPException(409, words("screens.seat_taken", seat=seat))
        if not self._tokens.spend():
            raise HTTPException(429, words("screens.too_many_joining"))
        token = self._room.keys.issue(seat)
        self._room.stir()
        return JSONResponse({"token": token}, headers={"cache-control": "no-store"})

    async def _admit(self, request: Request) -> Knock:
        knock = await knock_of(request)
        allowances = (self._guesses[request.client.host if request.client else ""], self._everyones_guesses)
        if not all(allowance.is_left() for allowance in allowances):
            raise HTTPException(429, words("screens.too_many_guesses", seconds=GUESS_EVERY_S))
        if not self._room.keys.fits(knock.code):
            for allowance in allowances:
                allowance.spend()
            raise HTTPException(403, words("screens.wrong_code"))
        return knock


async def knock_of(request: Request) -> Knock:
    body = b""
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > LONGEST_MESSAGE:
                raise HTTPException(413, TOO_LONG)
        return Knock.model_validate_json(body)
    except (ValidationError, ClientDisconnect):
        raise HTTPException(400, UNREADABLE) from None
