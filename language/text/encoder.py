"""How alike two sentences are in meaning, by a small sentence encoder. It links "the breeze" to "an open window"."""

import os
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

LONGEST = 128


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
        self._vector = lru_cache(maxsize=1024)(self._encode)

    def _encode(self, text: str) -> Any:
        import numpy as np

        ids = np.array([self._tokenizer.encode(text).ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        vector = self._session.run(None, inputs)[0][0].mean(axis=0)
        return vector / np.linalg.norm(vector)

    def likeness(self, one: str, other: str) -> float:
        """About 0.1 for unrelated sentences, and 1 for the same one."""
        return float(self._vector(one) @ self._vector(other))


@cache
def load_encoder() -> SentenceEncoder | None:
    """None if the model cannot be had: shared words then have to do."""
    import models

    try:
        return SentenceEncoder(models.sentence_encoder())
    except models.ModelError:
        return None
