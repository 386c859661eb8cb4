"""The server on loopback with no game behind it, and pages without a browser."""

import json
import time
from contextlib import ExitStack
from http.client import HTTPConnection
from urllib.parse import urlsplit

from websockets.sync.client import connect

from table.screens.web import WebScreen

PATIENCE_S = 30


def eventually(condition):
    deadline = time.monotonic() + PATIENCE_S
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


class Visitor:
    """Talks to the server at a joining link. `source` is the loopback address to call from."""

    def __init__(self, link):
        parts = urlsplit(link)
        self.link, self.port, self.code = link, parts.port, parts.fragment
        self.stack = ExitStack()

    def request(self, path, body=None, source="127.0.0.1", **headers):
        connection = HTTPConnection("127.0.0.1", self.port, PATIENCE_S, (source, 0))
        self.stack.callback(connection.close)
        connection.request("GET" if body is None else "POST", path, body, headers)
        response = connection.getresponse()
        return response.status, response.read().decode()

    def knock(self, route, **fields):
        return self.request(f"/api/{route}", json.dumps({"code": self.code, **fields}))

    def token(self, seat):
        status, body = self.knock("sit", seat=seat)
        assert status == 200, body
        return json.loads(body)["token"]

    def page(self, token="", source="127.0.0.1", **options):
        address = f"ws://127.0.0.1:{self.port}/live"
        socket = connect(address, proxy=None, source_address=(source, 0), close_timeout=0.1, **options)
        return BarePage(self.stack.enter_context(socket), token)

    def sit(self, seat, **options):
        page = self.page(self.token(seat), **options)
        page.until(lambda: page.scene)
        return page

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.stack.close()


class Host(Visitor):
    def __init__(self, port=0, phones=True, **options):
        self.gestures = []
        self.screen = WebScreen(self.gestures.append, phones=phones, port=port, bind="127.0.0.1", **options)
        super().__init__(self.screen.invitation.link)
        self.stack.callback(self.screen.close)
        self.url = self.screen.url

    def show(self, moment):
        self.screen.show(*moment)

    def got(self, kind):
        return [gesture for gesture in self.gestures if isinstance(gesture, kind)]


class BarePage:
    def __init__(self, socket, token):
        self.socket = socket
        self.scene = {}
        self.refusals = []
        self.traffic = ""
        self.send("hello", token=token)

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE_S
        while not condition():
            frame = self.socket.recv(deadline - time.monotonic())
            self.traffic += frame
            message = json.loads(frame)
            self.scene |= message.get("changes", {})
            if message["type"] == "refused":
                self.refusals.append(message["reason"])
            elif message["type"] == "beat":
                self.send("beat")

    def refusal(self):
        self.until(lambda: self.refusals)
        return self.refusals.pop()
