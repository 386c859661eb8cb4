"""The live view. It paints on a thread of its own, so a slow terminal never holds up the game."""

import atexit
import contextlib
import threading
import time
from collections.abc import Mapping
from dataclasses import replace

from rich.console import Console

from table.output.scene import Scene
from table.screens.terminal.captions import styled
from table.screens.terminal.layout import ScreenRow, bottom_row, middle_rows, top_row

FRAME_S = 0.05
RESIZE_CHECK_S = 0.5
REPAINT_S = 5.0  # Wipes away whatever a library has written over the view.
PARTING_CAPTIONS = 4


def can_draw(console: Console | None = None) -> bool:
    """Whether standard output is a terminal that can show the live view."""
    console = console or Console()
    capable = not (console.is_dumb_terminal or console.legacy_windows)
    return console.file.isatty() and capable and console.encoding.startswith("utf")


class TerminalScreen:
    """Takes over the terminal at the first scene, and gives it back on `close`. A peek leaves nothing in scrollback."""

    def __init__(self, console: Console | None = None) -> None:
        self.addresses = ""
        """Where the web pages are. Lines of block characters are shown as a QR code."""
        self._console = console or Console(markup=False, emoji=False, highlight=False)
        self._scene = Scene()
        self._typing = ""
        self._changed = threading.Event()
        self._closed = False
        self._painter = threading.Thread(target=self._paint_until_closed, name="terminal", daemon=True)
        self._painted: list[ScreenRow] = []
        self._middle: list[ScreenRow] = []
        self._middle_shows: object = None

    def show(self, table: Scene, seats: Mapping[str, Scene]) -> None:
        self._scene = table
        self._changed.set()
        if self._painter.ident is None and not self._closed:
            atexit.register(self.close)
            self._painter.start()

    def typing(self, line: str) -> None:
        """Show the line that is being typed."""
        self._typing = line
        self._changed.set()

    def close(self) -> None:
        if self._closed:
            return
        self._closed = True
        self._changed.set()
        if self._painter.ident is not None:
            self._painter.join(timeout=2)
            atexit.unregister(self.close)

    def _paint_until_closed(self) -> None:
        with contextlib.suppress(OSError):  # The terminal has gone.
            with self._console.screen():
                self._paint_changes()
            for caption in self._scene.captions[-PARTING_CAPTIONS:]:
                self._console.print(styled(caption))

    def _paint_changes(self) -> None:
        seen: object = None
        size, wiped = self._console.size, time.monotonic()
        while not self._closed:
            self._changed.clear()
            if size != self._console.size or time.monotonic() - wiped > REPAINT_S:
                size, wiped, seen, self._painted = self._console.size, time.monotonic(), None, []
            scene = replace(self._scene, level=round(self._scene.level * 8) / 8)
            if seen != (now := (scene, self._typing, self.addresses)):
                seen = now
                self._paint(*now)
                time.sleep(FRAME_S)
            if not self._closed:
                self._changed.wait(RESIZE_CHECK_S)

    def _paint(self, scene: Scene, typing: str, addresses: str) -> None:
        """Only the rows that changed are sent."""
        console = self._console
        shows = (replace(scene, level=0.0, timer=None), addresses, console.size)
        if shows != self._middle_shows:
            self._middle_shows, self._middle = shows, middle_rows(console, scene, addresses)
        rows = [top_row(console, scene), *self._middle, bottom_row(console, typing)]
        with console:
            for y, row in enumerate(rows):
                if y >= len(self._painted) or row != self._painted[y]:
                    console.update_screen_lines([row], y=y)
        self._painted = rows
