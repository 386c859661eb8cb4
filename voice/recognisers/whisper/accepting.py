"""Whether the phrase that fits a short utterance best is near enough to take the free reading's place."""

from dataclasses import replace

from voice.audio.signals import Expectation
from voice.locales import ENGLISH
from voice.recognisers.interface import Transcript
from voice.recognisers.phrases import bare, is_among
from voice.recognisers.whisper.choosing import PhraseChoice
from voice.recognisers.whisper.inventions import HESITATION
from voice.recognisers.whisper.model import Encoded

SHORT_S, MOST_WORDS = 5.0, 7
"""The most that could be a misheard command."""
NOT_FOR_CHOOSING = 0.6
SLACK_A_LETTER, MOST_SLACK, LIKELY_SLACK, ANSWER_SLACK = 0.5, 9.5, 3.0, 6.0
"""How much less likely than the free reading a phrase may be. A long one is seldom matched by chance."""
AGREED_SLACK, VAGUEST = 4.0, -13.5
"""With two models: the slack for even the shortest phrase, and the score below which a name is a guess."""


def could_be_misheard_phrase(transcript: Transcript, encoded: Encoded, expected: Expectation) -> bool:
    if not expected.phrases or encoded.seconds > SHORT_S or len(transcript.text.split()) > MOST_WORDS:
        return False
    words = bare(transcript.text).split()
    if all(HESITATION.fullmatch(word) for word in words):
        return False  # Someone who is thinking it over has not said yes.
    if len(words) > 2 and words[0] in ENGLISH["whisper"]["articles"] and is_among(words[-1], expected.names):
        return False  # "A grey wolf" is not "play Wolf".
    worth_choosing = bool(expected.answers) or transcript.noise < NOT_FOR_CHOOSING
    return worth_choosing and not is_among(transcript.text, expected.phrases)


def accepted(free: Transcript, verdict: PhraseChoice, expected: Expectation, twice: bool) -> Transcript | None:
    best = verdict.best
    slack = LIKELY_SLACK * best.likely
    near = verdict.deficit <= min(max(SLACK_A_LETTER * best.letters, AGREED_SLACK * twice), MOST_SLACK) + slack
    fits = near and best.score >= -3 - best.letters - slack
    if verdict.rival or (twice and best.score < VAGUEST - slack):
        # Sure of "discard" but not of the card: say just that much, and the host will ask.
        first = best.phrase.split()[0]
        shared = (verdict.rival or best).phrase.split()[0] == first and first in expected.commands
        return replace(free, text=as_sentence(first)) if fits and shared else None
    if fits and (bare(free.text).count(" ") <= best.phrase.count(" ") or not expected.is_complete(free.text)):
        return replace(free, text=as_sentence(best.phrase))
    if best.phrase in expected.answers and verdict.deficit <= ANSWER_SLACK:
        return replace(free, alternatives=(as_sentence(best.phrase),))
    return None


def as_sentence(phrase: str) -> str:
    return f"{phrase[0].upper()}{phrase[1:]}."
