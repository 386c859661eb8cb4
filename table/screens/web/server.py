"""The routes, and uvicorn on a thread of its own."""

import asyncio
import mimetypes
import socket
import threading
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from table.output.pictures import CREDIT, picture_of
from table.screens.web.books import Books, Shelf
from table.screens.web.connections import Connections, is_at_host
from table.screens.web.guard import OriginGuard
from table.screens.web.joining import Joining
from table.screens.web.messages import LONGEST_MESSAGE
from table.screens.web.posted import PostedLines
from table.screens.web.sound import Hear, Sound
from table.screens.web.viewers import Viewers

STATIC = Path(__file__).parent / "static"
MOST_CONNECTIONS = 256
CLOSING_S = 2


def page(name: str) -> Callable[[Request], Response]:
    return lambda _: FileResponse(STATIC / f"{name}.html")


def front_page(request: Request) -> Response:
    """The short address: the table on the host's own computer, and the way in on any other."""
    return page("table" if is_at_host(request) else "join")(request)


def picture(request: Request) -> Response:
    drawing = picture_of(request.query_params.get("name", "")[:200], request.query_params.get("category", ""))
    return Response(drawing.svg(), media_type="image/svg+xml", headers={"cache-control": "private, max-age=86400"})


def application(viewers: Viewers, hosts: Collection[str], shelf: Shelf | None, hear: Hear | None) -> ASGIApp:
    # Windows takes these from its registry, where scripts are often plain text, and browsers refuse such modules.
    for kind, suffix in (("text/javascript", ".js"), ("text/css", ".css"), ("image/svg+xml", ".svg")):
        mimetypes.add_type(kind, suffix)
    joining, connections = Joining(viewers), Connections(viewers)
    posted = PostedLines(connections)
    routes = [
        Route("/", front_page),
        *(Route(f"/{name}", page(name)) for name in ("table", "join", "seat", "books")),
        Route("/picture", picture),
        Route("/credits", lambda _: FileResponse(CREDIT)),
        Route("/api/seats", joining.seats, methods=["POST"]),
        Route("/api/sit", joining.sit, methods=["POST"]),
        *([Route("/api/books", Books(shelf, viewers.access).answer, methods=["POST"])] if shelf else []),
        *([Route("/api/sound", Sound(hear, viewers.access).take, methods=["POST"])] if hear else []),
        WebSocketRoute("/live", connections.serve),
        Route("/api/live", posted.stream, methods=["POST"]),
        Route("/api/send", posted.send, methods=["POST"]),
        Mount("/static", StaticFiles(directory=STATIC)),
    ]
    return OriginGuard(Starlette(routes=routes), hosts)


def configured(app: ASGIApp, certificate: Path | None) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        lifespan="off",
        log_config=None,
        log_level="critical",  # The terminal belongs to the game.
        access_log=False,
        proxy_headers=False,  # Or a header could claim to come from the host's computer.
        server_header=False,
        ws_max_size=LONGEST_MESSAGE * 16,
        ws_per_message_deflate=False,
        limit_concurrency=MOST_CONNECTIONS,
        timeout_graceful_shutdown=1,
        ssl_certfile=certificate,
    )
    return uvicorn.Server(config)


class Server:
    """Each listener has a certificate, or none for plain HTTP."""

    def __init__(self, app: ASGIApp, listeners: Mapping[socket.socket, Path | None]) -> None:
        self._servers = {listener: configured(app, certificate) for listener, certificate in listeners.items()}
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._run, name="web", daemon=True)
        self._thread.start()

    def soon(self, work: Callable[[], None]) -> None:
        with suppress(RuntimeError):  # It has stopped.
            self._loop.call_soon_threadsafe(work)

    def stop(self) -> None:
        for server in self._servers.values():
            server.should_exit = True
        self._thread.join(CLOSING_S)

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        async def serve(listener: socket.socket) -> None:
            with listener:
                await self._servers[listener].serve([listener])

        await asyncio.gather(*map(serve, self._servers), return_exceptions=True)
