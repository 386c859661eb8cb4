"""When an utterance is over, and when it is worth reading before then."""

from voice.hearing.activity import FRAME_S
from voice.hearing.utterance import Utterance

FIRST_PAUSE_S = 0.09
"""Live, reading begins this soon after the voice stops, on the chance that it has finished."""
COMMAND_PAUSE_S = 0.22
DRAFT_PAUSE_S = 0.28
LONGEST_COMMAND_S = 4.0
FIRST_GLANCE_S = 1.9
"""Most commands are over by then, and so find the recogniser idle."""
BREATHS = ((24.0, FRAME_S / 2), (19.0, 0.15), (14.0, 0.35))
"""Whisper takes 30 s at most. So the longer someone has talked, the shorter the pause that ends the utterance."""
LONGEST_S = 27.0


def is_over(utterance: Utterance, end_silence: float) -> bool:
    enough = next((pause for length, pause in BREATHS if utterance.length >= length), end_silence)
    return utterance.pause >= (min(enough, COMMAND_PAUSE_S) if utterance.complete else enough)


def is_too_long(utterance: Utterance) -> bool:
    return utterance.now - utterance.start >= LONGEST_S


def may_be_command(utterance: Utterance, live: bool) -> bool:
    """Whether it is short, has just paused, and has not been read since."""
    if utterance.glanced_at_pause and utterance.glanced_to == utterance.end:
        return False
    return utterance.pause >= (FIRST_PAUSE_S if live else COMMAND_PAUSE_S) and utterance.length <= LONGEST_COMMAND_S


def may_be_finished(utterance: Utterance) -> bool:
    """Whether to start the careful reading now, so that it is ready when the silence has lasted."""
    return utterance.pause >= DRAFT_PAUSE_S and utterance.drafted_to != utterance.end and not utterance.draft


def has_news(utterance: Utterance, pace: float) -> bool:
    """Whether someone who is still talking has said enough for another glance."""
    due = utterance.end - utterance.glanced_to >= pace
    return due and utterance.length >= FIRST_GLANCE_S and utterance.pause < FRAME_S / 2
