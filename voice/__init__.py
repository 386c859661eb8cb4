"""Sound to text and back. It knows no game.

Names that need numpy or more are loaded when first used, so that importing this package is quick.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from models import Listed, ModelError, fetch_model
from models import listing as list_models
from models import root as models_folder
from voice.signals import Expectation, Heard, MicrophoneState, Partial, Pulse, Signal, Speech, VoiceError, Word

if TYPE_CHECKING:
    from voice.hearing.engines import load_recogniser
    from voice.hearing.live import LiveListener
    from voice.hearing.recogniser import Recogniser
    from voice.hearing.replay import listen_to_recording, transcribe
    from voice.playback import Playback
    from voice.speaker import Speaker

LAZY = {
    "LiveListener": "voice.hearing.live",
    "Recogniser": "voice.hearing.recogniser",
    "listen_to_recording": "voice.hearing.replay",
    "load_recogniser": "voice.hearing.engines",
    "transcribe": "voice.hearing.replay",
    "Playback": "voice.playback",
    "Speaker": "voice.speaker",
}

__all__ = [
    "Expectation",
    "Heard",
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
    "VoiceError",
    "Word",
    "fetch_model",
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
