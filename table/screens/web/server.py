"""The routes, and uvicorn on a thread of its own."""

import asyncio
import mimetypes
import socket
import threading
from collections.abc import Callable, Collection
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


def application(viewers: Viewers, hosts: Collection[str], shelf: Shelf | None = None) -> ASGIApp:
    # Windows takes these from its registry, where scripts are often plain text, and browsers refuse such modules.
    for kind, suffix in (("text/javascript", ".js"), ("text/css", ".css"), ("image/svg+xml", ".svg")):
        mimetypes.add_type(kind, suffix)
    joining = Joining(viewers)
    routes = [
        Route("/", front_page),
        *(Route(f"/{name}", page(name)) for name in ("table", "join", "seat", "books")),
        Route("/picture", picture),
        Route("/credits", lambda _: FileResponse(CREDIT)),
        Route("/api/seats", joining.seats, methods=["POST"]),
        Route("/api/sit", joining.sit, methods=["POST"]),
        *([Route("/api/books", Books(shelf, viewers.access).answer, methods=["POST"])] if shelf else []),
        WebSocketRoute("/live", Connections(viewers).serve),
        Mount("/static", StaticFiles(directory=STATIC)),
    ]
    return OriginGuard(Starlette(routes=routes), hosts)


class Server:
    def __init__(self, listener: socket.socket, viewers: Viewers, hosts: Collection[str], shelf: Shelf | None) -> None:
        config = uvicorn.Config(
            application(viewers, hosts, shelf),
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
        )
        self._uvicorn = uvicorn.Server(config)
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._run, args=(listener,), name="web", daemon=True)
        self._thread.start()

    def soon(self, work: Callable[[], None]) -> None:
        with suppress(RuntimeError):  # It has stopped.
            self._loop.call_soon_threadsafe(work)

    def stop(self) -> None:
        self._uvicorn.should_exit = True
        self._thread.join(CLOSING_S)

    def _run(self, listener: socket.socket) -> None:
        with listener, asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._uvicorn.serve([listener]))
