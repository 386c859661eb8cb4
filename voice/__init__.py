"""Sound to text and back. It knows no game.

Sound goes `sources` -> `cleaning` -> `segmenting`, which asks `recognisers` for the words and `speakers` for the voice.
`speaking` answers.
Names that need numpy or more are loaded when first used, so that importing this package is quick.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from models import Listed, ModelError, fetch_model
from models import listing as list_models
from models import root as models_folder
from voice.audio.signals import (
    Expectation,
    Heard,
    MicrophoneState,
    Partial,
    Pulse,
    Signal,
    Speech,
    TimedWord,
    VoiceError,
    VoiceSample,
)
from voice.released import Word

if TYPE_CHECKING:
    from voice.audio.playback import Playback
    from voice.live import LiveListener
    from voice.recognisers.interface import Recogniser
    from voice.recognisers.loading import fetch_what_fits, load_recogniser
    from voice.replay import listen_to_recording, transcribe
    from voice.speakers.storage import erase_voiceprint
    from voice.speaking.speaker import Speaker
    from voice.voices import Identity, Voices

LAZY = {
    "Identity": "voice.voices",
    "Voices": "voice.voices",
    "erase_voiceprint": "voice.speakers.storage",
    "LiveListener": "voice.live",
    "Recogniser": "voice.recognisers.interface",
    "fetch_what_fits": "voice.recognisers.loading",
    "listen_to_recording": "voice.replay",
    "load_recogniser": "voice.recognisers.loading",
    "transcribe": "voice.replay",
    "Playback": "voice.audio.playback",
    "Speaker": "voice.speaking.speaker",
}

__all__ = [
    "Expectation",
    "Heard",
    "Identity",
    "Listed",
    "LiveListener",
    "MicrophoneState",
    "ModelError",
    "Partial",
    "Playback",
    "Pulse",
    "Recogniser",
    "Signal",
    "Speaker",
    "Speech",
    "TimedWord",
    "VoiceError",
    "VoiceSample",
    "Voices",
    "Word",
    "erase_voiceprint",
    "fetch_model",
    "fetch_what_fits",
    "list_models",
    "listen_to_recording",
    "load_recogniser",
    "models_folder",
    "transcribe",
]


def __getattr__(name: str) -> Any:
    if name not in LAZY:
        raise AttributeError(f"module 'voice' has no attribute {name!r}")
    return getattr(import_module(LAZY[name]), name)
