"""Characters from standard input as they arrive, on each kind of system."""

import codecs
import contextlib
import os
import sys
import time
from collections.abc import Iterator
from typing import TextIO

POLL_S = 0.1

if sys.platform == "win32":
    import msvcrt

    @contextlib.contextmanager
    def key_by_key(stream: TextIO) -> Iterator[None]:
        yield

    def is_ours(stream: TextIO) -> bool:
        return True

    def _read(stream: TextIO) -> bytes | None:
        if not stream.isatty():
            return os.read(stream.fileno(), 4096)
        if not msvcrt.kbhit():
            time.sleep(POLL_S / 4)
            return None
        key = msvcrt.getwch()
        if key == "\x00" or (key == "\xe0" and msvcrt.kbhit()):  # An arrow or function key comes in two parts.
            msvcrt.getwch()
            return None
        return key.encode(stream.encoding, "replace")

else:
    import select
    import termios

    @contextlib.contextmanager
    def key_by_key(stream: TextIO) -> Iterator[None]:
        """No echo, and no waiting for Enter. Ctrl-C still works; Ctrl-Z would strand the shell in this mode."""
        before, modes = termios.tcgetattr(stream), termios.tcgetattr(stream)
        modes[3] &= ~(termios.ECHO | termios.ICANON)
        modes[6][termios.VMIN], modes[6][termios.VTIME] = 1, 0
        modes[6][termios.VSUSP] = os.fpathconf(stream.fileno(), "PC_VDISABLE")
        termios.tcsetattr(stream, termios.TCSANOW, modes)
        try:
            yield
        finally:
            with contextlib.suppress(termios.error):
                termios.tcsetattr(stream, termios.TCSAFLUSH, before)  # Half-typed story must not reach the shell.

    def is_ours(stream: TextIO) -> bool:
        """A background job that touched its terminal would be stopped."""
        try:
            return os.tcgetpgrp(stream.fileno()) == os.getpgrp()
        except OSError:
            return True

    def _read(stream: TextIO) -> bytes | None:
        ready, _, _ = select.select([stream], [], [], POLL_S)
        return os.read(stream.fileno(), 4096) if ready else None


def characters(stream: TextIO) -> Iterator[str]:
    """What has arrived, until the input ends. An empty string comes now and then, so that the reader can stop."""
    decoder = codecs.getincrementaldecoder(stream.encoding or "utf-8")("replace")
    with contextlib.suppress(OSError, ValueError):
        while (data := _read(stream)) != b"":
            yield decoder.decode(data or b"")
