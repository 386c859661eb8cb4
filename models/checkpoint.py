"""Reading the tensors of an old-style PyTorch checkpoint, without PyTorch and without running anything in it."""

import pickle
from collections import OrderedDict
from typing import IO, Any

import numpy as np
from numpy.typing import NDArray


class TensorUnpickler(pickle.Unpickler):
    """A tensor comes out as its storage's key, its offset and its shape."""

    def find_class(self, module: str, name: str) -> Any:
        known = {"OrderedDict": OrderedDict, "FloatStorage": None, "_rebuild_tensor_v2": lambda *parts: parts[:3]}
        return known[name]

    def persistent_load(self, saved: Any) -> Any:
        return saved[2]


def read_tensors(file: IO[bytes], part: str) -> dict[str, NDArray[np.float32]]:
    """The file is five pickles, the last two being the contents and the order of the storages that follow."""
    *_, contents, keys = (TensorUnpickler(file).load() for _ in range(5))
    storages = {key: np.frombuffer(file.read(4 * int.from_bytes(file.read(8), "little")), "<f4") for key in keys}
    return {
        name: storages[key][offset : offset + int(np.prod(shape))].reshape(shape)
        for name, (key, offset, shape) in contents[part].items()
    }
