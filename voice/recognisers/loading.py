"""Choosing and loading a recogniser."""

import models
from voice.audio.native import library
from voice.audio.signals import VoiceError
from voice.recognisers.interface import Recogniser


def load_recogniser(engine: str = "whisper", model: str | None = None) -> Recogniser:
    """`model` is a name or a folder. A named model is fetched on first use."""
    if engine == "whisper":
        library("ctranslate2")
        from voice.recognisers.whisper.passes import Whisper

        return Whisper(models.whisper(model or "base"))
    if engine == "vosk":
        from voice.recognisers.vosk import Vosk

        return Vosk(models.vosk(model))
    raise VoiceError(f'There is no engine called "{engine}". Choose whisper or vosk.')
