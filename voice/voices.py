"""The voices at one table: learning them, and saying whose an utterance is."""

import warnings
from collections import Counter
from collections.abc import Callable, Collection, Iterable
from pathlib import Path
from typing import NamedTuple

import numpy as np

import models
from voice.audio.signals import VoiceError, VoiceSample
from voice.segmenting.activity import speech_in
from voice.sources.recording import read_recording
from voice.speakers.encoders import open_encoder
from voice.speakers.sampler import ANOTHER_VOICE, VoiceSampler
from voice.speakers.scoring import VoiceScorer, pooled
from voice.speakers.storage import StoredVoiceprint, damaged, read_voiceprints, write_voiceprints

MANY_GUESTS, FEW_GUESTS = 1.0, 0.1
"""How much all who are no players may talk, against one player. Each verdict assumes what favours it less."""
A_RELATIVE = 30.0
"""A player who is still to be learnt may well sound like one who is, as sisters do."""
MOST_SAMPLES = 200
LONGEST_LESSON_S, REMEMBERED_S = 120, 30.0
"""What is remembered counts for no more than this, so that tonight's room and microphone soon outweigh it."""


class Identity(NamedTuple):
    name: str | None = None
    confidence: float = 0.0
    """The chance that it is that player or, with no name, that it is none of the players."""


class Voices:
    """Use it from one thread. Names are matched whatever their capitals, and `players` is everyone at the table."""

    LIKELY, SURE = 0.5, 0.95

    def __init__(self, model: Path | None = None) -> None:
        encoder = open_encoder(model or models.speaker_model())
        self.title = encoder.title
        self.sampler = VoiceSampler(encoder, VoiceScorer.trained_for(encoder.name))
        self._samples: dict[str, list[VoiceSample]] = {}
        self._names: dict[str, str] = {}

    def knows(self, name: str) -> bool:
        return bool(self._samples.get(name.casefold()))

    def identify(self, sample: VoiceSample | None, players: Collection[str] = ()) -> Identity:
        """While any player is still to be learnt, a strange voice may be theirs, so it is never surely nobody's."""
        known = self._known(players)
        if not (sample and known):
            return Identity()
        log_odds = self.sampler.scorer.log_odds(sample, [self._voiceprint(name) for name in known])
        odds = np.exp(log_odds / 2 if sample.mixed else log_odds, dtype=float)
        unlearnt = max(len(players) - len(known), 0)
        anyone = odds.sum() + unlearnt
        if odds.max() / (anyone + MANY_GUESTS) >= self.LIKELY:
            chance = float(odds.max() / (odds.sum() + A_RELATIVE * unlearnt + MANY_GUESTS))
            return Identity(known[odds.argmax()], self.LIKELY if sample.mixed else min(max(chance, self.LIKELY), 0.999))
        return Identity() if sample.mixed else Identity(None, float(FEW_GUESTS / (anyone + FEW_GUESTS)))

    def main_speaker(self, samples: Iterable[VoiceSample | None]) -> str | None:
        """Whose voice most of some utterances are. Those that may be of one voice are judged together."""
        runs: list[VoiceSample] = []
        for sample in filter(None, samples):
            goes_on = runs and self.sampler.scorer.log_odds(sample, runs[-1:])[0] >= ANOTHER_VOICE
            runs.append(pooled([runs.pop(), sample]) if goes_on else sample)
        seconds: Counter[str | None] = Counter()
        for run in runs:
            seconds[self.identify(run).name] += round(1000 * run.seconds)
        return seconds.most_common(1)[0][0] if seconds else None

    def learn(self, name: str, sample: VoiceSample | None) -> None:
        """A sample that was learnt as someone else's is theirs no longer. Two voices at once teach nothing."""
        if sample and not sample.mixed:
            self.unlearn(sample)
            key = name.casefold()
            self._samples[key], self._names[key] = [*self._samples.get(key, ()), sample][-MOST_SAMPLES:], name

    def unlearn(self, sample: VoiceSample | None) -> None:
        self._samples = {key: [one for one in kept if one is not sample] for key, kept in self._samples.items()}

    def learn_from(self, name: str, recording: str | Path, warn: Callable[[str], None] = warnings.warn) -> None:
        samples = self.sampler.samples(*speech_in(read_recording(recording, warn), LONGEST_LESSON_S))
        if not samples:
            raise VoiceError(f"{recording} holds no speech to learn from. Record {name} talking for a few seconds.")
        self.learn(name, pooled(samples))

    def rename(self, old: str, new: str) -> None:
        for sample in self._samples.pop(old.casefold(), ()):
            self.learn(new, sample)

    def forget(self, name: str) -> None:
        self._samples.pop(name.casefold(), None)
        self._names.pop(name.casefold(), None)

    def save(self, path: Path, players: Collection[str] = ()) -> None:
        """Add these voices, or all that are learnt, to those that the file already holds."""
        model = self.sampler.encoder.name
        prints = {name: self._voiceprint(name) for name in self._known(players)}
        replaced = {(name.casefold(), model) for name in prints}
        kept = [one for one in read_voiceprints(path) if (one.name.casefold(), one.model) not in replaced]
        for name, one in prints.items():
            kept.append(StoredVoiceprint(name=name, model=model, seconds=one.seconds, features=one.features.tolist()))
        write_voiceprints(path, kept)

    def load(self, path: Path) -> None:
        encoder = self.sampler.encoder
        for one in (one for one in read_voiceprints(path) if one.model == encoder.name):
            if len(one.features) != sum(encoder.parts):
                raise damaged(path)
            self.learn(one.name, VoiceSample(np.array(one.features, np.float32), min(one.seconds, REMEMBERED_S)))

    def _known(self, players: Collection[str]) -> list[str]:
        return list(filter(self.knows, players or self._names.values()))

    def _voiceprint(self, name: str) -> VoiceSample:
        return pooled(self._samples[name.casefold()])
