"""The two models, each of which turns a second or two of speech into features."""

from pathlib import Path
from typing import Protocol
from zipfile import BadZipFile

import numpy as np

from voice.audio.native import library, onnx_session
from voice.audio.samples import Samples, decibels, silence
from voice.audio.signals import VoiceError
from voice.speakers.scoring import WEIGHTS
from voice.speakers.spectra import kaldi_log_mels, slaney_mels

LEVEL_DB = -24
SETTLING = 10
"""Frames before an LSTM's state says anything of the voice."""


class VoiceEncoder(Protocol):
    name: str
    title: str
    parts: tuple[int, ...]
    """The sizes of the kinds of feature, in order."""

    def features(self, sound: Samples) -> Samples: ...


class CamPlusPlus:
    name, title = "campplus", "CAM++"
    parts: tuple[int, ...] = (192,)

    def __init__(self, path: Path) -> None:
        library("onnxruntime")
        try:
            self._session = onnx_session(path)
            self.features(silence(0.5)).reshape(self.parts)
        except Exception as error:  # onnxruntime's errors share no base class.
            raise VoiceError(
                f'{path} is not CAM++. Name another, or run "hearthside models fetch campplus".'
            ) from error

    def features(self, sound: Samples) -> Samples:
        mels = kaldi_log_mels(_levelled(sound))
        return _unit(self._session.run(None, {self._session.get_inputs()[0].name: [mels - mels.mean(axis=0)]})[0][0])


class Ge2e:
    """Its own embedding is easily swayed by noise, so each layer's mean state and the plain spectrum go with it."""

    name, title = "ge2e", "GE2E"
    parts: tuple[int, ...] = (256, 256, 256, 256, 80, 80)

    def __init__(self, path: Path) -> None:
        try:
            with np.load(path) as weights:
                self._layers = [_lstm_layer(weights, layer) for layer in range(3)]
                self._linear, self._bias = weights["linear.weight"], weights["linear.bias"]
        except (OSError, ValueError, KeyError, EOFError, BadZipFile) as error:
            raise VoiceError(f'{path} is damaged. Run "hearthside models fetch voices".') from error
        self._lstm = onnx_session(WEIGHTS / "lstm.onnx")

    def features(self, sound: Samples) -> Samples:
        sound = _levelled(sound)
        states = _without_noise(slaney_mels(sound), 4)
        loudness, means = np.sqrt(states.sum(axis=1)) + 1e-9, []
        for layer in self._layers:
            states = self._lstm.run(None, {"X": states[:, None], **layer})[0][:, 0, 0]
            means.append(_unit(states[SETTLING:].mean(axis=0)))
        embedding = np.maximum(np.einsum("os,s->o", self._linear, states[-1]) + self._bias, 0)
        power = _without_noise(np.exp(kaldi_log_mels(sound)), 2)
        levels = np.log(power + 0.01 * power.mean(axis=0))
        shape = np.average(levels, axis=0, weights=loudness)
        spread = np.sqrt(np.average((levels - shape) ** 2, axis=0, weights=loudness))
        return np.concatenate([*means, _unit(embedding), shape - shape.mean(), spread], dtype=np.float32)


def _lstm_layer(weights: dict[str, Samples], layer: int) -> dict[str, Samples]:
    """PyTorch orders the gates input, forget, cell, output, and ONNX orders them input, output, forget, cell."""
    given, kept, *biases = (
        np.concatenate([np.split(weights[f"lstm.{kind}_{of}_l{layer}"], 4)[gate] for gate in (0, 3, 1, 2)])
        for kind in ("weight", "bias")
        for of in ("ih", "hh")
    )
    return {"W": given[None], "R": kept[None], "B": np.concatenate(biases)[None]}


def open_encoder(path: Path) -> VoiceEncoder:
    return Ge2e(path) if path.suffix == ".npz" else CamPlusPlus(path)


def _levelled(sound: Samples) -> Samples:
    return sound * np.float32(10 ** ((LEVEL_DB - decibels(sound)) / 20))


def _without_noise(power: Samples, times: float) -> Samples:
    """Even in speech, each band is at the room's own level for a good part of the time."""
    return np.asarray(np.maximum(power - times * np.percentile(power, 15, axis=0), 0.02 * power), np.float32)


def _unit(vector: Samples) -> Samples:
    return vector / np.float32(np.linalg.norm(vector) + 1e-9)
