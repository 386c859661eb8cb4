"""A page's connection made of plain requests. Under a home-made certificate, an iPhone refuses WebSockets."""

import asyncio
import json
import secrets
from collections.abc import AsyncIterator
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

from table.output.lines import words
from table.screens.web.connections import Connections
from table.screens.web.joining import read_bytes
from table.screens.web.messages import LONGEST_MESSAGE, TOO_LONG

MOST_WAITING = 16


class PostedSocket:
    """As much of a WebSocket as `Connections` uses."""

    def __init__(self, request: Request) -> None:
        self.client = request.client
        self.incoming: asyncio.Queue[str] = asyncio.Queue(MOST_WAITING)
        self.outgoing: asyncio.Queue[str] = asyncio.Queue(1)

    async def accept(self) -> None:
        return

    async def receive(self) -> dict[str, Any]:
        return {"type": "websocket.receive", "text": await self.incoming.get()}

    async def send_text(self, data: str) -> None:
        await self.outgoing.put(data)

    async def close(self, code: int = 1000, reason: str | None = None) -> None:
        await self.outgoing.put(json.dumps({"type": "closed", "code": code, "reason": reason}))


class PostedLines:
    def __init__(self, connections: Connections) -> None:
        self._connections = connections
        self._open: dict[str, PostedSocket] = {}

    async def stream(self, request: Request) -> Response:
        """A line of JSON for each message. The first holds the key for sending."""
        return StreamingResponse(self._lines(PostedSocket(request)), media_type="text/event-stream")

    async def _lines(self, socket: PostedSocket) -> AsyncIterator[str]:
        self._open[key := secrets.token_urlsafe(24)] = socket

        async def serve() -> None:
            await self._connections.serve(socket)
            await socket.outgoing.put("")

        serving = asyncio.create_task(serve())
        try:
            yield json.dumps({"type": "open", "key": key}) + "\n"
            while line := await socket.outgoing.get():
                yield line + "\n"
        finally:
            serving.cancel()
            del self._open[key]

    async def send(self, request: Request) -> Response:
        socket = self._open.get(request.headers.get("x-key", ""))
        if socket is None:
            raise HTTPException(403, words("screens.no_token"))
        text = (await read_bytes(request, 4 * LONGEST_MESSAGE, TOO_LONG)).decode(errors="replace")
        if socket.incoming.full():
            raise HTTPException(429, words("screens.too_fast"))
        socket.incoming.put_nowait(text)
        return Response(status_code=204)
