"""Whisper as a recogniser: a quick pass for commands, a running one for mentions, and a careful one for the story."""

import time
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from statistics import fmean

from voice.audio.native import give_back_memory
from voice.audio.samples import RATE, Samples
from voice.audio.signals import Expectation, TimedWord
from voice.recognisers.interface import Hurry, Transcript, has_time
from voice.recognisers.phrases import agreement, bare, called_out, is_among
from voice.recognisers.whisper.accepting import NOT_FOR_CHOOSING, accepted, as_sentence, could_be_misheard_phrase
from voice.recognisers.whisper.choosing import Hearing, PhraseChooser, plain_choice
from voice.recognisers.whisper.inventions import said_once, without_inventions
from voice.recognisers.whisper.model import Encoded, Hypothesis, WhisperModel

QUICK_WINDOW_S, CAREFUL_WINDOW_S = 4, 8
QUICK_BEAM, CAREFUL_BEAM = 3, 5
SURE_SCORE, SURE_LEAD = -4.5, 0.5
IN_DOUBT = 0.2
"""In nats a word. About a third of clear speech is over this, and most that is a child's or in an echo."""
LARGER_TAKES = 4
"""Times as long as the first reading took."""

LIKE_A_NAME = 0.56
OPENER_SURE, OPENER_LIKELY, OPENER_POSSIBLE, OPENER_WORTH_RETRYING = -5.5, -7.5, -9.0, -17.0
"""Log probabilities. A call that only sounds like an opener, such as "and it erupted!", comes to about -8."""
CALLED_SLACK = 8.0
LATER_S = 0.35

REHEARD_SLACK = 7.0
"""A player has said that she heard the word, which outweighs a good deal."""

LIKELY, SETTLES_S = 0.5, 0.35
SPAN_S, KEPT_S = 4.5, 1.5


class Whisper:
    pace = 0.75

    def __init__(self, folder: Path) -> None:
        self.model = WhisperModel(folder)
        self.larger: WhisperModel | None = None
        """It reads again whatever the first is in doubt about."""
        self._chooser = lru_cache(maxsize=8)(PhraseChooser)

    def follow(self) -> "WhisperDecoding":
        return WhisperDecoding(self)

    def read_quickly(self, sound: Samples, expected: Expectation) -> Transcript:
        encoded = self.model.encode(sound, QUICK_WINDOW_S, margin=1)
        best, *others = guesses = self.model.decode(encoded, QUICK_BEAM)
        close = any(best.score - other.score < SURE_LEAD and bare(other.text) != bare(best.text) for other in others)
        transcript, clear = _transcript(best), best.score >= SURE_SCORE
        unsettled = clear and transcript.text and (close or not expected.is_complete(transcript.text))
        if unsettled and (phrase := plain_choice(self.model, encoded, [one.text for one in guesses], expected)):
            return replace(transcript, text=as_sentence(phrase), sure=True)
        return replace(transcript, sure=clear and not close)

    def read_carefully(self, sound: Samples, expected: Expectation, hurry: bool | Hurry) -> Transcript:
        model, larger, began = self.model, self.larger, time.monotonic()
        encoded = model.encode(sound, QUICK_WINDOW_S if hurry else CAREFUL_WINDOW_S)
        transcript = _transcript(model.decode(encoded, 1 if larger or hurry else CAREFUL_BEAM)[0])
        if not transcript.text:
            return transcript
        hearings = [Hearing(model, encoded, transcript.text)]
        affordable = has_time(hurry, LARGER_TAKES * (time.monotonic() - began))
        if larger and affordable and _wants_second_opinion(transcript, expected):
            model, encoded = larger, larger.encode(sound, CAREFUL_WINDOW_S)
            text = _transcript(model.decode(encoded, QUICK_BEAM)[0]).text
            # Whether it was speech at all is still for the first model to say: the thresholds are on its scale.
            if not (transcript := replace(transcript, text=said_once(text, transcript.text))).text:
                return transcript
            hearings.append(Hearing(model, encoded, transcript.text))
        if could_be_misheard_phrase(transcript, encoded, expected):
            verdict = self._chooser(model, expected.phrases, expected.names).choose(hearings, expected)
            if verdict and (chosen := accepted(transcript, verdict, expected, len(hearings) > 1)):
                return chosen
        text = transcript.text if hurry else _with_names(model, transcript.text, encoded, expected)
        return replace(transcript, text=text, words=tuple(model.align(encoded, text)))

    def rehear(self, sound: Samples, text: str, rivals: Sequence[str]) -> str | None:
        models = filter(None, (self.model, self.larger))
        each = [model.scores(model.encode(sound, QUICK_WINDOW_S), [text, *rivals]) for model in models]
        first, *scores = map(fmean, zip(*each, strict=True))
        score, best = max(zip(scores, rivals, strict=True))
        return best if score >= first - REHEARD_SLACK else None

    def spot(self, sound: Samples, expected: Expectation) -> Transcript:
        """Most bursts are the storyteller being dramatic, so first ask only whether this one begins with an opener."""
        if not (commands := called_out(expected)):
            return Transcript()
        score, opener, encoded = self._opening(sound, expected)
        if score >= OPENER_WORTH_RETRYING and score < OPENER_SURE:
            later = self._opening(sound[round(LATER_S * RATE) :], expected)
            score, opener, encoded = max((score, opener, encoded), later, key=lambda opening: opening[0])
        if score < OPENER_POSSIBLE:
            return Transcript()
        hearings = [Hearing(self.model, encoded, opener)]
        if self.larger:
            hearings.append(Hearing(self.larger, self.larger.encode(sound, QUICK_WINDOW_S, margin=1), opener))
        verdict = self._chooser(hearings[-1].model, commands, expected.names).choose(hearings, expected)
        if verdict and not verdict.rival and " " in verdict.best.phrase and verdict.best.score >= score - CALLED_SLACK:
            return Transcript(as_sentence(verdict.best.phrase))
        return Transcript(as_sentence(opener) if score >= OPENER_LIKELY else "")

    def _opening(self, sound: Samples, expected: Expectation) -> tuple[float, str, Encoded]:
        encoded = self.model.encode(sound, QUICK_WINDOW_S, margin=1)
        scores = self.model.scores(encoded, [opener.capitalize() for opener in expected.openers])
        return *max(zip(scores, expected.openers, strict=True)), encoded


class WhisperDecoding:
    """Each glance reads only the last few seconds; what came before them is settled."""

    def __init__(self, whisper: Whisper) -> None:
        self._whisper = whisper
        self._settled: list[str] = []
        self._from = 0.0
        self._before: list[str] = []

    def finish(self, sound: Samples, expected: Expectation, hurry: bool | Hurry) -> Transcript:
        transcript = self._whisper.read_carefully(sound, expected, hurry)
        give_back_memory()
        return transcript

    def glance(self, sound: Samples, expected: Expectation, paused: bool) -> Transcript:
        if paused:
            return self._whisper.read_quickly(sound, expected)
        model = self._whisper.model
        encoded = model.encode(sound[round(self._from * RATE) :], QUICK_WINDOW_S, margin=1)
        transcript = _transcript(model.decode(encoded, 1, " ".join(self._settled[-12:]))[0])
        words = model.align(encoded, transcript.text) if transcript.text else []
        texts = [word.text for word in words]
        stable = agreement(self._before, texts[:-1])
        while stable < len(words) - 1 and (word := words[stable]).end <= encoded.seconds - SETTLES_S:
            if word.chance < LIKELY and not any(later.chance >= LIKELY for later in words[stable + 1 : -1]):
                break
            stable += 1
        whole = replace(transcript, text=" ".join(self._settled + texts), stable=len(self._settled) + stable)
        self._move_on(list(words), stable, encoded.seconds)
        return whole

    def _move_on(self, words: list[TimedWord], stable: int, span: float) -> None:
        cut = 0
        if span > SPAN_S:
            reach = stable if span < 2 * SPAN_S else len(words)
            cut = sum(word.end <= span - KEPT_S for word in words[:reach])
            self._from += words[cut - 1].end if cut else 0 if words else span - KEPT_S
        self._settled += [word.text for word in words[:cut]]
        self._before = [word.text for word in words[cut:]]


def _transcript(guess: Hypothesis) -> Transcript:
    doubt = -guess.score / (len(guess.text.split()) + 1)
    return Transcript(without_inventions(guess.text, guess.no_speech), noise=guess.no_speech, doubt=doubt)


def _with_names(model: WhisperModel, text: str, encoded: Encoded, expected: Expectation) -> str:
    """A name is suggested only once something like it has been heard, so none can be invented out of noise."""
    words = bare(text).split()
    odd = [word for word in words if len(model.tokens(word)) > 1 and not is_among(word, expected.names)]
    odd += [bare(word) for word in text.split()[1:] if word.istitle() and not is_among(word, expected.names)]
    names = [name for name in expected.names if any(_is_misheard(word, name, expected) for word in odd)]
    if not names:
        return text
    again = _transcript(model.decode(encoded, QUICK_BEAM, ", ".join(names[:6]) + ".")[0]).text
    helped = any(bare(name) in bare(again) for name in names) and expected.similarity(text, again) >= LIKE_A_NAME
    return again if helped else text


def _wants_second_opinion(first: Transcript, expected: Expectation) -> bool:
    speech = first.noise < NOT_FOR_CHOOSING or bool(expected.answers)
    return speech and first.doubt > IN_DOUBT and not is_among(first.text, expected.phrases)


def _is_misheard(word: str, name: str, expected: Expectation) -> bool:
    """A name's plural is no mishearing."""
    return len(word) > 1 and not word.startswith(bare(name)) and expected.similarity(word, name) >= LIKE_A_NAME
