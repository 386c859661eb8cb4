"""What every request must pass: it names this machine, comes from our own pages, and does not come too often."""

import time
from collections.abc import Callable, Collection
from dataclasses import dataclass, field

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from table.output.lines import words


@dataclass
class RateLimit:
    """A burst of so many, and then so many a second."""

    burst: float
    per_second: float
    clock: Callable[[], float] = time.monotonic
    _spent: float = field(default=0.0, init=False)
    _when: float = field(default=0.0, init=False)

    def is_left(self, cost: float = 1) -> bool:
        now = self.clock()
        self._spent = max(0.0, self._spent - (now - self._when) * self.per_second)
        self._when = now
        return self._spent + cost <= self.burst

    def spend(self, cost: float = 1) -> bool:
        allowed = self.is_left(cost)
        self._spent += cost * allowed
        return allowed


class OriginGuard:
    """Keeps other web sites out, whether they ask directly (Origin) or point a name of theirs at us (Host)."""

    def __init__(self, app: ASGIApp, hosts: Collection[str]) -> None:
        self._app = app
        self._hosts = hosts

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()

        async def send_with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                response = MutableHeaders(scope=message)
                for name, value in policy(host).items():
                    response.setdefault(name, value)
            await send(message)

        refusal = self._refusal(host, headers.get("origin"), scope["scheme"] in ("https", "wss"))
        if refusal is None:
            await self._app(scope, receive, send_with_policy)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close", "code": 1008, "reason": refusal})
        else:
            await PlainTextResponse(refusal, 403)(scope, receive, send)

    def _refusal(self, host: str, origin: str | None, secure: bool) -> str | None:
        name, _, port = host.partition(":")
        if name not in self._hosts or (port and not port.isdecimal()):
            return words("screens.wrong_host")
        if origin is not None and origin.lower() != f"{'https' if secure else 'http'}://{host}":
            return words("screens.wrong_origin")
        return None


def policy(host: str) -> dict[str, str]:
    return {
        # Older Safari does not count a WebSocket as 'self'.
        "content-security-policy": f"default-src 'self'; connect-src 'self' ws://{host}; "
        "base-uri 'none'; form-action 'self'; frame-ancestors 'none'; object-src 'none'",
        "x-content-type-options": "nosniff",
        "referrer-policy": "same-origin",
        "cache-control": "no-cache",
    }
