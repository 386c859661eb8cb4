"""The converted model, in the stock library."""

import subprocess
import sys

import models
from tests.rig import synthesise
from tests.rig.voices import PIPER_VOICES, piper_engine


def test_converted_whisper_hears_words_and_when_they_were_said(monkeypatch):
    from faster_whisper import WhisperModel

    for chance in ("noise_scale", "noise_w_scale"):  # Or Piper differs every time, and now and then mumbles.
        monkeypatch.setattr(piper_engine(PIPER_VOICES["lj"])._voice.config, chance, 0.0)
    whisper = WhisperModel(str(models.whisper("tiny")), device="cpu", compute_type="int8")
    sound = synthesise("The king lived in a castle by the sea.", "lj")
    (segment,) = whisper.transcribe(sound, language="en", beam_size=1, temperature=0, word_timestamps=True)[0]
    assert "lived in a castle" in segment.text
    castle = next(word for word in segment.words if "castle" in word.word)
    assert 0.3 < castle.start / (len(sound) / 16_000) < 0.7


def test_a_model_that_is_in_place_needs_no_network_library():
    models.whisper("tiny")
    code = "import models, sys; models.whisper('tiny'); print({'huggingface_hub', 'requests'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"
