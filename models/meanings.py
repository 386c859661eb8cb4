"""The sentence encoder that tells which trouble a declaration is about."""

import shutil
from pathlib import Path

from models.download import from_hub
from models.store import fetch

ENCODER = "all-MiniLM-L6-v2"


def sentence_encoder() -> Path:
    """A folder with `model.onnx`, in int8, and `tokenizer.json`."""

    def download(out: Path, scratch: Path) -> None:
        for source, name in (("tokenizer.json", "tokenizer.json"), ("onnx/model_quantized.onnx", "model.onnx")):
            shutil.move(from_hub(f"Xenova/{ENCODER}", source, scratch), out / name)

    return fetch(ENCODER, download)
