"""Vosk as a recogniser. It streams, and writes no capitals or punctuation."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from voice.audio.samples import RATE, Samples, pcm
from voice.audio.signals import Expectation, TimedWord, VoiceError
from voice.locales import ENGLISH
from voice.recognisers.interface import Hurry, Transcript
from voice.recognisers.phrases import agreement, bare, called_out, is_among, opener_in, shortlist

UNKNOWN = "[unk]"
SHORT_S = 4.0
LIKE_AN_ANSWER, LIKE_A_COMMAND = 0.42, 0.76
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

    def follow(self) -> "VoskDecoding":
        return VoskDecoding(self)

    def rehear(self, sound: Samples, text: str, rivals: Sequence[str]) -> str | None:
        """It cannot score a text that it did not find for itself."""
        return None

    def spot(self, sound: Samples, expected: Expectation) -> Transcript:
        words = self.read(sound).words
        at = opener_in([word.text for word in words], expected)
        if at is None:
            return Transcript()
        chosen = self.choose(sound[round(max(words[at].start - 0.1, 0) * RATE) :], called_out(expected)).text
        free = " ".join(word.text for word in words[at : at + len(chosen.split())])
        return Transcript(chosen if chosen and expected.similarity(free, chosen) >= LIKE_A_COMMAND else words[at].text)

    def read(self, sound: Samples, grammar: list[str] | None = None) -> Transcript:
        stream = self.stream(grammar)
        stream.feed(sound)
        return stream.finish()

    def read_short(self, sound: Samples, expected: Expectation) -> Transcript:
        """A grammar gives a second opinion, which counts only if the free reading sounds something like it."""
        free = self.read(sound)
        if not free.text or is_among(free.text, expected.phrases):
            return free
        likeness = partial(expected.similarity, free.text)
        if (answer := self.choose(sound, expected.answers).text) and likeness(answer) >= LIKE_AN_ANSWER:
            return replace(free, alternatives=(answer,))
        near = [
            phrase
            for phrase in shortlist(free.text, expected.commands)
            if " " in phrase and likeness(phrase) >= LIKE_A_COMMAND
        ]
        return chosen if (chosen := self.choose(sound, near)).text else free

    def stream(self, grammar: list[str] | None = None) -> "VoskStream":
        """Changing a recogniser's grammar aborts the process, and so does an empty one: always make a new one."""
        arguments = [json.dumps(grammar, ensure_ascii=False)] if grammar else []
        return VoskStream(self._library.KaldiRecognizer(self._model, RATE, *arguments))

    def grammar(self, phrases: Iterable[str]) -> list[str]:
        """The phrases that this model has every word of."""
        spoken = (bare(phrase).split() for phrase in phrases)
        return list(dict.fromkeys(" ".join(words) for words in spoken if words and all(map(self._knows, words))))

    def choose(self, sound: Samples, phrases: Iterable[str]) -> Transcript:
        """Which of some phrases this sounds most like. Unrelated speech can match too, and with full confidence."""
        if not (grammar := self.grammar(phrases)):
            return Transcript()
        transcript = self.read(sound, [*grammar, UNKNOWN] if self._knows(UNKNOWN) else grammar)
        return transcript if transcript.text in grammar else Transcript()

    def _knows(self, word: str) -> bool:
        return bool(self._model.vosk_model_find_word(word) >= 0)


class VoskStream:
    """One pass of Kaldi's decoder, which may find pauses of its own within our utterance."""

    def __init__(self, decoder: Any) -> None:
        self._decoder = decoder
        self._decoder.SetWords(True)
        self.fed = 0
        self.settled: list[TimedWord] = []

    def feed(self, sound: Samples) -> None:
        """Take whatever is new in the utterance's sound."""
        for at in range(self.fed, len(sound), CHUNK):
            if self._decoder.AcceptWaveform(pcm(sound[at : at + CHUNK])):
                self._settle(self._decoder.Result())
        self.fed = max(self.fed, len(sound))

    def so_far(self) -> list[str]:
        # Before any sound, and after a result, the partial result has no such key.
        unsettled = str(json.loads(self._decoder.PartialResult()).get("partial", ""))
        return [*(word.text for word in self.settled), *unsettled.split()]

    def finish(self) -> Transcript:
        self._settle(self._decoder.FinalResult())
        return _transcript([word.text for word in self.settled], tuple(self.settled))

    def _settle(self, result: str) -> None:
        self.settled += [
            TimedWord(one["word"], one["start"], one["end"]) for one in json.loads(result).get("result", ())
        ]


class VoskDecoding:
    def __init__(self, vosk: Vosk) -> None:
        self._vosk = vosk
        self._stream: VoskStream | None = None
        self._before: list[str] = []

    def glance(self, sound: Samples, expected: Expectation, paused: bool) -> Transcript:
        if paused:
            return self._vosk.read_short(sound, expected)
        words = self._fed(sound).so_far()
        stable, self._before = agreement(self._before, words[:-1]), words
        return replace(_transcript(words), stable=stable)

    def finish(self, sound: Samples, expected: Expectation, hurry: bool | Hurry) -> Transcript:
        if len(sound) <= SHORT_S * RATE and not hurry:
            return self._vosk.read_short(sound, expected)
        return self._fed(sound).finish()

    def _fed(self, sound: Samples) -> VoskStream:
        if not self._stream or self._stream.fed > len(sound):  # It is cut short when someone breaks in.
            self._stream = self._vosk.stream()
        self._stream.feed(sound)
        return self._stream


def _transcript(texts: list[str], words: tuple[TimedWord, ...] = ()) -> Transcript:
    """Kaldi cannot say how likely it is that there was no speech, but noise seldom comes out as many words."""
    noise = 1.0 if all(text in ENGLISH["vosk"]["noises"] for text in texts) else 0.7 if len(texts) < 3 else 0.0
    return Transcript(" ".join(texts), words, noise=noise)
