"""The real program in a virtual room: synthesised players, sounddevice, Whisper and the host's own voice."""

import json
import re
import socket
import subprocess
import sys
import time

import pytest

import voice
from table.cli.demo import DEMOS
from tests.rig import Program
from voice.speaking.play_along import turns

ENDING = "He gave her a potion that tasted of old socks."


@pytest.fixture(scope="module")
def line():
    """The demo's lines as sound, by a word of each. They were synthesised once, so they are the same every run."""
    texts = re.findall(r"^\w+: (.+)$", (DEMOS / "once.txt").read_text(encoding="utf-8"), re.M)
    recorded = list(zip(texts, turns(DEMOS / "once.ogg"), strict=True))
    return lambda word: next((turn.samples, turn.rate) for text, turn in recorded if word in text)


@pytest.fixture
def game(tmp_path):
    for model in voice.list_models():
        if model.needed:
            voice.fetch_model(model.name)
    deal = {
        "hands": {"Ada": ["Dragon", "Wolf"], "Ben": ["Forest", "Wizard"], "Cy": ["Ring", "Tower"]},
        "endings": {"Ben": ENDING},
    }
    (tmp_path / "deal.json").write_text(json.dumps(deal))
    return "play", "once", "--players", "Ada,Ben,Cy", "--first", "Ada", "--deal", tmp_path / "deal.json", "--seed", 1


def traced(log):
    """strace sees what native libraries and child processes do, as no patch of Python's sockets could."""
    return "strace", "-f", "--seccomp-bpf", "-qq", "-e", "trace=connect,sendto,sendmsg,sendmmsg", "-o", str(log)


def internet_calls(log):
    return [call for call in log.read_text().splitlines() if "AF_INET" in call]


def test_three_voices_play_to_a_winner_and_nothing_leaves_the_machine(echoing_room, game, line, tmp_path):
    room, log = echoing_room, tmp_path / "calls"
    with room.listen() as speaker, Program(*game, env=room.env, under=traced(log)) as host:
        host.wait_for("said", text="Your story, Ada.")
        for count, word in enumerate(("dragon", "woods", "Interrupt with Forest", "wizard", "socks"), 1):
            speaker.wait_for_quiet()
            room.say(*line(word))
            host.wait_for("heard", count)
        host.wait_for("state", winner="Ben")
        assert host.moves == [
            ("Ada", "play", "Dragon"),
            ("Ben", "interrupt", "Forest"),
            ("Ben", "play", "Wizard"),
            ("Ben", "ending", None),
        ]
        assert len(speaker.loud_times()) > 500, "the host was hardly heard"
        host.type("quit")
        host.type("yes")
        assert host.wait_for_exit(60) == 0
    assert "AF_UNIX" in log.read_text(), "the trace missed even the sound server"
    assert internet_calls(log) == []


def test_headsets_say_who_spoke_and_the_table_hears_one_that_is_unplugged(room, game, line):
    airs = {"Ada": room.plug_headset("headset"), "Ben": room.plug_headset("lavalier")}

    def say(player, word):
        samples, rate = line(word)
        gains = {"air": 0.03, **{air: 1 if seat == player else 0.05 for seat, air in airs.items()}}
        for playing in [room.say(samples * gain, rate, False, air) for air, gain in gains.items()]:
            playing.wait()

    seats = ("--mic", "Ada=headset", "--mic", "Ben=lavalier")
    with Program(*game, *seats, "--mute", "--no-voices", "--stuck", "off", env=room.env) as host:
        host.wait_for("said", text="Your story, Ada.")
        say("Ada", "woods")
        host.wait_for("heard", speaker="Ada")
        say("Ben", "Interrupt with Forest")
        host.wait_for("move", move="interrupt")
        room.unplug("lavalier")
        room.say(*line("wizard"))
        host.wait_for("move", card="Wizard")
        assert [one["speaker"] for one in host.found("heard")] == ["Ada", "Ben", None]


@pytest.mark.skipif(sys.platform != "linux", reason="needs strace")
def test_the_trace_would_catch_a_connection(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as server:
        code = f"import socket; socket.create_connection({server.getsockname()})"
        subprocess.run([*traced(tmp_path / "calls"), sys.executable, "-c", code], check=True)
    assert internet_calls(tmp_path / "calls")


@pytest.mark.parametrize("canceller", [True, False], ids=["with the canceller", "without it"])
def test_the_host_never_answers_itself(echoing_room, game, line, tmp_path, canceller):
    room, env = echoing_room, echoing_room.env
    if not canceller:
        (tmp_path / "livekit.py").write_text("raise ImportError('not installed')")
        env |= {"PYTHONPATH": str(tmp_path)}
    with room.listen("microphone") as microphone, Program(*game, "--stuck", "off", env=env) as host:
        host.wait_for("said", text="Your story, Ada.")
        # It reads out a sentence full of cards, and then the very commands that it is listening for.
        host.type("Ada: Beyond the forest they saw a ring and a tower.")
        host.type("help")
        host.wait_for("mention", card="Forest")
        while len(microphone.loud_times()) < 500:
            time.sleep(0.1)
        microphone.wait_for_quiet(2)
        room.say(*line("dragon"))  # Once this is heard, so is everything before it.
        host.wait_for("move", card="Dragon")
        assert len(host.found("heard")) == 1, host.output
        assert host.moves == [("Ada", "play", "Dragon")]
        assert len(host.found("mention", card="Forest")) == 1
