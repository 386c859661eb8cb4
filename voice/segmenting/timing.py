"""When an utterance is over, and when it is worth reading before then."""

from voice.audio.samples import FRAME_S
from voice.segmenting.segment import Segment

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
CHATTER_S = 0.6
"""How much longer than a silence a stretch of faint voices must be, to end an utterance."""


def is_over(segment: Segment, end_silence: float) -> bool:
    enough = next((pause for length, pause in BREATHS if segment.length >= length), end_silence)
    return segment.pause >= (min(enough, COMMAND_PAUSE_S) if segment.complete else enough)


def is_lost_in_chatter(segment: Segment, end_silence: float) -> bool:
    return segment.faded_for >= end_silence + CHATTER_S


def may_be_command(segment: Segment, live: bool) -> bool:
    """Whether it is short, has just paused, and has not been read since."""
    if segment.glanced_at_pause and segment.glanced_to == segment.end:
        return False
    return segment.pause >= (FIRST_PAUSE_S if live else COMMAND_PAUSE_S) and segment.length <= LONGEST_COMMAND_S


def may_be_finished(segment: Segment) -> bool:
    """Whether to start the careful reading now, so that it is ready when the silence has lasted."""
    return segment.pause >= DRAFT_PAUSE_S and segment.drafted_to != segment.end and not segment.draft


def has_news(segment: Segment, pace: float) -> bool:
    """Whether someone who is still talking has said enough for another glance."""
    due = segment.end - segment.glanced_to >= pace
    return due and segment.length >= FIRST_GLANCE_S and segment.pause < FRAME_S / 2
