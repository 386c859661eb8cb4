"""Lines typed at the shared keyboard."""

import atexit
import contextlib
import re
import sys
import threading
from collections.abc import Callable
from typing import TextIO

from rich.cells import cell_len

from table.basics.errors import plain
from table.inputs import Typed
from table.screens.terminal import raw_input
from table.screens.terminal.live import TerminalScreen

KEY = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]|\x1bO.|.", re.DOTALL)
BACKSPACE, ERASE_WORD, ERASE_LINE, END, UP = ("\x7f", "\b"), "\x17", ("\x15", "\x1b"), "\x04", ("\x1b[A", "\x1bOA")


class Keyboard:
    """Reads on a thread of its own between `start` and `close`, from a terminal or a pipe.

    `on_key` is called at each key press, and `on_end` when the input ends. The line being typed is shown on `screen`
    if there is one, and is otherwise echoed.
    """

    def __init__(
        self,
        emit: Callable[[Typed], object],
        on_key: Callable[[], object] | None = None,
        on_end: Callable[[], object] | None = None,
        screen: TerminalScreen | None = None,
        stream: TextIO | None = None,
    ) -> None:
        self._emit, self._on_key, self._on_end, self._screen = emit, on_key, on_end, screen
        self._stream = stream or sys.stdin
        self._line = self._last_line = ""
        self._at_terminal = False
        self._closed = threading.Event()
        self._modes = contextlib.ExitStack()
        self._thread = threading.Thread(target=self._read, name="keyboard", daemon=True)

    def start(self) -> None:
        self._at_terminal = self._stream is not None and self._stream.isatty()
        if self._stream is None or (self._at_terminal and not raw_input.is_ours(self._stream)):
            self._end()
            return
        if self._at_terminal:
            self._modes.enter_context(raw_input.key_by_key(self._stream))
            atexit.register(self.close)
        self._thread.start()

    def close(self) -> None:
        self._closed.set()
        if self._thread.is_alive() and self._thread is not threading.current_thread():
            self._thread.join(timeout=2 * raw_input.POLL_S)
        self._modes.close()
        atexit.unregister(self.close)

    def _read(self) -> None:
        for text in raw_input.characters(self._stream):
            if self._closed.is_set():
                return
            if not self._at_terminal:
                *lines, self._line = (self._line + text).split("\n")
                for line in lines:
                    self._send(line)
            elif text == END and not self._line:
                break
            elif text:
                self._press(text)
        self._send(self._line)
        self._end()

    def _press(self, text: str) -> None:
        for key in KEY.findall(text):
            before = self._line
            if key in "\r\n":
                self._line = ""
                self._echo(before, "")
                self._send(before)
            else:
                self._line = self._edited(key)
                self._echo(before, self._line)
        if self._on_key and self._line:
            self._on_key()

    def _edited(self, key: str) -> str:
        if key in BACKSPACE:
            return self._line[:-1]
        if key == ERASE_WORD:
            return re.sub(r"\S*\s*$", "", self._line)
        if key in ERASE_LINE:
            return ""
        if key in UP:
            return self._last_line
        return self._line + (key if key.isprintable() else " " if key.isspace() else "")

    def _echo(self, before: str, after: str) -> None:
        """A sent line is rubbed out, since it comes back as a caption."""
        if self._screen:
            self._screen.typing(after)
        elif sys.stderr.isatty():
            kept = before if after.startswith(before) else after if before.startswith(after) else ""
            sys.stderr.write("\b \b" * cell_len(before[len(kept) :]) + after[len(kept) :])
            sys.stderr.flush()

    def _send(self, line: str) -> None:
        if text := plain(line.lstrip("\ufeff")):
            self._last_line = text
            self._emit(Typed(text))

    def _end(self) -> None:
        if self._on_end and not self._closed.is_set():
            self._on_end()
