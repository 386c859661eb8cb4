"""How alike two sentences are in meaning, by a small sentence encoder. It links "the breeze" to "an open window"."""

import os
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

LONGEST = 128
REMEMBERED = 8192


def unit(vectors: Any) -> Any:
    return vectors / ((vectors**2).sum(axis=-1, keepdims=True) ** 0.5 + 1e-9)


def open_model(folder: Path, longest: int) -> tuple[Any, Any]:
    """The session and the tokenizer of a folder with `model.onnx` and `tokenizer.json`."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime
    from tokenizers import Tokenizer

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # The recogniser needs the other cores more.
    session = onnxruntime.InferenceSession(folder / "model.onnx", options, ["CPUExecutionProvider"])
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokenizer.no_padding()
    tokenizer.enable_truncation(longest)
    return session, tokenizer


class SentenceEncoder:
    def __init__(self, folder: Path) -> None:
        self._session, self._tokenizer = open_model(folder, LONGEST)
        self.vector = lru_cache(maxsize=REMEMBERED)(self._encode)
        """Of length 1."""

    def pieces(self, text: str) -> tuple[Any, list[tuple[int, int]]]:
        """A vector for each word piece in its context, and where each stands in the text."""
        import numpy as np

        encoded = self._tokenizer.encode(text)
        ids = np.array([encoded.ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        return self._session.run(None, inputs)[0][0], encoded.offsets

    def _encode(self, text: str) -> Any:
        return unit(self.pieces(text)[0].mean(axis=0))

    def likeness(self, one: str, other: str) -> float:
        """About 0.1 for unrelated sentences, and 1 for the same one."""
        return float(self.vector(one) @ self.vector(other))


@cache
def load_encoder() -> SentenceEncoder | None:
    """None if the model cannot be had: shared words then have to do."""
    import models

    try:
        return SentenceEncoder(models.sentence_encoder())
    except models.ModelError:
        return None
