"""The players' side of the table: what they see and hear, and the record of it.

Whatever takes time is a generator of what goes into the microphone.
"""

import json
import random
from collections import Counter

from bench.players.wordings import MATERIAL, Wordings
from table.output.scene import Scene

STEP_S = 0.2
REACTION_S = 0.8
THINKING_S = 1.2
"""The pause that "…" stands for in a wording."""
LINES_A_PLAYER = 40


class GaveUp(Exception):
    pass


class Table:
    """It is one of the program's screens, and reads its event log. Players are numbered in seating order."""

    def __init__(self, air, events, seed, size):
        self.air, self._events = air, events
        self.rng = random.Random(seed)
        self.wordings = Wordings(self.rng)
        self.names = [self.rng.choice(names) for names in MATERIAL["names"][:size]]
        self.scene, self.seats = Scene(), {}
        self.boards, self.moves = [], []
        self.replies = []
        """When and what the host said to the table, since a player last finished speaking."""
        self.tally = Counter()
        self.delays = []
        self.at_leisure = False
        self.transcript = []

    def show(self, table, seats):
        self.scene, self.seats = table, seats
        if self.boards[-1:] != [table.board]:
            self.boards.append(table.board)

    def close(self):
        pass

    @property
    def board(self):
        return self.scene.board

    @property
    def everyone(self):
        return range(len(self.names))

    def seat(self, name):
        return self.scene.players.index(name)

    def name(self, player):
        """As the host has it."""
        return self.scene.players[player]

    def own_view(self, player):
        return self.seats[self.name(player)].board

    def other_than(self, *players):
        return self.rng.choice([one for one in self.everyone if one not in players])

    def chance(self, share):
        return self.rng.random() < share

    def note(self, label, text, t=None):
        self.transcript.append(f"{self.air.now if t is None else t:7.1f}  {label:<7} {text}")

    def count(self, what, why):
        self.tally[what] += 1
        self.note("!", f"{what}: {why}")

    def say(self, player, meant, words, patience):
        """Speak, and wait until the host has replied or plainly will not."""
        if self.tally["lines"] >= LINES_A_PLAYER * len(self.names):
            raise GaveUp("too long")
        self.catch_up()
        self.tally.update({"lines": 1, "players' words": len(words.split())})
        self.transcript.append("")
        self.note("meant", f"{self.names[player]}: {meant}")
        self.note("said", words)
        for number, piece in enumerate(words.split("… ")):
            if number:
                yield from self.wait(THINKING_S)
            yield from self.air.speak(piece, player)
        self.catch_up()
        self.replies = [(t, text) for t, text in self.replies if t >= self.air.spoke - 0.001]
        yield from self.wait(patience, until=lambda: self.replies)
        yield from self.wait(REACTION_S)

    def wait(self, seconds, until=lambda: False):
        end = self.air.now + seconds
        while self.air.now < end - 0.001 and not until():
            yield from self.air.silence(STEP_S)
            self.catch_up()

    def catch_up(self):
        for event in map(json.loads, self._events.readlines()):
            t, text = event["t"], event.get("text", "")
            if event["type"] == "heard":
                self.note("heard", f"[{event['speaker']}] {text}" if event.get("speaker") else text, t)
            elif event["type"] == "move":
                self.moves.append(event)
                self.note("move", " ".join(event.get(key) or "" for key in ("move", "player", "card")).strip(), t)
            elif event["type"] == "said" and event["to"]:
                self.note("host", f"(to {event['to']} alone) {text}", t)
            elif event["type"] == "said":
                self.replies.append((t, text))
                self.tally["host's words"] += len(text.split())
                self.note("host", text, t)
