"""Loading the compiled libraries that run the models."""

import ctypes
import os
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

from voice.audio.signals import VoiceError


def library(name: str) -> Any:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    try:
        return import_module(name)
    except (ImportError, OSError) as error:
        cure = f'Run "pip install --force-reinstall {name}".'
        if sys.platform == "win32":
            cure = "Install Microsoft's Visual C++ Redistributable, from https://aka.ms/vs/17/release/vc_redist.x64.exe"
        raise VoiceError(f"{name} did not load. {cure}") from error


def onnx_session(model: Path, threads: int = 1) -> Any:
    onnxruntime = library("onnxruntime")
    options = onnxruntime.SessionOptions()
    options.inter_op_num_threads, options.intra_op_num_threads, options.log_severity_level = 1, threads, 4
    options.enable_cpu_mem_arena = False  # The arena keeps the memory of the longest sound that it ever met.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")  # The recogniser needs the cores.
    return onnxruntime.InferenceSession(str(model), options, ["CPUExecutionProvider"])


def give_back_memory() -> None:
    """Loading or running Whisper small leaves up to 200 MB freed, which glibc would otherwise keep for the evening."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
