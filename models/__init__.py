"""Finding, fetching, verifying and converting model files. No other package reaches out to a network.

Each function returns a path, fetching the model first if it must. With the model in place it opens no connection.
"""

from models.catalogue import Listed, fetch_model, listing
from models.english import spacy_english
from models.meanings import sentence_encoder
from models.recognisers import VOSK_ENGLISH, english_whisper, find_whisper, usual_whisper, vosk, whisper
from models.speakers import speaker_model
from models.store import ModelError, find, root
from models.voices import DEFAULT_VOICE, piper

__all__ = [
    "DEFAULT_VOICE",
    "VOSK_ENGLISH",
    "Listed",
    "ModelError",
    "english_whisper",
    "fetch_model",
    "find",
    "find_whisper",
    "listing",
    "piper",
    "root",
    "sentence_encoder",
    "spacy_english",
    "speaker_model",
    "usual_whisper",
    "vosk",
    "whisper",
]
