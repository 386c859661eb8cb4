"""Several microphones, each of which hears every player, with their own gains, delays and clocks."""

import numpy as np
import pytest
import soxr

from tests.voice_tests.test_listening import line, table, whisper  # noqa: F401
from voice import Heard
from voice.audio.samples import RATE
from voice.recognisers.rehearing import with_word
from voice.segmenting.jobs import JobQueue
from voice.segmenting.listener import Listener
from voice.segmenting.room import Room
from voice.segmenting.transcriber import Transcriber

BLOCK = RATE // 10
SEATS = {"Ada": (1.0, 0.05, 1.0), "Ben": (0.3, 0.25, 1.002)}
"""Each microphone's gain, its delay, and the speed of its clock."""


@pytest.fixture
def hear(whisper, line):  # noqa: F811
    def heard(said, asleep_from=99):
        """`said` holds who spoke, when, and which line of the demos."""
        rng, jobs, expecting = np.random.default_rng(1), JobQueue(), table().loop.interpreter.expectation

        def at(owner):
            sound = rng.normal(0, 0.001, 8 * RATE).astype(np.float32)
            for player, start, words in said:
                clip = line(words) * (3 if player == owner else 0.4)
                sound[round(start * RATE) :][: len(clip)] += clip
            return sound

        def listener(frames=0):
            return Listener(Transcriber(whisper, jobs), expecting, None, frames)

        room, found, middle = Room(listener(), listener), [], at(None)
        own = {seat: gain * soxr.resample(at(seat), RATE, RATE * clock) for seat, (gain, _, clock) in SEATS.items()}
        for n in range(len(middle) // BLOCK):
            for seat, (_, delay, clock) in SEATS.items():
                first, last = (max(round((k * BLOCK - delay * RATE) * clock), 0) for k in (n, n + 1))
                if last > first and n / 10 < asleep_from:
                    room.channels.add_seat(seat, own[seat][first:last], (n + 1) / 10 - max(delay - 0.1, 0))
            found += room.hear(middle[n * BLOCK :][:BLOCK])
        return sorted((one.microphone or "", one.text.lower()) for one in found if isinstance(one, Heard))

    return heard


def test_each_utterance_is_heard_once_from_its_best_microphone(hear):
    (table_, cy), (seat, ben) = hear([("Ben", 1, "Interrupt with Forest"), ("Cy", 3.8, "herd of goats")])
    assert (table_, seat) == ("", "Ben") and "goats" in cy and "interrupt with forest" in ben


def test_two_people_at_once_are_both_heard(hear):
    (ada, story), (ben, claim) = hear([("Ada", 1, "flew off to the woods"), ("Ben", 2, "Interrupt with Forest")])
    assert (ada, ben) == ("Ada", "Ben") and "woods" in story and "interrupt with forest" in claim


def test_a_seat_that_drops_out_falls_back_to_the_table_and_loses_nothing(hear):
    ((microphone, text),) = hear([("Ben", 1.2, "herd of goats")], asleep_from=1)
    assert microphone == "" and "library" in text and "goats" in text


def test_listening_again_finds_a_word_that_was_said_and_no_other(whisper, line):  # noqa: F811
    sound, expected = line("there was a dragon"), table().loop.interpreter.expectation()
    text = "Once upon a time there was a driver, who had a terrible cold."
    assert with_word(whisper, lambda: sound, text, expected, "dragon") == text.replace("driver", "dragon")
    assert with_word(whisper, lambda: sound, text.replace("driver", "dragon"), expected, "tower") is None


def test_a_claim_has_the_last_sentence_listened_to_again():
    game = table()
    game.send(Heard("There was a driver.", 0, 2, with_word=lambda word: f"There was a {word}."))
    game.say("@pause 2", "interrupt with Dragon")
    assert game.moves == [("interrupt", "Cy", "Dragon")] and list(game.session.sentences()) == ["There was a dragon."]


def test_what_is_said_into_a_seats_microphone_is_that_players():
    game = table()
    game.send(Heard("A dragon flew over the woods.", 0, 2), Heard("Interrupt!", 2, 3, microphone="ben"))
    assert game.moves == [("interrupt", "Ben", "Forest")]
