"""Kill the real program at random moments, resume it, and see that nothing which it had announced is lost.

    python -m bench.kills [--kills 100] [--seed 1]

The language models are loaded once and each run is forked, so that the kills fall in play and not in start-up.
Exits 1 if anything is lost.
"""

import argparse
import io
import json
import os
import random
import signal
import sys
import tempfile
import time
import traceback
from collections import Counter
from contextlib import redirect_stdout
from pathlib import Path

from table.basics.options import Hands
from table.cli import main as hearthside
from tests.seating import Table

PLAYERS = ("Ada", "Ben", "Cy")
COMMON = ["--players", ",".join(PLAYERS), "--first", "Ada", "--seed", "1"]
POLLYANNA = Path(__file__).parent.parent / "tests" / "release_tests" / "scripts" / "pollyanna-finished.txt"


def once_script(rng: random.Random, turns: int = 25) -> str:
    """A game with plays, interrupts, passes, discards, challenges and undos, written by playing it."""
    table = Table(game="once", players=PLAYERS, first="Ada", hands=Hands.OPEN)
    script: list[str] = []
    for _ in range(turns):
        teller, hands = table.state["storyteller"], table.state["hands"]
        other = rng.choice([player for player in PLAYERS if player != teller and hands[player]])
        mine, theirs = rng.choice(hands[teller] or ["Nothing"]), rng.choice(hands[other])
        lines = rng.choice(
            [
                [f"Next came the {mine.lower()}.", f"play {mine}"],
                [f"Then they saw the {theirs.lower()}.", f"{other}: interrupt with {theirs}"],
                ["Nothing else occurred.", "pass", rng.choice([f"discard {mine}", "keep them"])],
                ["On and on it went.", f"{other}: challenge rambling", "@pause 5"],
                ["It was a long day.", "pass", "undo"],
            ]
        )
        table.say(*lines)
        script += lines
    table.say("recap")  # Loads what resuming will need.
    return "\n".join(script)


def start(home: Path, *arguments: str) -> int:
    """Run the command line in a child, and return its process id."""
    home.mkdir(exist_ok=True)
    sys.stdout.flush()
    child = os.fork()
    if not child:
        try:
            os.environ["HEARTHSIDE_HOME"] = str(home)
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            os._exit(hearthside([*arguments, "--mute"]))
        except BaseException:
            traceback.print_exc()
            os._exit(1)
    return child


def whole_lines(path: Path | None) -> list[dict]:
    return [json.loads(line) for line in path.read_bytes().split(b"\n")[:-1]] if path and path.exists() else []


def records(home: Path) -> list[dict]:
    return [{**record, "check": ""} for record in whole_lines(next(home.glob("games/*"), None))[1:]]


def states(events: list[dict]) -> list[dict]:
    return [{**event, "t": 0} for event in events if event["type"] == "state"]


class Game:
    """One script, with what it leads to when it is left to finish."""

    def __init__(self, name: str, script: str, folder: Path) -> None:
        self.folder = folder
        (folder / "script.txt").write_text(script, encoding="utf-8")
        self.command = ["play", name, *COMMON, "--script", str(folder / "script.txt")]
        home = folder / "whole"
        home.mkdir()
        os.environ["HEARTHSIDE_HOME"] = str(home)
        with redirect_stdout(io.StringIO()):  # In this process, so that whatever it loads is there for the forks.
            hearthside([*self.command, "--events", str(home / "events"), "--mute"])
        self.log_size = (home / "events").stat().st_size
        self.states, self.records = states(whole_lines(home / "events")), records(home)

    def play(self, home: Path) -> int:
        return start(home, *self.command, "--events", str(home / "events"))

    def kill(self, home: Path, rng: random.Random) -> bool:
        """Wait until play has reached a random point, and up to 20 ms more. False if the game ended first."""
        child, log, far = self.play(home), home / "events", rng.uniform(1, self.log_size)
        while not log.exists() or log.stat().st_size < far:
            if os.waitpid(child, os.WNOHANG)[0]:
                return False
            time.sleep(0.001)
        time.sleep(rng.uniform(0, 0.02))
        os.kill(child, signal.SIGKILL)
        return os.WIFSIGNALED(os.waitpid(child, 0)[1])

    def judge(self, home: Path) -> str:
        events, kept = whole_lines(home / "events"), records(home)
        due = [record for record in self.records if record["t"] < events[-1]["t"] - 0.01]
        if kept != self.records[: len(kept)] or len(kept) < len(due):
            return "LOST a record"
        if len(kept) == len(self.records) and self.states[-1]["winner"]:
            return "already over"
        os.waitpid(start(home, "resume", "--script", os.devnull, "--events", str(home / "resumed")), 0)
        resumed = states(whole_lines(home / "resumed"))[:1]
        announced = len(states(events)) + (events[-1]["type"] == "move")
        if resumed == self.states[announced - 1 : announced]:
            return "resumed at the last announced move"
        if resumed and resumed == self.states[announced : announced + 1]:
            return "resumed one move on: saved, not yet announced"
        return "LOST a move"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    rng = random.Random(args.seed)
    outcomes: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["HEARTHSIDE_HOME"] = scratch
        scripts = {"once": once_script(rng), "pollyanna": POLLYANNA.read_text(encoding="utf-8")}
        for name, script in scripts.items():
            game, kills = Game(name, script, Path(tempfile.mkdtemp(dir=scratch))), 0
            while kills < args.kills / len(scripts):
                home = Path(tempfile.mkdtemp(dir=game.folder))
                if game.kill(home, rng) and (outcome := game.judge(home)) != "already over":
                    outcomes[f"{name} ({len(game.records)} records): {outcome}"] += 1
                    kills += 1
    for outcome, count in sorted(outcomes.items()):
        print(f"{count:4}  {outcome}")
    return int(any("LOST" in outcome for outcome in outcomes))


if __name__ == "__main__":
    sys.exit(main())
