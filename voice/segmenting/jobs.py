"""Where recognition runs: beside the listener when live, and in line for a recording."""

import math
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

from voice.recognisers.interface import Hurry, Transcript

PATIENCE_S = 3.0
"""Words are better had by then than read again."""


class JobQueue:
    """Does jobs in order, and hands over their results in the listener's own thread.

    Given `wake`, it works in a thread of its own and calls that whenever a result is ready.
    """

    def __init__(self, wake: Callable[[], None] | None = None) -> None:
        self._wake = wake
        self._thread = ThreadPoolExecutor(1, "recogniser") if wake else None
        self._waiting: deque[tuple[Future[Transcript], Callable[[Transcript], None]]] = deque()

    @property
    def live(self) -> bool:
        return self._thread is not None

    @property
    def backlog(self) -> int:
        return len(self._waiting)

    def deadline(self, is_wanted: Callable[[], bool] = lambda: True) -> Hurry:
        """For a job that is submitted now. Nobody waits on a recording, so its readings are never hurried."""
        due = time.monotonic() + PATIENCE_S if self.live else math.inf
        return Hurry(lambda: due - time.monotonic() if is_wanted() else 0)

    def submit(self, job: Callable[[], Transcript], then: Callable[[Transcript], None]) -> None:
        if self._thread and (wake := self._wake):
            future = self._thread.submit(job)
            future.add_done_callback(lambda _: wake())
        else:
            future = Future()
            future.set_result(job())
        self._waiting.append((future, then))

    def collect(self, wait: bool = False) -> None:
        while self._waiting and (wait or self._waiting[0][0].done()):
            future, then = self._waiting.popleft()
            then(future.result())

    def close(self) -> None:
        if self._thread:
            self._thread.shutdown(cancel_futures=True)
