"""Whole sittings that stop, one way or another, and are taken up again."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from table.cli import main
from table.games import RULEBOOK
from table.storage.home import home
from table.storage.journal import open_game
from tests.rig.program import HEARTHSIDE
from tests.seating import Table, sit

ROOT = Path(__file__).parents[2]
PLAY = ["play", "once", "--players", "Ada,Ben", "--first", "Ada", "--mute"]
posix = pytest.mark.skipif(os.name != "posix", reason="it needs fork, or a limit on the size of files")


def resumed(table=None):
    if table:
        table.session.close()
    saved = open_game(None, RULEBOOK, write=True, unfinished=True)
    return Table(saved=saved, game=saved.history.rules.name, players=tuple(saved.sitting["players"]))


def untimed(state):
    return {key: value for key, value in state.items() if key != "t"}


def test_a_resumed_game_has_its_hands_and_is_recapped():
    before = sit(ada=["King", "Ring"], ben=["Wolf"], options={"save": True})
    before.say("Once there was a king.", "pass", "keep them")
    after = resumed(before)
    assert untimed(after.state) == untimed(before.state)
    assert "Once there was a king." in after.reply()


def test_undo_reaches_back_past_a_resume_and_draws_the_same_card_again():
    before = sit(ada=["King", "Ring"], ben=["Wolf"], options={"save": True})
    before.say("pass", "keep them")
    after = resumed(before)
    assert "pass" in after.say("undo")
    assert (after.state["storyteller"], after.state["hands"]["Ada"]) == ("Ada", ["King", "Ring"])
    again = resumed(after)
    again.say("pass", "keep them")
    assert again.state["hands"] == before.state["hands"]


def test_no_save_keeps_nothing(tmp_path):
    (tmp_path / "script.txt").write_text("Once there was a king.\nslower\npass\n")
    assert main([*PLAY, "--no-save", "--script", str(tmp_path / "script.txt")]) == 0
    assert list(home().rglob("*")) == []


def test_a_second_program_cannot_write_a_game_in_play():
    table = sit(ada=["King"], ben=["Wolf"], options={"save": True})
    command = [*HEARTHSIDE, "resume", "--mute"]
    second = subprocess.run([*command, "--script", os.devnull], capture_output=True, text=True, cwd=ROOT)
    table.session.close()
    assert second.returncode == 2
    assert "being played in another Hearthside" in second.stderr


@posix
def test_on_a_full_disk_play_goes_on_and_the_table_is_told():
    import resource

    table = sit(ada=["King", "Ring"], ben=["Wolf"], options={"save": True})
    journal, limits = table.session.dialogue.referee.journal, resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (journal.path.stat().st_size + 20, limits[1]))
    try:
        said = table.say("pass", "keep them")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert "save" in said
    assert "disk is full" in table.scene().notice
    assert table.state["storyteller"] == "Ben"
    table.say("It rained.")
    assert table.scene().notice is None
    assert untimed(resumed(table).state) == untimed(table.state)


@posix
def test_killed_at_random_moments_no_announced_move_is_lost():
    run = subprocess.run(
        [sys.executable, "-m", "bench.kills", "--kills", "10"], capture_output=True, text=True, cwd=ROOT
    )
    assert run.returncode == 0, run.stdout + run.stderr
    assert sum(int(line.split()[0]) for line in run.stdout.splitlines()) == 10
