"""The real command: its script format, its event log, and what it says to bad input."""

import json
import os
import subprocess
import sys

import pytest

from table.cli import main
from tests.rig.program import HEARTHSIDE, Program

PLAY = ["play", "once", "--players", "Ada,Ben", "--first", "Ada", "--mute"]
DEAL = {"hands": {"Ada": ["King"], "Ben": ["Forest", "Ring"]}, "endings": {"Ben": "So ends it."}, "draw": ["Frog"]}


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "deal.json").write_text(json.dumps(DEAL))
    (tmp_path / "empty.txt").write_text("")


def events(path, kind):
    return [event for event in map(json.loads, path.read_text().splitlines()) if event["type"] == kind]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_script_is_heard_and_typed_on_the_virtual_clock(tmp_path, encoding):
    script = "# a comment\r\nShe ran to the woods.\r\n\r\n@pause 2\r\nben: interrupt with Forest\r\nNote: a café.\r\n"
    (tmp_path / "script.txt").write_bytes(script.encode(encoding))
    assert main([*PLAY, "--deal", "deal.json", "--script", "script.txt", "--events", "log"]) == 0
    heard = [(event["text"], event["start"], event["end"]) for event in events(tmp_path / "log", "heard")]
    assert heard == [("She ran to the woods.", 0, 2.0), ("Note: a café.", 6.2, 7.4)]
    assert events(tmp_path / "log", "move") == [
        {"t": 5.7, "type": "move", "move": "interrupt", "player": "Ben", "card": "Forest"}
    ]
    assert events(tmp_path / "log", "state")[-1]["hands"] == {"Ada": ["King", "Frog"], "Ben": ["Ring"]}


def test_open_questions_take_their_silent_answer_when_the_input_ends_and_resume_goes_on_from_there(tmp_path):
    (tmp_path / "script.txt").write_text("There was a king.\npass\n")
    assert main([*PLAY, "--deal", "deal.json", "--script", "script.txt", "--events", "log"]) == 0
    assert main(["resume", "--mute", "--script", "empty.txt", "--events", "again"]) == 0
    left, taken_up = events(tmp_path / "log", "state")[-1], events(tmp_path / "again", "state")[0]
    assert left["storyteller"] == "Ben"
    assert {**left, "t": 0} == {**taken_up, "t": 0}
    assert "There was a king." in [event["text"] for event in events(tmp_path / "again", "said")]


def test_each_line_on_standard_input_is_acted_on_as_it_arrives():
    command = [*HEARTHSIDE, *PLAY]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([*command, "--script", "-", "--events", "-"], text=True, **pipes) as program:
        print("pass", file=program.stdin, flush=True)
        assert next(event for event in map(json.loads, program.stdout) if event["type"] == "move")["move"] == "pass"
        program.stdin.close()
        assert program.wait(60) == 0


def refusal(capsys, *args):
    assert main(list(args)) == 2
    (line,) = capsys.readouterr().err.splitlines()
    return line


@pytest.mark.parametrize(
    ("args", "advice"),
    [
        (["play", "chess"], "Choose once"),
        (["play", "once", "--players", "Ada"], "2 to 8 players"),
        (["play", "once", "--players", "a,b,c,d,e,f,g,h,i"], "2 to 8 players"),
        (["play", "once", "--players", "Ada,ada"], "Ada twice"),
        (["play", "once", "--players", "Ada,Ben", "--first", "Zoe"], "Choose from Ada, Ben"),
        ([*PLAY, "--stuck", "soon"], "a number of seconds"),
        ([*PLAY, "--script", "nowhere.txt"], "Check its name"),
        ([*PLAY, "--script", "empty.txt", "--events", "no/such/folder"], "Choose another file"),
        ([*PLAY, "--script", "empty.txt", "--earbud", "Zoe=x"], "Zoe, who is not playing"),
        (["resume"], "Start one with"),
    ],
)
def test_bad_arguments_get_one_line_that_says_what_to_do(capsys, args, advice):
    assert advice in refusal(capsys, *args)


@pytest.mark.parametrize(
    ("deal", "advice"),
    [
        ("{hands", "line 1 is not JSON"),
        ("[" * 100_000, "not a deal"),
        ('{"hand": {}}', '"hand" is not part of a deal'),
        ('{"hands": {"Zoe": []}}', "Zoe is not playing"),
        ('{"hands": {"Ada": "King"}}', "must be a list of card names"),
        ('{"hands": {"Ada": ["Forrest"]}}', 'Did you mean "Forest"?'),
        ('{"hands": {"Ada": ["King"]}, "draw": ["king"]}', '"King" is dealt twice'),
        ('{"hands": {"Ada": [], "ada": []}}', "is there twice"),
        ('{"endings": {"Ada": "Fin.", "Ben": "Fin."}}', "the same ending"),
    ],
    ids=lambda value: value[:20],
)
def test_a_wrong_deal_file_gets_one_line(tmp_path, capsys, deal, advice):
    (tmp_path / "deal.json").write_text(deal)
    assert advice in refusal(capsys, *PLAY, "--deal", "deal.json", "--script", "empty.txt")


@pytest.mark.parametrize("line", ["@pause", "@pause soon", "@pause -1", "@pause nan", "@wait 3"])
def test_a_wrong_pause_is_found_before_the_game_begins(tmp_path, capsys, line):
    (tmp_path / "script.txt").write_text(f"pass\n{line}\n")
    assert "script.txt, line 2" in refusal(capsys, *PLAY, "--script", "script.txt", "--events", "log")
    assert not (tmp_path / "log").exists()


@pytest.mark.parametrize("args", [["--help"], ["--version"], ["play", "--help"], ["deck", "--help"]])
def test_help_and_version_load_no_model(args):
    heavy = "{'spacy', 'onnxruntime', 'ctranslate2', 'vosk', 'sounddevice', 'starlette'}"
    check = (
        f"import atexit, sys, table.cli; atexit.register(lambda: print({heavy} & set(sys.modules))); table.cli.main()"
    )
    printed = subprocess.run([sys.executable, "-c", check, *args], capture_output=True, text=True, check=True).stdout
    assert "hearthside" in printed
    assert printed.endswith("set()\n")


def test_a_letter_that_the_terminal_lacks_is_no_crash(tmp_path):
    (tmp_path / "deck.csv").write_text("name,category\nZoë,Character\n", encoding="utf-8")
    command = [*HEARTHSIDE, "deck", "check", str(tmp_path / "deck.csv")]
    done = subprocess.run(command, env=os.environ | {"PYTHONIOENCODING": "ascii"}, capture_output=True, text=True)
    assert done.returncode == 0 and "Zo?" in done.stdout


def test_a_script_on_standard_input_is_acted_on_line_by_line_and_read_as_a_file_would_be():
    sent = ["It cost 5 €.\n".encode("utf-8-sig"), "A café.\r\n".encode("cp1252"), b"A \x1b[31mred\x1b[0m hen.\n"]
    with Program(*PLAY, "--script", "-") as program:
        for count, (line, text) in enumerate(zip(sent, ["It cost 5 €.", "A café.", "A red hen."], strict=True), 1):
            os.write(program.process.stdin.fileno(), line)
            assert program.wait_for("heard", count)["text"] == text
