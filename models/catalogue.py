"""Which models there are, and which are on this machine."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from models.english import RELEASE, find_spacy_english, spacy_english
from models.meanings import ENCODER, sentence_encoder
from models.recognisers import VOSK_ENGLISH, find_whisper, usual_whisper, vosk, whisper
from models.speakers import CAMPPLUS, GE2E, campplus, find_speaker_model, speaker_model
from models.store import ModelError, forget_if_damaged, is_whole, root
from models.voices import DEFAULT_VOICE, VOICE_NAME, piper


@dataclass(frozen=True)
class Model:
    name: str
    folder: str
    purpose: str
    fetch: Callable[[], Path]
    needed: bool = False
    """Whether a game with no options uses it."""


@dataclass(frozen=True)
class Listed:
    name: str
    purpose: str
    needed: bool
    path: Path | None
    """None if it is not here."""
    size: int = 0
    damaged: bool = False


SIZES = {"tiny": "for a slow machine", "base": "the usual size", "small": "for a second opinion on doubtful speech"}
MODELS = (
    Model("whisper", "whisper-base.en", "Whisper base.en, or else base, for hearing", usual_whisper, needed=True),
    Model("spacy", RELEASE, "spaCy's English, for reading the story", spacy_english, needed=True),
    Model("meanings", ENCODER, "MiniLM, for following Pollyanna's answers", sentence_encoder, needed=True),
    Model("voices", GE2E, "CAM++, or else GE2E, for telling voices apart", speaker_model, needed=True),
    Model("campplus", CAMPPLUS, "CAM++, the better of those two", campplus),
    *(
        Model(name, f"whisper-{name}", f"Whisper{kind}, {purpose}", partial(whisper, name))
        for size, purpose in SIZES.items()
        for name, kind in ((f"{size}.en", " for English"), (size, ""))
    ),
    Model("vosk", VOSK_ENGLISH, "Vosk, the light recogniser", vosk),
    Model("piper", f"piper-{DEFAULT_VOICE}", "Piper, a better voice for the host", piper),
)


def listing(*, thorough: bool = False) -> list[Listed]:
    """The known models, then any others in the cache. `thorough` also checks their checksums."""
    listed = [_look(model.name, model.purpose, model.needed, _folder(model), thorough) for model in MODELS]
    known = {model.folder for model in MODELS}
    others = sorted(path for path in root().glob("[!.]*") if path.is_dir() and path.name not in known)
    return listed + [_look(path.name, "", False, path, thorough) for path in others]


def _folder(model: Model) -> Path:
    finders = {"whisper": lambda: find_whisper("base"), "spacy": find_spacy_english, "voices": find_speaker_model}
    find = finders.get(model.name)
    return (find() if find else None) or root() / model.folder


def _look(name: str, purpose: str, needed: bool, folder: Path, thorough: bool) -> Listed:
    if not folder.exists():
        return Listed(name, purpose, needed, None)
    size = sum(path.stat().st_size for path in (folder, *folder.rglob("*")) if path.is_file())
    damaged = folder.parent == root() and not is_whole(folder, thorough=thorough)
    return Listed(name, purpose, needed, folder, size, damaged)


def fetch_model(name: str) -> Path:
    """Fetch a model by its listed name, afresh if its checksums show damage."""
    if VOICE_NAME.fullmatch(voice := name.removeprefix("piper-")):
        model = Model(name, f"piper-{voice}", "", partial(piper, voice))
    elif found := [model for model in MODELS if name in (model.name, model.folder)]:
        model = found[-1]
    else:
        raise ModelError(f'No model is called "{name}". Choose from: {", ".join(model.name for model in MODELS)}.')
    forget_if_damaged(_folder(model).name)
    return model.fetch()
