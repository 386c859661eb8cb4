"""Text into samples: sentences, engines, voices and chimes, and the record of what was played."""

import itertools
import sys
from contextlib import closing

import numpy as np
import psutil
import pytest

from voice.audio.playback import Playback
from voice.audio.signals import VoiceError
from voice.devices.lookup import Device, choose
from voice.speaking import chimes, engines
from voice.speaking.engines import SystemEngine, open_engine
from voice.speaking.renderer import SpokenSentence, render
from voice.speaking.sentences import LONGEST, sentences


@pytest.fixture(scope="module")
def engine():
    engine = SystemEngine()
    yield engine
    engine.close()


def pitch(clip):
    """The median pitch of the loud frames, by autocorrelation."""
    size, shortest = clip.rate // 25, clip.rate // 400
    frames = clip.samples[: len(clip.samples) // size * size].reshape(-1, size)
    loud = [frame for frame in frames if frame.std() > 0.05]
    lags = [shortest + np.correlate(frame, frame, "full")[size - 1 + shortest :].argmax() for frame in loud]
    return clip.rate / np.median(lags)


def test_a_line_is_split_where_a_reader_would_stop():
    assert sentences('Mrs. Snow said "Go!" Ada draws.\nBen?') == ('Mrs. Snow said "Go!"', "Ada draws.", "Ben?")


def test_a_breathless_line_is_split_without_losing_a_word():
    line = "and then the frog hopped away, " * 20 + "and on " * 60 + "it went"
    assert max(map(len, sentences(line))) <= LONGEST
    assert " ".join(sentences(line)) == line


def test_a_typed_line_cannot_give_orders_to_the_engine():
    (spoken,) = sentences('<volume level="0"/>Hello [[h@loU]] \x01 99S \x1b there')
    assert not set(spoken) & set("<>[]\x01\x1b")
    assert "Hello" in spoken and "there" in spoken
    assert sentences("... <> \ud800") == ()


def test_many_short_sentences_in_a_row_each_get_their_own_sound(engine):
    lengths = [
        render(engine, SpokenSentence("Go. " if n % 2 else "Ben takes over with Forest.")).seconds for n in range(12)
    ]
    assert max(lengths[1::2]) < 0.8 < min(lengths[::2])
    assert min(lengths) > 0.1


def test_pollyanna_is_higher_and_a_typed_line_lower_at_the_same_pace(engine):
    text = "We are all alone in a warm and lovely room."
    host, bright, reader = (render(engine, SpokenSentence(text, voice)) for voice in ("host", "bright", "reader"))
    assert pitch(reader) * 1.05 < pitch(host) < pitch(bright) / 1.15
    assert bright.seconds == pytest.approx(host.seconds, rel=0.15)


def test_slower_is_slower(engine):
    usual, slow = (render(engine, SpokenSentence("Ben takes over with Forest.", rate=rate)) for rate in (1, 0.6))
    assert slow.seconds > 1.4 * usual.seconds


@pytest.mark.parametrize("mishap", ["kill", "suspend"])
def test_an_engine_that_dies_or_hangs_is_replaced(mishap):
    before = set(psutil.Process().children())
    engine = SystemEngine(patience=3)
    (child,) = set(psutil.Process().children()) - before
    getattr(child, mishap)()
    assert render(engine, SpokenSentence("Ada draws.")).seconds > 0.3
    engine.close()
    assert set(psutil.Process().children()) <= before


def test_with_no_speech_engine_one_line_says_what_to_do(monkeypatch, tmp_path):
    (tmp_path / "child.py").write_text("raise RuntimeError('eSpeak is not installed')")
    monkeypatch.setattr(engines, "CHILD", tmp_path / "child.py")
    assert open_engine("system") == (None, engines.NO_ENGINE)


def test_without_piper_the_system_voice_stands_in(monkeypatch):
    monkeypatch.setitem(sys.modules, "piper", None)
    engine, problem = open_engine("piper")
    engine.close()
    assert isinstance(engine, SystemEngine)
    assert "pip install piper-tts" in problem


def test_piper_speaks():
    engine, problem = open_engine("piper")
    assert problem is None
    assert 0.8 < render(engine, SpokenSentence("Ben takes over with Forest.")).seconds < 3


def test_no_two_chimes_sound_alike_and_none_clicks():
    sounds = [chimes.chime(name) for name in [*chimes.TUNES, "a deck's own category"]]
    spectra = [np.abs(np.fft.rfft(sound, 2 * chimes.RATE)) for sound in sounds]
    for one, other in itertools.combinations(spectra, 2):
        assert one @ other / np.linalg.norm(one) / np.linalg.norm(other) < 0.9
    assert all(abs(sound[0]) < 0.001 and abs(sound[-1]) < 0.001 for sound in sounds)


def test_the_record_gives_what_was_sounding_at_any_moment():
    record = Playback()
    words = record.begin("Ada draws.", 10.0, np.full(32_000, 0.25, np.float32))
    record.begin("", 10.5, np.full(1_600, 0.5, np.float32))
    record.cut(words, 1.0)
    heard = record.reference(9.5, 32_000)
    assert [heard[round((t - 9.5) * 16_000)] for t in (9.9, 10.2, 10.55, 10.9, 11.1)] == [0, 0.25, 0.75, 0.25, 0]
    assert [sound.text for sound in record.sounds(10.8, 12)] == ["Ada draws."]
    record.begin("Much later.", 1000.0, np.zeros(10, np.float32))
    assert record.sounds(0, 999) == []


SPEAKERS = [
    Device(0, "Built-in Output", 48_000, 2),
    Device(1, "Ada's Buds", 44_100, 2, default=True),
    Device(2, "Ben's Buds", 44_100, 2),
    Device(3, "Ben's Buds", 48_000, 2),
]


@pytest.mark.parametrize(("name", "index"), [(None, 1), ("built-in", 0), ("BEN", 2), ("3", 3)])
def test_a_device_is_found_by_a_part_of_its_name(name, index):
    assert choose("speaker", name, SPEAKERS).index == index


@pytest.mark.parametrize(
    ("name", "among", "message"),
    [("buds", SPEAKERS, "More than one"), ("Cy", SPEAKERS, 'Choose from: "Built-in'), (None, [], "Plug one in")],
)
def test_a_device_is_never_guessed(name, among, message):
    with pytest.raises(VoiceError, match=message):
        choose("speaker", name, among)


def test_a_system_whose_voices_cannot_be_listed_still_speaks(tmp_path, monkeypatch):
    (tmp_path / "child.py").write_text(
        "import runpy, sys, pyttsx3\n"
        "engine = pyttsx3.init()\n"
        "engine.getProperty = lambda name: int('409;9', 16)\n"  # As SAPI's driver does for a voice of two languages.
        "engine.runAndWait = lambda run=engine.runAndWait: (setattr(sys, 'platform', 'linux'), run())\n"
        "sys.platform = 'win32'\n"
        f"runpy.run_path({str(engines.CHILD)!r}, run_name='__main__')\n"
    )
    monkeypatch.setattr(engines, "CHILD", tmp_path / "child.py")
    with closing(SystemEngine()) as engine:
        assert len(engine.render("Hello.", 1.0)[0])
