"""Vosk as a recogniser. It streams, and writes no capitals or punctuation."""

import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np

from voice.hearing.recogniser import Reading
from voice.hearing.sound import RATE, Samples
from voice.signals import Expectation, VoiceError, Word

UNKNOWN = "[unk]"
LONGEST_ANSWER_S = 3.5
CHUNK = RATE // 5


class Vosk:
    pace = 0.25

    def __init__(self, folder: Path) -> None:
        try:
            import vosk
        except OSError as error:
            raise VoiceError('Vosk did not load. On a Raspberry Pi, run "sudo apt install libatomic1".') from error
        vosk.SetLogLevel(-1)
        self._library = vosk
        try:
            self._model = vosk.Model(str(folder))
        except Exception as error:  # Vosk raises nothing narrower.
            raise VoiceError(f"{folder} is not a working Vosk model. Unpack it again, or name another.") from error

    def follow(self) -> "VoskFollower":
        return VoskFollower(self)

    def spot(self, sound: Samples, expected: Expectation) -> Reading:
        return Reading()

    def stream(self, grammar: list[str] | None = None) -> "Stream":
        """Changing a recogniser's grammar aborts the process, and so does an empty one: always make a new one."""
        arguments = [json.dumps(grammar, ensure_ascii=False)] if grammar else []
        return Stream(self._library.KaldiRecognizer(self._model, RATE, *arguments))

    def grammar(self, phrases: Iterable[str]) -> list[str]:
        """The phrases that this model has every word of."""
        spoken = (re.findall(r"[\w']+", phrase.lower()) for phrase in phrases)
        return list(dict.fromkeys(" ".join(words) for words in spoken if words and all(map(self._knows, words))))

    def choose(self, sound: Samples, phrases: Iterable[str]) -> Reading:
        """Which of some phrases this sounds most like. Unrelated speech can match too, and with full confidence."""
        if not (grammar := self.grammar(phrases)):
            return Reading()
        stream = self.stream([*grammar, UNKNOWN] if self._knows(UNKNOWN) else grammar)
        stream.feed(sound)
        reading = stream.finish()
        return reading if reading.text in grammar else Reading()

    def _knows(self, word: str) -> bool:
        return bool(self._model.vosk_model_find_word(word) >= 0)


class Stream:
    """One pass of Kaldi's decoder, which may find pauses of its own within our utterance."""

    def __init__(self, decoder: Any) -> None:
        self._decoder = decoder
        self._decoder.SetWords(True)
        self._fed = 0
        self.settled: list[Word] = []

    def feed(self, sound: Samples) -> None:
        """Take whatever is new in the utterance's sound."""
        for at in range(self._fed, len(sound), CHUNK):
            if self._decoder.AcceptWaveform((np.clip(sound[at : at + CHUNK], -1, 1) * 32767).astype("<i2").tobytes()):
                self._settle(self._decoder.Result())
        self._fed = max(self._fed, len(sound))

    def so_far(self) -> list[str]:
        return [word.text for word in self.settled] + str(
            json.loads(self._decoder.PartialResult()).get("partial", "")
        ).split()

    def finish(self) -> Reading:
        self._settle(self._decoder.FinalResult())
        return Reading(" ".join(word.text for word in self.settled), tuple(self.settled))

    def _settle(self, result: str) -> None:
        self.settled += [Word(one["word"], one["start"], one["end"]) for one in json.loads(result).get("result", ())]


class VoskFollower:
    def __init__(self, vosk: Vosk) -> None:
        self._vosk = vosk
        self._stream: Stream | None = None

    def glance(self, sound: Samples, expected: Expectation, paused: bool) -> Reading:
        words = self._fed(sound).so_far()
        return Reading(" ".join(words), stable=max(len(words) - 2, 0))

    def finish(self, sound: Samples, expected: Expectation, hurry: bool) -> Reading:
        return self._fed(sound).finish()

    def _fed(self, sound: Samples) -> Stream:
        self._stream = self._stream or self._vosk.stream()
        self._stream.feed(sound)
        return self._stream
