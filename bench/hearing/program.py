"""The real `hearthside play once`, at a virtual microphone, with its event log read as it is written."""

import json
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import contextmanager
from pathlib import Path

PLAYERS = ("Ada", "Ben")
PATIENCE_S = 4


class Log:
    """Events, each with the moment at which it could first be read."""

    def __init__(self):
        self.events = []

    def follow(self, path, process):
        with path.open() as file:
            line = ""
            while process.poll() is None:
                line += file.readline()
                if line.endswith("\n"):
                    self.events.append((time.monotonic(), json.loads(line)))
                    line = ""
                else:
                    time.sleep(0.004)

    def when(self, since, patience=PATIENCE_S, **fields):
        deadline = time.monotonic() + patience
        while time.monotonic() < deadline:
            for at, event in self.events:
                if at >= since and fields.items() <= event.items():
                    return at
            time.sleep(0.02)
        return float("inf")


@contextmanager
def real_game(room, hands, args):
    with tempfile.TemporaryDirectory() as name:
        deal, events, log = Path(name) / "deal.json", Path(name) / "events.jsonl", Log()
        deal.write_text(json.dumps({"hands": dict(zip(PLAYERS, hands, strict=True))}))
        events.touch()
        command = [Path(sys.executable).with_name("hearthside"), "play", "once", "--players", ",".join(PLAYERS)]
        command += ["--first", PLAYERS[0], "--deal", deal, "--events", events, "--mute", "--engine", args.engine]
        command += ["--model", args.model] if args.model else []
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, "text": True}
        with subprocess.Popen(command, env=room.env | {"HEARTHSIDE_HOME": name}, **pipes) as process:
            threading.Thread(target=log.follow, args=(events, process), daemon=True).start()
            try:
                assert log.when(0, 60, type="state") < float("inf"), "the game did not start"
                time.sleep(2)
                yield log, process
            finally:
                process.terminate()
