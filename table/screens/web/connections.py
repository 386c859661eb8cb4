"""One page's WebSocket: changes to its scene go out, and its gestures come in."""

import asyncio
import json
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, Protocol

from starlette.datastructures import Address
from starlette.requests import HTTPConnection
from starlette.websockets import WebSocketDisconnect

from table.output.lines import words
from table.screens.web.guard import RateLimit
from table.screens.web.messages import Earbud, Free, Hello, Incoming, Ping, RefusedError, gesture_of, read
from table.screens.web.network import LOOPBACK
from table.screens.web.viewers import Viewer, Viewers, closing

HELLO_S = 10.0
BEAT_S = 4.0
SILENCE_S = 20.0  # A locked phone often drops its connection without a word.
BURST, PER_SECOND = 30, 5.0


class Socket(Protocol):
    """A WebSocket, or its stand-in."""

    @property
    def client(self) -> Address | None: ...
    async def accept(self) -> None: ...
    async def receive(self) -> Mapping[str, Any]: ...
    async def send_text(self, data: str) -> None: ...
    async def close(self, code: int = ..., reason: str | None = ...) -> None: ...


def is_at_host(connection: HTTPConnection | Socket) -> bool:
    return connection.client is not None and connection.client.host == LOOPBACK


class Connections:
    def __init__(self, viewers: Viewers) -> None:
        self._viewers = viewers
        # By seat, so that opening more pages earns no more.
        self._limits: dict[str | None, RateLimit] = defaultdict(lambda: RateLimit(BURST, PER_SECOND))

    async def serve(self, socket: Socket) -> None:
        with suppress(WebSocketDisconnect, TimeoutError):
            await socket.accept()
            viewer = await self._admit(socket)
            if viewer is None:
                await socket.close(*closing("no_token"))
                return
            self._viewers.enter(viewer)
            tasks = [asyncio.create_task(work(socket, viewer)) for work in (self._tell, self._listen)]
            try:
                done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
                await asyncio.gather(*done)
            finally:
                self._viewers.leave(viewer)
                for task in tasks:
                    task.cancel()

    async def _admit(self, socket: Socket) -> Viewer | None:
        try:
            hello = read(await next_text(socket, HELLO_S))
        except RefusedError:
            return None
        if not isinstance(hello, Hello):
            return None
        at_host = is_at_host(socket)
        if not hello.token:
            return Viewer(None, at_host) if at_host else None
        grant = self._viewers.access.redeem(hello.token)
        return Viewer(grant.seat, at_host) if grant else None

    async def _tell(self, socket: Socket, viewer: Viewer) -> None:
        """Send the fields that changed. Beats keep their own time, so no other seat's news shows in this traffic."""
        clock = asyncio.get_running_loop().time
        sent: dict[str, Any] = {}
        next_beat = clock() + BEAT_S
        while not viewer.dismissed:
            viewer.changed.clear()
            scene = self._viewers.scene_for(viewer)
            if changes := {name: value for name, value in scene.items() if name not in sent or sent[name] != value}:
                sent = scene
                await send(socket, type="scene", changes=changes)
            if viewer.refusal:
                reason, viewer.refusal = viewer.refusal, None
                await send(socket, type="refused", reason=reason)
            if clock() >= next_beat:
                next_beat = clock() + BEAT_S
                await send(socket, type="beat")
            with suppress(TimeoutError):
                async with asyncio.timeout_at(next_beat):
                    await viewer.changed.wait()
        await socket.close(*viewer.dismissed)

    async def _listen(self, socket: Socket, viewer: Viewer) -> None:
        patience = RateLimit(BURST * 5, PER_SECOND * 4)
        while True:
            raw = await next_text(socket, SILENCE_S)
            if not patience.spend():
                viewer.dismiss("too_fast")
            if not viewer.dismissed:
                try:
                    self._act(read(raw), viewer)
                except RefusedError as refusal:
                    viewer.refuse(str(refusal))

    def _act(self, message: Incoming, viewer: Viewer) -> None:
        if message == Ping(type="beat"):
            return
        if not self._limits[viewer.seat].spend():
            raise RefusedError(words("screens.too_fast"))
        if isinstance(message, Earbud):
            viewer.earbud = message.worn
            self._viewers.notify()
        elif isinstance(message, Free):
            self._free(message.seat, viewer)
        elif gesture := gesture_of(message, viewer.seat):
            self._viewers.emit(gesture)

    def _free(self, seat: str, viewer: Viewer) -> None:
        lost = viewer.seat is None and viewer.at_host and self._viewers.state_of(seat) == "away"
        if seat != viewer.seat and not lost:
            raise RefusedError(words("screens.not_yours"))
        self._viewers.free(seat)


async def next_text(socket: Socket, patience_s: float) -> str | None:
    async with asyncio.timeout(patience_s):
        message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    text: str | None = message.get("text")
    return text


async def send(socket: Socket, **message: Any) -> None:
    try:
        await socket.send_text(json.dumps(message, default=as_data, separators=(",", ":")))
    except RuntimeError as error:  # The server has closed it under us.
        raise WebSocketDisconnect from error


def as_data(value: object) -> dict[str, Any]:
    return dict(value) if isinstance(value, Mapping) else vars(value)
