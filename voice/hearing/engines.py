"""Choosing and loading a recogniser."""

import models
from voice.hearing.recogniser import Recogniser
from voice.native import library
from voice.signals import VoiceError


def load_recogniser(engine: str = "whisper", model: str | None = None) -> Recogniser:
    """`model` is a name or a folder. A named model is fetched on first use."""
    if engine == "whisper":
        library("ctranslate2")
        from voice.hearing.whisper import Whisper

        return Whisper(models.whisper(model or "base"))
    if engine == "vosk":
        from voice.hearing.kaldi import Vosk

        return Vosk(models.vosk(model))
    raise VoiceError(f'There is no engine called "{engine}". Choose whisper or vosk.')
