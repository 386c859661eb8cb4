"""Whole sittings that stop, one way or another, and are taken up again."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from table.cli import main
from table.games import RULEBOOK
from table.storage.home import home
from table.storage.journal import open_game
from table.storage.journal.rescue import rescue
from tests.rig.program import HEARTHSIDE
from tests.seating import resumed, sit

ROOT = Path(__file__).parents[2]
PLAY = ["play", "once", "--players", "Ada,Ben", "--first", "Ada", "--mute"]
posix = pytest.mark.skipif(os.name != "posix", reason="it needs fork, or a limit on the size of files")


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


def test_saving_catches_up_with_no_further_move_even_for_a_game_that_was_left():
    home().mkdir(parents=True, exist_ok=True)
    (home() / "games").write_text("in the way")
    table = sit(ada=["King", "Ring"], ben=["Wolf"], options={"save": True})
    table.say("There was a king.")
    left = table.session.dialogue.referee
    assert "not saved" in table.say("quit the game")
    table.say("no", "new game", "yes", "Pollyanna")
    assert table.session.dialogue.referee is not left
    (home() / "games").unlink()
    assert "saved again" in table.wait(3)
    assert open_game(left.journal.id, RULEBOOK).history.steps == left.history.steps


@posix
@pytest.mark.parametrize("ending", ["quit", "end of input", "bad line", "SIGINT", "SIGTERM", "SIGHUP"])
def test_however_a_run_ends_a_game_that_no_folder_takes_can_be_copied_off_the_screen(tmp_path, ending):
    import resource

    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))
        for name in (signal.SIGINT, signal.SIGHUP):
            signal.signal(name, signal.SIG_DFL)

    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command, env = [*HEARTHSIDE, *PLAY, "--script", "-"], os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}
    with subprocess.Popen(command, cwd=tmp_path, env=env, preexec_fn=fill_the_disk, text=True, **pipes) as run:
        print("It rained for a year.\nwhose turn is it", file=run.stdin, flush=True)
        assert any("whose turn" in line for line in run.stdout)
        if ending.startswith("SIG"):
            run.send_signal(getattr(signal, ending))
            run.wait()
        said, printed = run.communicate({"quit": "quit the game\nyes\n", "bad line": "@oops\n"}.get(ending))
    assert ("Goodnight. The game is not saved" in said) == (ending == "quit")
    assert "The game is not saved" in printed
    copy = tmp_path / "copy.txt"
    copy.write_text(f"{printed}\nada@home:~$ ", encoding="utf-16", newline="\r\n")
    assert main(["story", str(copy), "--out", str(tmp_path / "tale.md")]) == 0
    assert "It rained for a year." in (tmp_path / "tale.md").read_text()


def test_a_rescued_game_is_resumed_and_half_of_one_is_refused(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    home().mkdir(parents=True, exist_ok=True)
    (home() / "games").write_text("in the way")
    Path("script").write_text("It rained for a year.\n")
    assert main([*PLAY, "--script", "script"]) == 0
    (kept,) = tmp_path.glob("*.jsonl")
    assert str(kept) in capsys.readouterr().err
    with monkeypatch.context() as nowhere:
        nowhere.setattr(os, "fsync", lambda descriptor: os.close(-1))
        printed = rescue("game", kept.read_bytes())
    Path("whole").write_text(printed)
    Path("half").write_text(printed[:-400])
    for name in (kept.name, "whole"):
        assert main(["resume", name, "--mute", "--script", "script"]) == 0
        assert sum("It rained" in line for line in Path(name).read_text().splitlines()) == 2
    assert main(["resume", "half", "--mute", "--script", "script"]) == 2
    assert "Copy it again" in capsys.readouterr().err


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="it needs a device that is always full")
@pytest.mark.parametrize("events", ["/dev/full", "-"])
def test_a_log_and_captions_that_cannot_be_written_stop_neither_play_nor_saving(events):
    with Path("/dev/full").open("w") as full:
        command = [*HEARTHSIDE, *PLAY, "--script", "-", "--events", events]
        run = subprocess.run(command, input="It rained.\n", stdout=full, stderr=subprocess.PIPE, text=True)
    assert run.returncode == 0 and run.stderr.count("the event log stops here") == 1, run.stderr
    assert "It rained." in open_game(None, RULEBOOK).path.read_text()
