"""Choosing and loading a recogniser to fit the machine."""

from pathlib import Path
from typing import TYPE_CHECKING

import models
from voice.audio.native import give_back_memory, library
from voice.audio.signals import VoiceError
from voice.recognisers.interface import Recogniser

if TYPE_CHECKING:
    from voice.recognisers.whisper.passes import Whisper

FAST_ENOUGH_S = 0.13
"""If base encodes a phrase in this time, small gives its opinion on a command in about two seconds."""


def load_recogniser(engine: str = "whisper", model: str | None = None) -> Recogniser:
    """`model` is a name or a folder, and is used alone. A named model is fetched on first use."""
    if engine == "whisper":
        whisper = _whisper(models.whisper(model) if model else models.usual_whisper())
        if not model and (small := models.find_whisper("small")) and suits_small(whisper):
            whisper.larger = _whisper(small).model
        give_back_memory()
        return whisper
    if engine == "vosk":
        from voice.recognisers.vosk import Vosk

        return Vosk(models.vosk(model))
    raise VoiceError(f'There is no engine called "{engine}". Choose whisper or vosk.')


def suits_small(base: Recogniser) -> bool:
    """Whether Whisper base runs so fast here that small can be afforded beside it."""
    from voice.recognisers.whisper.passes import Whisper

    return isinstance(base, Whisper) and base.model.cost() <= FAST_ENOUGH_S


def fetch_what_fits() -> list[Path]:
    """Whisper base, and small too if this machine is fast enough to use it."""
    base = models.english_whisper("base")
    return [base, models.english_whisper("small")] if suits_small(_whisper(base)) else [base]


def _whisper(folder: Path) -> "Whisper":
    library("ctranslate2")
    from voice.recognisers.whisper.passes import Whisper

    return Whisper(folder)
