"""A table to test at: the real loop, host and language on the virtual clock, with no devices."""

import io
import json
import tempfile
from pathlib import Path

from table.basics.options import Hands, Options
from table.games import GAMES, RULEBOOK
from table.inputs import Tap
from table.inputs.clock import Clock
from table.inputs.script import ScriptPlayer, read_line
from table.output.announcer import Announcer
from table.output.events import EventLog
from table.session.display import Display, seat_scene, table_scene
from table.session.host import Host
from table.session.loop import Loop
from table.session.session import Session
from table.storage.journal import open_game
from table.storage.settings import Settings

ENDINGS = {
    "Ada": "And the lanterns were never lit again.",
    "Ben": "So they rowed home before the storm.",
    "Cy": "And that is why the hills hum at night.",
}


class Table:
    """`Table(game="once", players=(...), first=...)` takes the fields of `Options`."""

    def __init__(self, speaker=None, open_phones=None, saved=None, **choices):
        options = Options(**{"save": False, "seed": 1, **choices})
        clock, settings = Clock(), Settings(options.assist, options.save)
        self.file = io.StringIO()
        log = EventLog(clock, self.file)
        self.host = Host(options, clock, log, settings, Announcer(log, settings, speaker))
        self.session = Session(self.host, GAMES, open_phones)
        self.loop = Loop(self.session, Display(), live=speaker is not None)
        self.script = ScriptPlayer()
        self._events = []
        self._mark = 0
        self.session.resume(saved) if saved else self.session.open()

    def say(self, *lines):
        """Lines as in a script. Returns what the host said to the table in reply."""
        self._mark = len(self.events())
        for raw in lines:
            for item in self.script.perform(read_line(raw, "test"), self.host.players):
                self.loop.take(item)
        return self.reply()

    def send(self, *inputs):
        self._mark = len(self.events())
        for item in inputs:
            self.loop.take(item)
        return self.reply()

    def wait(self, seconds):
        return self.say(f"@pause {seconds}")

    def tap(self, seat, label, text=""):
        scene = self.scene(seat)
        (offer,) = [offer for offer in scene.offers if offer.label == label]
        return self.send(Tap(offer.id, scene.number, seat, text))

    def finish(self):
        self.loop.dispatcher.finish()

    def reply(self, to=None):
        """What was said to the table, or to a seat, since the last input."""
        return " ".join(e["text"] for e in self.events()[self._mark :] if e["type"] == "said" and e["to"] == to)

    def events(self, kind=None):
        self._events += map(json.loads, self.file.getvalue().splitlines())
        self.file.seek(0)
        self.file.truncate()
        return [event for event in self._events if kind in (None, event["type"])]

    def scene(self, seat=None):
        table = table_scene(self.loop.interpreter)
        return seat_scene(self.loop.interpreter, table, seat) if seat else table

    @property
    def state(self):
        """The latest `state` event."""
        return self.events("state")[-1]

    @property
    def moves(self):
        return [tuple(e[key] for key in ("move", "player", "card") if key in e) for e in self.events("move")]


def sit(draw=(), hands=Hands.OPEN, speaker=None, options=None, **cards):
    """A game of Once Upon a Time, in which the first player named tells first: `sit(ada=["King"], ben=["Wolf"])`."""
    players = tuple(name.title() for name in cards)
    endings = {name: ENDINGS[name] for name in players if name in ENDINGS}
    with tempfile.TemporaryDirectory() as folder:
        deal = Path(folder) / "deal.json"
        deal.write_text(json.dumps({"hands": cards, "endings": endings, "draw": list(draw)}))
        choices = {"game": "once", "players": players, "first": players[0], "deal": deal, "hands": hands}
        return Table(speaker, **choices, **(options or {}))


def resumed(table=None):
    if table:
        table.session.close()
    saved = open_game(None, RULEBOOK, write=True, unfinished=True)
    return Table(saved=saved, game=saved.history.rules.name, players=tuple(saved.sitting["players"]))
