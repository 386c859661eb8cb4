"""Programs written against a release keep working, and what it stored opens whole.

The files in `releases/` stand for those programs and for players' own files. If a test fails, mend the code.
"""

import json
import os
import shutil
import time

import pytest

from tests.release_tests.commands import broken_commands, commands
from tests.release_tests.evenings import SCRIPTS, bare, events_of, games, play, printed, storybook, vocabulary
from tests.release_tests.exports import broken_exports
from tests.release_tests.pin import RELEASES
from tests.release_tests.served import scene_with, serving

VERSIONS = sorted(folder.name for folder in RELEASES.iterdir())


def pinned(version, part):
    return json.loads((RELEASES / version / f"{part}.json").read_text(encoding="utf-8"))


each_release = pytest.mark.parametrize("version", VERSIONS)
each_evening = pytest.mark.parametrize(
    ("version", "name"), [(version, name) for version in VERSIONS for name in pinned(version, "evenings")]
)


@pytest.fixture
def home(version, tmp_path, monkeypatch):
    monkeypatch.setenv("HEARTHSIDE_HOME", str(tmp_path / "home"))
    return shutil.copytree(RELEASES / version / "home", tmp_path / "home")


def within(was, now):
    """Fields may have been added, at any depth."""
    if isinstance(was, dict) and isinstance(now, dict):
        return {name: within(was[name], now[name]) for name in was if name in now}
    if isinstance(was, list) and isinstance(now, list) and len(was) == len(now):
        return list(map(within, was, now))
    return now


def state_on_resuming(game):
    return next(event for event in events_of("resume", game, "--script", os.devnull) if event["type"] == "state")


@each_release
def test_exports(version):
    assert list(broken_exports(pinned(version, "exports"))) == []


@each_release
def test_commands_and_flags(version):
    assert list(broken_commands(pinned(version, "commands"), commands())) == []


@each_evening
def test_events_keep_their_fields(version, name):
    assert set(pinned(version, "evenings")[name]["events"]) - vocabulary(play(name)) == set()


@each_evening
def test_a_saved_game_is_listed_resumed_and_printed_whole(version, name, home):
    was = pinned(version, "evenings")[name]
    assert within(was["listed"], games()[name]) == was["listed"]
    if not was["listed"]["over"]:
        assert within(was["state"], state_on_resuming(name)) == was["state"]

    book = storybook(name)
    assert was["told"] and [line for line in was["told"] if line not in book] == []
    script = bare((SCRIPTS / f"{name}.txt").read_text(encoding="utf-8"))
    assert sorted(was["told"], key=book.index) == sorted(was["told"], key=script.index)
    printed("story", name, "--out", home / "book.html")
    assert all(player in (home / "book.html").read_text(encoding="utf-8") for player in was["listed"]["players"])


@each_evening
def test_a_game_that_stopped_before_its_last_move_resumes(version, name, home):
    journal = home / "games" / f"{name}.jsonl"
    journal.write_bytes(b"".join(journal.read_bytes().splitlines(keepends=True)[:-1]))
    assert state_on_resuming(name)["winner"] is None


@each_release
def test_routes_answer_and_a_phone_finds_its_seat_and_settings(version, home):
    was = pinned(version, "web")
    phones = json.loads((home / "phones.json").read_text())
    lately = {digest: key | {"seen": time.time()} for digest, key in phones.items()}  # A key lapses in 36 hours.
    (home / "phones.json").write_text(json.dumps(lately))
    with serving(was["game"]) as served:
        with served.live(was["token"]) as socket:
            scene = scene_with(socket, lambda scene: scene.get("settings"))
        assert (scene["seat"], within(was["settings"], scene["settings"])) == (was["seat"], was["settings"])
        assert set(was["routes"]) - served.routes() == set()
