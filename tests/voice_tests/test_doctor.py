"""`hearthside doctor`, in rooms that are well and ill."""

import os
import subprocess
import sys

import numpy as np
import pytest

from table.cli.doctor import check_libraries, trouble_with_level
from tests.rig import HEARTHSIDE, VirtualRoom, silence, synthesise
from voice.audio.native import library
from voice.checkup import find_echo, level, recommend

DOCTOR = [*HEARTHSIDE, "doctor"]


@pytest.fixture(scope="module")
def speech():
    return np.concatenate([silence(1), synthesise("Once upon a time there was a king."), silence(1)])


def hiss(like, loudness):
    return np.random.default_rng(1).normal(0, loudness, len(like)).astype(np.float32)


@pytest.mark.parametrize(
    ("gain", "noise", "trouble"),
    [(0, 0, "Unmute"), (20, 0.001, "volume down"), (0.005, 0.00002, "volume up"), (0.2, 0.03, "stood out")],
)
def test_each_fault_of_level_has_its_own_cure(speech, gain, noise, trouble):
    assert trouble in trouble_with_level(level(np.clip(speech * gain + hiss(speech, noise), -1, 1)))


def test_echo_is_timed_and_another_voice_is_not_taken_for_it(speech):
    assert find_echo(0.1 * np.roll(speech, 2400) + hiss(speech, 0.003), speech).delay == pytest.approx(0.15)
    other = np.resize(synthesise("Would anybody like some more tea?", "en+f3"), len(speech))
    assert find_echo(other, speech) is None


@pytest.mark.parametrize(
    ("timed", "seconds", "best"),
    [("base", 0.5, ""), ("base", 2, "--model tiny"), ("base", 5, "--engine vosk"), ("tiny", 0.3, "")],
)
def test_the_slower_the_machine_the_lighter_the_recogniser(timed, seconds, best):
    assert " ".join(recommend(timed, seconds)) == best


def test_a_working_table_is_heard_timed_and_advised(echoing_room):
    sentence = synthesise("Once upon a time there was a king.", "lj")
    lines = []
    with subprocess.Popen(DOCTOR, env=echoing_room.env, stdout=subprocess.PIPE, text=True) as doctor:
        for line in doctor.stdout:
            lines.append(line)
            if "Say a sentence" in line:
                echoing_room.say(sentence)
    report = "".join(lines)
    assert doctor.returncode == 0 and "FIX" not in report, report
    for finding in ("upon a time", "advice", "hears the speaker at", "does not take its own voice"):
        assert finding in report


@pytest.mark.skipif(sys.platform != "linux", reason="needs virtual sound devices")
def test_a_muted_microphone_a_wrong_speaker_and_no_models_each_get_a_cure(tmp_path):
    with VirtualRoom(hiss=False) as room:
        env = room.env | {"HEARTHSIDE_MODELS": str(tmp_path)}
        result = subprocess.run([*DOCTOR, "--speaker", "horn"], env=env, capture_output=True, text=True)
    cures = "".join(line for line in result.stdout.splitlines() if line.startswith("FIX"))
    assert "Unmute" in cures and 'No speaker is called "horn"' in cures and "models fetch whisper" in cures
    assert (result.returncode, result.stderr, list(tmp_path.iterdir())) == (0, "", [])


def test_without_portaudio_the_package_to_install_is_named(tmp_path):
    (tmp_path / "sounddevice.py").write_text("raise OSError('PortAudio library not found')")
    env = os.environ | {"PYTHONPATH": str(tmp_path), "HEARTHSIDE_MODELS": str(tmp_path / "models")}
    result = subprocess.run(DOCTOR, env=env, capture_output=True, text=True)
    assert "PortAudio is missing" in result.stdout and result.stderr == ""


@pytest.mark.parametrize("name", ["onnxruntime", "ctranslate2"])
def test_on_windows_a_library_that_will_not_load_is_put_down_to_visual_c(name, tmp_path, monkeypatch, capsys):
    library("onnxruntime")
    (tmp_path / f"{name}.py").write_text("raise ImportError('DLL load failed')")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, name, raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    assert not check_libraries()
    assert f"{name} did not load. Install Microsoft's Visual C++" in capsys.readouterr().out
