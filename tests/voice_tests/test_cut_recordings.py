"""A recording that was cut short is heard as far as it goes, with a warning."""

import os
import subprocess
import threading

import numpy as np
import pytest
import soundfile

from table.cli.demo import DEMOS
from tests.rig import HEARTHSIDE, RATE, synthesise
from voice.sources.recording import read_recording

KINDS = ["wav", "flac", "ogg", "mp3", "aiff"]


@pytest.fixture(scope="module")
def speech():
    return np.tile(synthesise("Once upon a time there was a king who had a golden ring."), 4)


def read(path):
    warnings = []
    return len(np.concatenate(list(read_recording(path, warnings.append)))), warnings


def piped(path):
    os.mkfifo(pipe := path.with_name("pipe"))
    threading.Thread(target=pipe.write_bytes, args=(path.read_bytes(),), daemon=True).start()
    return pipe


@pytest.mark.parametrize("through", [lambda path: path, piped], ids=["file", "pipe"])
@pytest.mark.parametrize("share", [0.5, 0.93, 1])
@pytest.mark.parametrize("kind", KINDS)
def test_only_a_recording_that_is_cut_short_gets_a_warning(tmp_path, speech, kind, share, through):
    soundfile.write(path := tmp_path / f"a.{kind}", speech, RATE)
    path.write_bytes(path.read_bytes()[: round(path.stat().st_size * share)])
    length, warnings = read(through(path))
    assert length / len(speech) == pytest.approx(share, abs=0.2)
    assert ["cut short" in warning for warning in warnings] == [True] * (share < 1)


def test_a_title_that_is_not_utf_8_does_no_harm(tmp_path, speech):
    with soundfile.SoundFile(path := tmp_path / "a.wav", "w", RATE, 1) as file:
        file.title = "Cafe tales"
        file.write(speech)
    path.write_bytes(path.read_bytes().replace(b"Cafe tales", "Café tales".encode("cp1252")))
    assert read(path) == (len(speech), [])


def test_a_wav_that_was_written_to_a_pipe_is_whole(tmp_path):
    (tmp_path / "a.wav").write_bytes(subprocess.check_output(["espeak-ng", "--stdout", "Hello there."]))
    assert read(tmp_path / "a.wav")[1] == []


@pytest.mark.parametrize("command", [["transcribe"], ["play", "once", "--players", "Ada,Ben", "--mute", "--audio"]])
def test_the_commands_warn_and_go_on(tmp_path, command):
    sound, rate = soundfile.read(DEMOS / "once.ogg")
    soundfile.write(path := tmp_path / "a.wav", sound[: 12 * rate], rate)
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    result = subprocess.run([*HEARTHSIDE, *command, path], capture_output=True, text=True, stdin=subprocess.DEVNULL)
    assert result.returncode == 0 and result.stdout.strip()
    assert f"hearthside: {path} is cut short after 6.0 s" in result.stderr
