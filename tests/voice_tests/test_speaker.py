"""The speaker on real devices: what is checked is what came out of them."""

import subprocess
import sys
import time
from contextlib import ExitStack, closing
from dataclasses import replace

import numpy as np
import pytest

from voice import Playback, Speaker, Speech, VoiceError
from voice.devices.lookup import find_again, find_device, portaudio
from voice.speaking import engines
from voice.speaking.loudspeaker import RETRY_S

RECAP = "The king lost his golden ring in the forest. A frog found it at the bottom of a well."


@pytest.fixture
def speaker_on(room, monkeypatch):
    for name, value in room.variables.items():
        monkeypatch.setenv(name, value)
    sounddevice = portaudio()
    sounddevice._terminate()  # PortAudio's list of devices may be from before this room.
    sounddevice._initialize()
    with ExitStack() as speakers:
        yield lambda *args, **options: speakers.enter_context(closing(Speaker(*args, **options)))


def until(condition):
    deadline = time.monotonic() + 15
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def texts(record):
    return list(dict.fromkeys(sound.text for sound in record.sounds(0, float("inf"))))


def test_what_comes_out_of_the_speaker_is_what_the_record_holds(room, speaker_on):
    record = Playback()
    speaker = speaker_on(playback=record)
    with room.listen() as tape:
        speaker.say(Speech("Ben takes over. Ada draws.", chime="interrupt"))
        assert speaker.busy
        assert speaker.drain()
        tape.wait_for_quiet(0.3)
    assert texts(record) == ["", "Ben takes over.", "Ada draws."]
    recorded = np.concatenate([sound.samples for sound in record.sounds(0, float("inf"))])
    assert np.sum(tape.samples**2) == pytest.approx(np.sum(recorded**2), rel=0.25)
    assert not speaker.speaking and speaker.problem is None


def test_a_chime_sounds_under_the_story_while_its_words_wait(room, speaker_on):
    record = Playback()
    speaker = speaker_on(playback=record)
    speaker.floor(True)
    speaker.say(Speech("Forest.", chime="Place"))
    time.sleep(1.2)
    assert texts(record) == [""]
    speaker.floor(False)
    until(lambda: texts(record) == ["", "Forest."])


def test_a_player_stops_the_host(room, speaker_on):
    speaker = speaker_on()
    with room.listen() as tape:
        speaker.say(Speech(RECAP))
        until(lambda: len(tape.loud_times()) > 20)
        speaker.floor(True)
        assert not speaker.speaking and speaker.busy
        tape.wait_for_quiet()
        assert len(tape.loud_times()) < 150  # Of the 400 or so that the recap takes.
        speaker.hush()
        assert not speaker.busy


def test_an_earbud_is_private_even_as_it_falls_out_and_works_again_once_back(room, speaker_on):
    speaker = speaker_on("earbud")
    with room.listen("speaker") as table:
        with room.listen("earbud") as ear:
            speaker.say(Speech(RECAP))
            until(ear.loud_times)
        assert table.loud_times() == []
        room.unplug("earbud")
        until(lambda: speaker.problem and not speaker.busy)
        speaker.say(Speech("You hold King and Ring."))
        table.wait_for_quiet(0.5)
        assert len(table.loud_times()) < 30  # What was in the server's hands: less than a word.
    room.plug("earbud")
    until(lambda: speaker.problem is None)
    with room.listen("earbud") as ear:
        speaker.say(Speech("You hold King."))
        until(ear.loud_times)


def test_a_vanished_earbud_is_not_replaced_by_a_device_whose_name_holds_its_own(room, speaker_on):
    room.plug("earbud_case")
    speaker = speaker_on("earbud")
    room.unplug("earbud")
    until(lambda: speaker.problem)
    with room.listen("earbud_case") as other:
        time.sleep(RETRY_S + 1)
        speaker.say(Speech("You hold King and Ring.", chime="turn"))
        time.sleep(0.5)
    assert speaker.problem and other.loud_times() == []


def test_a_device_is_not_reopened_by_a_number_that_now_belongs_to_another(speaker_on):
    present = find_device("speaker", "pulse")
    assert find_again(present) == present
    with pytest.raises(VoiceError, match="not back"):
        find_again(replace(present, name="Ada's earbud"))


def test_the_capture_process_loads_its_libraries_before_any_thread_waits_on_its_input(room):
    spy = (
        "import runpy, sys, threading;"
        "note = lambda name: print(name, threading.active_count(), file=sys.stderr, flush=True);"
        "sys.addaudithook(lambda event, args: event == 'import' and note(args[0]));"
        "runpy.run_module('voice.sources.capture', run_name='__main__')"
    )
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", spy, ""], env=room.env, **pipes) as capture:
        assert b"rate" in capture.stdout.readline()
        imports = dict(map(str.split, capture.communicate(timeout=10)[1].decode().splitlines()))
    assert imports["sounddevice"] == "1" and "numpy" not in imports


def test_with_no_speech_engine_the_chimes_still_sound(room, speaker_on, monkeypatch, tmp_path):
    monkeypatch.setattr(engines, "CHILD", tmp_path / "missing.py")
    speaker = speaker_on()
    with room.listen() as tape:
        speaker.say(Speech("Ben, your story.", chime="turn"))
        assert speaker.drain(5)
        until(tape.loud_times)
    assert "espeak-ng" in speaker.problem


def test_an_unknown_speaker_is_refused_with_the_names_of_the_real_ones(speaker_on):
    with pytest.raises(VoiceError, match=r'No speaker is called "gramophone".*"earbud"'):
        speaker_on("gramophone")
