"""Scripted evenings, played through the command line. A script's first line is a comment with its command."""

import io
import json
import re
import shlex
from contextlib import chdir, redirect_stdout
from pathlib import Path

from table.cli import main

SCRIPTS = Path(__file__).parent / "scripts"


def printed(*args):
    with redirect_stdout(io.StringIO()) as output:
        assert main(list(map(str, args))) == 0
    return output.getvalue()


def events_of(*args):
    return [json.loads(line) for line in printed(*args, "--mute", "--events", "-").splitlines()]


def play(name):
    script = SCRIPTS / f"{name}.txt"
    command = shlex.split(script.read_text(encoding="utf-8").partition("\n")[0].removeprefix("# hearthside"))
    with chdir(SCRIPTS):
        return events_of(*command, "--script", script)


def vocabulary(events):
    """Such as "state.places.name: str", and "move: interrupt"."""
    moves = {f"move: {event['move']}" for event in events if event["type"] == "move"}
    return moves | {field for event in events for field in fields(event["type"], event)}


def fields(where, record):
    for name, value in record.items():
        yield f"{where}.{name}: {'number' if type(value) in (int, float) else type(value).__name__}"
        for item in value if isinstance(value, list) else ():
            if isinstance(item, dict):
                yield from fields(f"{where}.{name}", item)


def games():
    return {game["id"]: game for game in map(json.loads, printed("games", "--json").splitlines())}


def bare(text):
    """The words alone, since a book may be set differently."""
    return " ".join(re.findall(r"\w+", text.casefold()))


def storybook(game):
    return bare(printed("story", game, "--out", "-"))
