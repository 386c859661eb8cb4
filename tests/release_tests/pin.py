"""Pin a release: `python -m tests.release_tests.pin`, at the commit that is released.

It adds `releases/VERSION/`, which the tests then hold every later commit to. Earlier folders are never changed.
"""

import json
import os
import sys
import tomllib
from pathlib import Path

from tests.release_tests.commands import commands
from tests.release_tests.evenings import SCRIPTS, bare, games, play, storybook, vocabulary
from tests.release_tests.exports import exports_under
from tests.release_tests.served import scene_with, serving

RELEASES = Path(__file__).parent / "releases"
SETTINGS = {
    "assist": "auto",
    "grace": 3.0,
    "timers": None,
    "speech_rate": 0.8,
    "end_silence": 2.0,
    "pronunciation": "Ay-da",
    "scan_pace": 4.0,
}


def pin_evening(script):
    before = games()
    events = play(script.stem)
    (game,) = (game for name, game in games().items() if name not in before)
    Path(game["path"]).rename(Path(game["path"]).with_stem(script.stem))
    book = storybook(script.stem)
    lines = [bare(line) for line in script.read_text(encoding="utf-8").splitlines() if not line.startswith("#")]
    state = [event for event in events if event["type"] == "state"][-1]
    return {
        "events": sorted(vocabulary(events)),
        "listed": {name: game[name] for name in ("game", "started", "players", "over", "winner")},
        "state": {name: value for name, value in state.items() if name != "t"},
        "told": sorted((line for line in lines if len(line.split()) > 3 and line in book), key=book.index),
    }


def pin_web(game, seat):
    with serving(game) as served:
        routes = sorted(served.routes())
        token = served.post("/api/sit", seat=seat)["token"]
        with served.live(token) as socket:
            for setting, value in SETTINGS.items():
                socket.send(json.dumps({"type": "adjust", "setting": setting, "value": value}))
            scene_with(socket, lambda scene: SETTINGS.items() <= scene.get("settings", {}).items())
    return {"routes": routes, "game": game, "seat": seat, "token": token, "settings": SETTINGS}


def main():
    project = tomllib.loads(Path("pyproject.toml").read_text(encoding="utf-8"))
    folder = RELEASES / project["project"]["version"]
    if folder.exists():
        sys.exit(f"{folder} is pinned already. Raise the version in pyproject.toml first.")
    os.environ["HEARTHSIDE_HOME"] = str(folder / "home")
    pinned = {
        "exports": exports_under(project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]),
        "commands": commands(),
        "evenings": {script.stem: pin_evening(script) for script in sorted(SCRIPTS.glob("*.txt"))},
        "web": pin_web("once-practice", "Ada"),
    }
    for name, content in pinned.items():
        (folder / f"{name}.json").write_text(json.dumps(content, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
