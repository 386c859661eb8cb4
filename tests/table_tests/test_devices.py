"""The real program, when its devices are missing, muted or pulled out."""

import sys
import time

import pytest

from tests.rig import Program, VirtualRoom
from tests.web_tests.wire import eventually

GAME = "play", "once", "--players", "Ada,Ben", "--first", "Ada", "--seed", 1, "--model", "tiny", "--stuck", "off"


@pytest.mark.parametrize("named", [(), ("--mic", "microphone")], ids=["the default", "by name"])
def test_an_unplugged_microphone_pauses_the_game_until_it_is_back(room, named):
    with Program(*GAME, "--mute", *named, env=room.env) as host:
        host.wait_for("state")
        room.unplug("microphone")
        host.wait_for("said", text="I can't hear the microphone, so the game is paused.")
        time.sleep(3)  # Long enough to be tempted by the speaker's monitor.
        assert not host.found("said", text="I can hear you again.")
        room.plug("microphone")
        host.wait_for("said", text="I can hear you again.")
        host.type("Ada: pass")
        host.wait_for("move", move="pass")


@pytest.mark.skipif(sys.platform != "linux", reason="needs virtual sound devices")
def test_a_muted_microphone_is_pointed_out():
    with VirtualRoom(hiss=False) as room, Program(*GAME, "--mute", env=room.env) as host:
        assert eventually(lambda: "Unmute it" in host.output)


def test_without_portaudio_the_game_is_played_by_typing(room, tmp_path):
    (tmp_path / "sounddevice.py").write_text("raise OSError('PortAudio library not found')")
    with Program(*GAME, env=room.env | {"PYTHONPATH": str(tmp_path)}) as host:
        host.wait_for("state")
        host.type("Ada: pass")
        host.wait_for("move", move="pass")
        assert "libportaudio2" in host.output and "Traceback" not in host.output
