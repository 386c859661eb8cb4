"""Whisper as a recogniser."""

from pathlib import Path

from voice.hearing.recogniser import Reading
from voice.hearing.sound import Samples
from voice.hearing.whisper_model import WhisperModel
from voice.signals import Expectation


class Whisper:
    pace = 2.0

    def __init__(self, folder: Path) -> None:
        self._model = WhisperModel(folder)

    def follow(self) -> "Whisper":
        return self

    def glance(self, sound: Samples, expected: Expectation, paused: bool) -> Reading:
        return Reading(self._model.decode(self._model.encode(sound, 8))[0].text)

    def finish(self, sound: Samples, expected: Expectation, hurry: bool) -> Reading:
        encoded = self._model.encode(sound, 15)
        best = self._model.decode(encoded, 1 if hurry else 3)[0]
        if best.no_speech > 0.6 or not best.text:
            return Reading()
        return Reading(best.text, self._model.align(encoded, best.text))

    def spot(self, sound: Samples, expected: Expectation) -> Reading:
        return Reading()
