"""Two listeners swap hands, and nobody else can tell."""

import json

from table.basics.options import Hands
from tests.seating import sit
from tests.web_tests.browser import LAPTOP
from tests.web_tests.wire import Host

WOODLAND, COURTLY = ["Forest", "Wolf"], ["Crown", "Palace"]
TELLING = ["A girl ran into the woods.", "@pause 3", "A wolf was watching her.", "help", "@pause 9", "She ran on."]

# Keeps each frame, and can wait until the server has no more to send: it answers nonsense only after any news.
WIRETAP = """
window.overheard = [];
window.WebSocket = class extends WebSocket {
    constructor(url) {
        super(url);
        window.drain = () => new Promise(done => { this.drained = done; this.send("?"); });
        this.addEventListener("message", ({data}) => {
            const {type} = JSON.parse(data);
            if (type === "refused") this.drained();
            if (type === "scene") overheard.push(data);
        });
    }
};
"""


class Watched:
    """A screen that lets every page catch up with each scene, so that none is skipped for a newer one."""

    def __init__(self, host, table):
        self.host, self.table = host, table
        self.pages, self.traffic = {}, {}

    def watch(self, name, page):
        self.pages[name], self.traffic[name] = page, []

    def settle(self):
        for page in self.pages.values():
            page.locator(".status").wait_for()
            page.evaluate("drain().then(() => { overheard.length = 0; })")

    def show(self, table, seats):
        self.host.screen.show(table, seats)
        for name, page in self.pages.items():
            frames = page.evaluate("drain().then(() => overheard.splice(0))")
            self.traffic[name] += [(self.table.host.clock.now, frame) for frame in frames]


def evening(devices, ben, cy):
    table = sit(ada=["Key", "Egg"], ben=ben, cy=cy, dee=["Moon", "Boat"], hands=Hands.PRIVATE)
    with Host() as host:
        screen = Watched(host, table)
        table.loop.display.screens.append(screen)
        table.loop.display.seats_shown = True
        table.loop.catch_up()
        for name in ("Ada", "Dee", "Ben"):
            screen.watch(name, devices.sit(host.link, name, ready=False, script=WIRETAP))
        screen.watch("table", devices.open(host.url, LAPTOP, script=WIRETAP))
        screen.settle()
        table.say(*TELLING)
        for page in screen.pages.values():
            page.close()
    speech = [(event["t"], event["text"]) for event in table.events("said") if event["to"] is None]
    return speech, screen.traffic


def test_everything_public_is_the_same_whichever_listener_could_interrupt(devices):
    speech, traffic = evening(devices, WOODLAND, COURTLY)
    swapped_speech, swapped_traffic = evening(devices, COURTLY, WOODLAND)

    assert speech == swapped_speech
    for onlooker in ("table", "Ada", "Dee"):
        assert "woods" in json.dumps(traffic[onlooker])
        assert traffic[onlooker] == swapped_traffic[onlooker]
    assert "Forest: " in json.dumps(traffic["Ben"])
    assert "Forest: " not in json.dumps(swapped_traffic["Ben"])
