"""The real `hearthside` program, serving its pages, with a script on its standard input for a microphone."""

import json
import re
import subprocess
from contextlib import contextmanager

from tests.rig.program import HEARTHSIDE
from tests.web_tests.wire import eventually


class Program:
    def __init__(self, process, folder):
        self.process = process
        self.folder = folder
        self.link = eventually(self._joining_link)
        self.url = self.link.partition("join")[0]

    def _joining_link(self):
        output = (self.folder / "output").read_text()
        assert self.process.poll() is None, output
        found = re.search(r"http://\S+/join#\d+\s", output)
        return found and found[0].strip()

    def hear(self, *lines):
        self.process.stdin.write("".join(f"{line}\n" for line in lines))
        self.process.stdin.flush()

    def events(self, kind):
        whole_lines = (self.folder / "events").read_text().split("\n")[:-1]
        return [event for event in map(json.loads, whole_lines) if event["type"] == kind]


@contextmanager
def playing(folder, game, players, first, deal=None):
    """The game's clock moves only with the script, so no claim lapses while a busy machine draws a page."""
    command = [*HEARTHSIDE, "play", game, "--players", ",".join(players), "--first", first, "--seed", "1"]
    command += ["--script", "-", "--mute", "--web", "--port", "0", "--events", str(folder / "events")]
    if deal:
        (folder / "deal.json").write_text(json.dumps(deal))
        command += ["--deal", str(folder / "deal.json")]
    with (folder / "output").open("w") as output:
        process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=output, stderr=output, text=True)
    try:
        yield Program(process, folder)
        process.stdin.close()
        assert process.wait(30) == 0
        assert "Traceback" not in (folder / "output").read_text()
    finally:
        process.kill()
        process.wait()
