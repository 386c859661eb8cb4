"""The real program, in a process of its own, followed through its event log."""

import json
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress

import psutil

HEARTHSIDE = [sys.executable, "-P", "-c", "import sys; from table.cli import main; sys.exit(main())"]


class Program:
    """Use it with `with`. Each event gains `arrived`: the `time.monotonic()` at which it was read."""

    def __init__(self, *args, env=None, under=()):
        self.command = [*under, *HEARTHSIDE, *map(str, args), "--events", "-"]
        self.env = env
        self.events = []

    def __enter__(self):
        self._output = tempfile.TemporaryFile("a+")
        self.process = subprocess.Popen(
            self.command, env=self.env, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=self._output, text=True
        )
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()
        return self

    def __exit__(self, *_):
        with self.process, self._output:
            with suppress(psutil.NoSuchProcess):
                if self.process.poll() is None:
                    for child in psutil.Process(self.process.pid).children():  # It may be `under` another.
                        child.kill()
            self.process.kill()
            self._reader.join(5)

    def _read(self):
        for line in self.process.stdout:
            self.events.append(json.loads(line) | {"arrived": time.monotonic()})

    @property
    def output(self):
        """What a player would have seen."""
        self._output.seek(0)
        return self._output.read()

    def type(self, line):
        print(line, file=self.process.stdin, flush=True)

    def found(self, kind, **fields):
        return [event for event in list(self.events) if (fields | {"type": kind}).items() <= event.items()]

    def wait_for(self, kind, count=1, timeout=90, **fields):
        deadline = time.monotonic() + timeout
        while len(found := self.found(kind, **fields)) < count:
            running = self._reader.is_alive() or len(self.found(kind, **fields)) >= count
            assert running and time.monotonic() < deadline, f"no {kind} {fields} in:\n{self.output}"
            time.sleep(0.02)
        return found[count - 1]

    def wait_for_exit(self, timeout=300):
        code = self.process.wait(timeout)
        self._reader.join(5)
        return code

    @property
    def moves(self):
        return [(move["player"], move["move"], move.get("card")) for move in self.found("move")]
