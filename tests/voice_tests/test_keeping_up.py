"""Which readings are cut short when the recogniser has more to do than there is time for."""

import numpy as np
import pytest

from voice import Expectation
from voice.audio.samples import FRAME, FRAME_S
from voice.recognisers.interface import Transcript
from voice.segmenting import jobs as job_queue
from voice.segmenting import timing
from voice.segmenting.jobs import JobQueue
from voice.segmenting.segment import Segment
from voice.segmenting.transcriber import Transcriber


class Reader:
    """Keeps what each careful reading was told about hurrying."""

    def __init__(self):
        self.hurries = []

    def finish(self, sound, expected, hurry):
        self.hurries.append(hurry)
        return Transcript("Once there was a goat.")


def extend(segment, seconds, voiced):
    for _ in range(round(seconds / FRAME_S)):
        segment.add(np.full(FRAME, 0.1 * voiced, np.float32), voiced)
    return segment


def sentence(reader):
    return extend(Segment(reader, [], 0, 0, 0, evidence=1), timing.LONGEST_COMMAND_S + 1, voiced=True)


@pytest.fixture
def live():
    jobs = JobQueue(wake=lambda: None)
    yield jobs
    jobs.close()


def test_a_reading_begun_in_a_pause_is_hurried_once_the_speaker_goes_on(live):
    segment = extend(sentence(reader := Reader()), timing.DRAFT_PAUSE_S + FRAME_S, voiced=False)
    Transcriber(None, live).read_ahead(segment, Expectation())
    live.collect(wait=True)
    [hurry] = reader.hurries
    assert not hurry
    extend(segment, FRAME_S, voiced=True)
    assert hurry


@pytest.mark.parametrize(
    ("is_live", "patience", "hurried"), [(True, 3600, False), (True, -1, True), (False, -1, False)]
)
def test_overdue_words_are_hurried_though_each_seat_has_said_only_one_thing(
    live, monkeypatch, is_live, patience, hurried
):
    monkeypatch.setattr(job_queue, "PATIENCE_S", patience)
    jobs, reader = live if is_live else JobQueue(), Reader()
    for _ in range(4):
        Transcriber(None, jobs).finish(sentence(reader), Expectation())
    jobs.collect(wait=True)
    assert list(map(bool, reader.hurries)) == [hurried] * 4
