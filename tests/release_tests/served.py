"""The real program's web server, as another program would use it."""

import json
import re
import subprocess
import threading
from contextlib import contextmanager
from urllib.request import ProxyHandler, build_opener

from websockets.sync.client import connect

from tests.rig.program import HEARTHSIDE

PAGES = ("/", "/table", "/join", "/seat", "/picture?name=Wolf&category=character", "/static/flame.svg")
PATIENCE_S = 60


class Served:
    def __init__(self, address, code):
        self.address, self.code = address, code

    def open(self, path, body=None):
        return build_opener(ProxyHandler({})).open(f"http://{self.address}{path}", body, PATIENCE_S)

    def post(self, path, **fields):
        with self.open(path, json.dumps({"code": self.code, **fields}).encode()) as answer:
            return json.load(answer)

    @contextmanager
    def live(self, token):
        with connect(f"ws://{self.address}/live") as socket:
            socket.send(json.dumps({"type": "hello", "token": token}))
            yield socket

    def routes(self):
        found = set()
        for path in PAGES:
            with self.open(path) as answer:
                found.add(f"GET {path}: {answer.headers.get_content_type()}")
        found.update(f"POST /api/seats: seats.{name}" for name in self.post("/api/seats")["seats"][0])
        found.update(f"POST /api/sit: {name}" for name in self.post("/api/sit"))
        with self.live("") as socket:
            found.update(f"WebSocket /live: {name}" for name in json.loads(socket.recv(PATIENCE_S)))
        return found


def scene_with(socket, wanted):
    scene = {}
    for _ in range(20):
        scene |= json.loads(socket.recv(PATIENCE_S)).get("changes", {})
        if wanted(scene):
            return scene
    raise AssertionError(f"the scene stayed at {scene}")


@contextmanager
def serving(game):
    """The saved game is resumed, and waits."""
    command = [*HEARTHSIDE, "resume", game, "--mute", "--web", "--port", "0", "--script", "-"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        try:
            link = next(filter(None, (re.search(r"http://(\S+)/join#(\d+)", line) for line in process.stdout)))
            reader = threading.Thread(target=process.stdout.read, daemon=True)
            reader.start()
            served = Served(*link.groups())
            with served.live("") as socket:
                scene_with(socket, lambda _: served.post("/api/seats")["seats"])
            yield served
            process.stdin.close()
            assert process.wait(PATIENCE_S) == 0
            reader.join(PATIENCE_S)
        finally:
            process.kill()
