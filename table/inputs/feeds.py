"""Where the loop's inputs come from. Keyboards, pages and the microphone's thread all post to one inbox."""

import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from queue import Empty, SimpleQueue

from table.basics import timings
from table.basics.errors import TableError
from table.inputs.gestures import Input
from table.inputs.script import ScriptLine, ScriptPlayer, read_line
from table.inputs.textfile import as_text
from voice import Pulse

Inbox = SimpleQueue[Input | ScriptLine | TableError | None]
"""None ends the input."""


def posted(inbox: Inbox, timeout: float) -> Iterator[Input | ScriptLine | None]:
    """What arrives within the timeout, and whatever is waiting behind it."""
    try:
        while True:
            item = inbox.get(timeout=timeout) if timeout > 0 else inbox.get_nowait()
            if isinstance(item, TableError):
                raise item
            yield item
            timeout = 0
    except Empty:
        return


def from_inbox(inbox: Inbox, keep_time: bool) -> Iterator[Input]:
    """Live play. Without a microphone to keep the time, the wall clock does."""
    began = time.monotonic()
    while True:
        for item in posted(inbox, timings.PULSE):
            if item is None:
                return
            if not isinstance(item, ScriptLine):
                yield item
        if keep_time:
            yield Pulse(time.monotonic() - began)


def from_recording(signals: Iterable[Input], inbox: Inbox) -> Iterator[Input]:
    for signal in signals:
        yield signal
        yield from (item for item in posted(inbox, 0) if item is not None and not isinstance(item, ScriptLine))


def post_standard_input(inbox: Inbox) -> None:
    """Post each line of a script as it arrives."""

    def read() -> None:
        # Not `sys.stdin`: a thread left waiting on that can abort Python as it exits.
        with open(sys.stdin.fileno(), "rb", closefd=False) as lines:
            try:
                for number, raw in enumerate(lines, 1):
                    where = f"standard input, line {number}"
                    for text in as_text(raw, where, "script").split("\n"):
                        if line := read_line(text, where):
                            inbox.put(line)
            except TableError as error:
                inbox.put(error)
        inbox.put(None)

    threading.Thread(target=read, name="script", daemon=True).start()


class ScriptFeed:
    """Lines are performed in order. Taps from pages do not wait behind them."""

    def __init__(self, inbox: Inbox, players: Callable[[], Sequence[str]], realtime: bool) -> None:
        self.inbox = inbox
        self.players = players
        self.realtime = realtime
        self.script = ScriptPlayer()
        self.waiting: SimpleQueue[ScriptLine | TableError | None] = SimpleQueue()
        self.began = time.monotonic()

    def __iter__(self) -> Iterator[Input]:
        self.began = time.monotonic()
        while True:
            yield from self._gestures(0 if self.realtime or not self.waiting.empty() else 1.0)
            if self.waiting.empty():
                yield from self._paced(self.script.silence(timings.PULSE if self.realtime else 0))
                continue
            line = self.waiting.get()
            if line is None:
                return
            if isinstance(line, TableError):
                raise line
            yield from self._paced(self.script.perform(line, self.players()))

    def _paced(self, inputs: Iterable[Input]) -> Iterator[Input]:
        for item in inputs:
            while self.realtime and isinstance(item, Pulse) and (early := self.began + item.t - time.monotonic()) > 0:
                yield from self._gestures(early)
            yield item

    def _gestures(self, timeout: float) -> Iterator[Input]:
        try:
            for item in posted(self.inbox, timeout):
                if item is None or isinstance(item, ScriptLine):
                    self.waiting.put(item)
                else:
                    yield item
        except TableError as error:
            self.waiting.put(error)
