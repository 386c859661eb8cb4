"""One game, from the host's first question to a result, in the real program."""

import json
import os
import tempfile
import traceback
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from unittest.mock import patch

from bench.players.arriving import arrive
from bench.players.once import Once
from bench.players.pollyanna import Pollyanna
from bench.players.table import GaveUp, Table
from decks import load_deck
from table.app.run import Run
from table.cli import parse
from table.cli.play import options_from

GAMES = {"once": Once, "pollyanna": Pollyanna}
HAND = 3
MOST_STEPS = 200


@dataclass
class Evening:
    game: str
    seed: int
    full: bool = False
    """Hands of the usual size, with a plain sentence before each card; and fresh stakes."""
    table: Table | None = None
    winner: str | None = None
    failure: str | None = "the host quit"

    @property
    def size(self):
        return 3 if self.seed % 5 else 4 if self.seed % 10 else 5

    @property
    def hands(self):
        return None if self.game != "once" else "open" if self.seed % 2 else "private"

    def play(self, air):
        with ExitStack() as stack:
            home = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            events, deal = home / "events.jsonl", home / "deal.json"
            events.touch()
            deal.write_text("{}")
            self.table = table = Table(air, stack.enter_context(events.open()), f"{self.game} {self.seed}", self.size)
            flags = ["--audio", "players", "--mute", "--no-save", "--seed", self.seed, "--events", events]
            flags += ["--fresh-stakes"] * self.full
            args = parse(["play", self.game, *map(str, flags + (["--deal", deal] if self.hands else []))])
            # The players' phones are their seats' scenes, so no server is opened.
            stand_ins = [patch.object(Run, "serve"), patch.dict(os.environ, HEARTHSIDE_HOME=str(home))]
            for stand_in in (*stand_ins, *air.plugged_in(self._players(deal))):
                stack.enter_context(stand_in)
            run = Run(args, options_from(args), stack)
            run.terminal, run.display.seats_shown = table, True
            try:
                run.play()
            except Exception as error:  # One crash must not cost the other games.
                self.failure = f"crashed: {error!r}"
                table.transcript.append(traceback.format_exc())
            table.note("result", self.failure or self.winner)
        return self

    def _players(self, deal):
        """The result is read here: the end of the input answers open questions, which no player did."""
        table = self.table
        try:
            yield from arrive(table, self.hands, lambda names: self._deal(deal, names))
            players = GAMES[self.game](table)
            table.at_leisure = self.full
            for _ in range(MOST_STEPS):
                if table.scene.game != self.game:
                    raise GaveUp("the game was left")
                if table.scene.over:
                    self.winner, self.failure = table.board["winner"], None
                    return
                yield from players.step()
            raise GaveUp("nothing happens")
        except GaveUp as reason:
            self.failure = f"gave up: {reason}"

    def _deal(self, path, names):
        cards = self.table.rng.sample([card.name for card in load_deck(()).cards], HAND * len(names))
        hands = {name: cards[n :: len(names)] for n, name in enumerate(names)}
        path.write_text(json.dumps({"hands": {} if self.full else hands}))
