"""Whisper on CTranslate2, with an encoder window that fits the sound."""

import os
import time
import timeit
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np
from faster_whisper.feature_extractor import FeatureExtractor
from tokenizers import Tokenizer

from voice.audio.samples import RATE, Samples
from voice.audio.signals import TimedWord, VoiceError

HOP = 160
TIME_STAMPS = 1501
STEP_S = 0.02
FULL_WINDOW_S, PHRASE_S = 30, 4
MARGIN_S = 2
THINNING = 24
"""The decoder needs only one in this many of the silent steps to know that the speech has ended."""
PEAK = 0.5
FEWEST_FRAMES = 16
MOST_TOKENS_A_SECOND = 7


@dataclass(frozen=True)
class Encoded:
    states: Any
    """The encoder's output for its short window."""
    filled: Any
    """The same, with a sample of the rest of the 30 s that the decoder was trained on."""
    seconds: float


@dataclass(frozen=True)
class Hypothesis:
    text: str
    score: float
    """The log probability of all its tokens."""
    no_speech: float


@dataclass(frozen=True)
class ScoredWord(TimedWord):
    chance: float


def threads() -> int:
    """A core is left for listening. Threads that wait for each other on a busy core are slower than one alone."""
    return int(os.environ.get("OMP_NUM_THREADS") or min(max((os.cpu_count() or 2) - 1, 1), 4))


def hum() -> Samples:
    """A second and a half of something like a voice, to stand before the silence."""
    t = np.arange(RATE * 3 // 2) / RATE
    buzz = np.sum([np.sin(2 * np.pi * n * (120 * t + 10 * t * t)) / n for n in range(1, 25)], axis=0)
    return np.asarray(buzz * np.sin(4 * np.pi * t) ** 2, np.float32)


class WhisperModel:
    def __init__(self, folder: Path) -> None:
        # oneDNN keeps a kernel for every length of sound that it meets, which adds 200 MB over an evening.
        os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "16")
        os.environ.setdefault("MKL_DISABLE_FAST_MM", "1")  # Likewise MKL, with its buffers.
        try:
            self._model = ctranslate2.models.Whisper(str(folder), "cpu", compute_type="int8", intra_threads=threads())
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        except Exception as error:  # The tokenizer raises nothing narrower.
            raise VoiceError(
                f"The Whisper model in {folder} is damaged. Delete that folder and start again."
            ) from error
        self._filters = FeatureExtractor(feature_size=self._model.n_mels).mel_filters
        language = ["<|en|>", "<|transcribe|>"] if self._model.is_multilingual else []
        self._start = [self._special(token) for token in ("<|startoftranscript|>", *language)]
        self._previous = self._special("<|startofprev|>")
        self._untimed = self._special("<|notimestamps|>")
        self._end = self._special("<|endoftext|>")
        self._vocabulary = self._untimed + 1 + TIME_STAMPS
        self._afterwards = np.array(self._encode(hum(), FULL_WINDOW_S))

    def cost(self) -> float:
        """Seconds to encode a phrase, at best, so that a busy moment does not decide the evening.

        Other programs add to the time on the clock, and this one's other threads to the processor's.
        """
        encode = partial(self._encode, hum(), PHRASE_S)
        by_processor = timeit.repeat(encode, timer=time.process_time, number=1, repeat=2)
        return min(min(by_processor) / threads(), *timeit.repeat(encode, number=1, repeat=2))

    def tokens(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(" " + text, add_special_tokens=False).ids) if text else []

    def text(self, tokens: Sequence[int]) -> str:
        return " ".join(self._tokenizer.decode(tokens).split())

    def encode(self, sound: Samples, least_window: float, margin: float = MARGIN_S) -> Encoded:
        """Encoding 30 s for every phrase is slow, but on a shorter window the decoder repeats itself for ever.

        What it misses is the silence after the speech. That is much the same every time, so it is encoded only once.
        """
        seconds = len(sound) / RATE
        states = self._encode(sound, min(max(seconds + margin, least_window), FULL_WINDOW_S))
        filled = np.concatenate([np.array(states), self._afterwards[:, states.shape[1] :][:, ::-THINNING]], axis=1)
        return Encoded(states, ctranslate2.StorageView.from_array(filled), seconds)

    def decode(
        self, encoded: Encoded, beam: int = 1, context: str = "", banned: Sequence[int] = (-1,)
    ) -> list[Hypothesis]:
        """The likeliest readings, as though `context` had been said just before. Symbols are banned by default."""
        prompt = [*self._opening(context), self._untimed]
        most = 6 + round(encoded.seconds * MOST_TOKENS_A_SECOND)
        result = self._model.generate(
            encoded.filled,
            [prompt],
            beam_size=beam,
            num_hypotheses=beam,
            max_length=min(448, max(2 * most, len(prompt) + most)),  # It stops at half of this, or when it is full.
            suppress_tokens=banned,
            return_scores=True,
            return_no_speech_prob=True,
        )[0]
        return [
            Hypothesis(self.text(tokens), score * len(tokens), result.no_speech_prob)
            for tokens, score in zip(result.sequences_ids, result.scores, strict=True)
        ]

    def all_but(self, texts: Iterable[str]) -> list[int]:
        """The tokens to ban, so that only the pieces of these texts can be decoded."""
        allowed = {self._end, *(token for text in texts for token in self.tokens(text))}
        return [token for token in range(self._vocabulary) if token not in allowed]

    def scores(self, encoded: Encoded, texts: Sequence[str]) -> list[float]:
        """For each text, the log probability that the speech begins with it."""
        states = ctranslate2.StorageView.from_array(np.repeat(np.array(encoded.states), len(texts), axis=0))
        results = self._model.align(states, self._start, list(map(self.tokens, texts)), FEWEST_FRAMES)
        return [float(np.log(np.array(result.text_token_probs) + 1e-12).sum()) for result in results]

    def align(self, encoded: Encoded, text: str) -> list[ScoredWord]:
        """When each word of a text was said, and how likely it is."""
        texts = text.split()
        pieces = list(map(self.tokens, texts))
        frames = max(round(encoded.seconds * RATE / HOP), FEWEST_FRAMES)
        result = self._model.align(encoded.states, self._start, [list(chain(*pieces))], frames)[0]
        path, edges = np.array(result.alignments), np.cumsum([0, *map(len, pieces)])
        times = (path[np.minimum(np.searchsorted(path[:, 0], edges), len(path) - 1), 1] * STEP_S).tolist()
        chances = [result.text_token_probs[edge] for edge in edges[:-1]]
        return list(map(ScoredWord, texts, times, times[1:], chances))

    def _encode(self, sound: Samples, window: float) -> Any:
        features = self._spectrogram(sound, 2 * round(window / STEP_S))
        return self._model.encode(ctranslate2.StorageView.from_array(features[None]))

    def _special(self, token: str) -> int:
        if (number := self._tokenizer.token_to_id(token)) is None:
            raise VoiceError("That model's tokenizer.json is not Whisper's. Fetch the model again, or name another.")
        return int(number)

    def _opening(self, context: str) -> list[int]:
        return [self._previous, *self.tokens(context), *self._start] if context else self._start

    def _spectrogram(self, sound: Samples, frames: int) -> Samples:
        """Only the sound is transformed. The padding is the floor, which is what silence would come to."""
        sound = sound * np.float32(PEAK / max(float(np.abs(sound).max(initial=0)), 1e-4))
        windows = np.lib.stride_tricks.sliding_window_view(np.pad(sound, (200, 400)), 400)[::HOP][:frames]
        power = np.abs(np.fft.rfft(windows * np.hanning(401)[:-1].astype(np.float32))) ** 2
        # einsum keeps off BLAS, whose threads would go on spinning on the cores that the encoder needs.
        levels = np.log10(np.maximum(np.einsum("mf,tf->mt", self._filters, power), 1e-10))
        floor = levels.max() - 8
        padded = np.full((len(levels), frames), floor, np.float32)
        padded[:, : levels.shape[1]] = np.maximum(levels, floor)
        return np.asarray((padded + 4) / 4, np.float32)
