"""A phone as its seat's microphone. The sound needs the seat's token, is limited, and goes only to the listener."""

from collections import defaultdict
from collections.abc import Callable

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from table.output.lines import words
from table.screens.web.access import AccessTokens
from table.screens.web.guard import RateLimit
from table.screens.web.joining import read_bytes

RATES = range(8_000, 96_001)
LONGEST_S = 1.5
BURST_S, SECONDS_A_SECOND, LEAST_COST_S = 5.0, 1.2, 0.04

Hear = Callable[[str, bytes, int, bool], bool]
"""Takes a seat, 16-bit sound, its rate and whether a button is held. False if the host is not listening."""


class Sound:
    def __init__(self, hear: Hear, access: AccessTokens) -> None:
        self._hear, self._access = hear, access
        self._limits: dict[str, RateLimit] = defaultdict(lambda: RateLimit(BURST_S, SECONDS_A_SECOND))

    async def take(self, request: Request) -> Response:
        grant, rate = self._access.redeem(request.headers.get("x-token", "")), request.headers.get("x-rate", "")
        if not (grant and grant.seat):
            raise HTTPException(403, words("screens.no_token"))
        if not (rate.isdecimal() and len(rate) < 7 and int(rate) in RATES):
            raise HTTPException(400, words("screens.unreadable"))
        pcm = await read_bytes(request, round(2 * int(rate) * LONGEST_S), words("screens.too_fast"))
        if not self._limits[grant.seat].spend(max(len(pcm) / 2 / int(rate), LEAST_COST_S)):
            raise HTTPException(429, words("screens.too_fast"))
        if not self._hear(grant.seat, pcm, int(rate), "x-held" in request.headers):
            raise HTTPException(409, words("screens.not_listening"))
        return Response(status_code=204)
