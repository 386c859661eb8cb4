"""Every timer, on the virtual clock."""

import pytest

from table.inputs import Composing
from tests.seating import ENDINGS, sit
from voice import MicrophoneState, Pulse


class SlowSpeaker:
    """Talks for as long as the test says."""

    speaking = busy = False

    def say(self, speech): ...
    def prepare(self, speeches): ...
    def floor(self, taken): ...
    def heard_words(self): ...
    def hush(self): ...

    def talk(self, table, seconds):
        self.speaking = self.busy = True
        table.wait(seconds)
        self.speaking = self.busy = False


def telling(speaker=None, **options):
    table = sit(ada=["King", "Ring"], ben=["Forest", "Hammer"], speaker=speaker, options=options)
    table.say("It was a cold night.")
    return table


def stuck_at(table):
    """How long after her last word the timer rang, each time."""
    spoke = table.events("heard")[0]["end"]
    return [round(event["t"] - spoke, 1) for event in table.events("stuck")]


def test_seven_seconds_of_silence_invite_a_challenge_once_and_cost_nothing():
    table = telling()
    assert table.wait(60).startswith("Ada seems stuck.")
    assert (stuck_at(table), table.moves) == ([7.0], [])


def test_a_new_storyteller_has_twice_as_long_to_begin():
    table = sit(ada=["King"], ben=["Forest"])
    table.wait(20)
    assert [event["t"] for event in table.events("stuck")] == [14.0]


@pytest.mark.parametrize(("stuck", "rings"), [(3, [3.0]), (None, [])])
def test_the_timer_can_be_set_or_turned_off(stuck, rings):
    table = telling(stuck=stuck)
    table.wait(60)
    assert stuck_at(table) == rings


def test_it_counts_from_the_voice_and_not_from_the_transcript():
    table = telling()
    table.send(*(Pulse(t, 0.5, quiet_since=min(t, 20)) for t in range(3, 30)))
    assert [event["t"] for event in table.events("stuck")] == [27]


def test_it_waits_for_words_that_are_still_being_recognised():
    table = telling()
    table.send(*(Pulse(t, quiet_since=2, pending=True) for t in range(3, 30)))
    assert table.events("stuck") == []


def test_it_does_not_run_while_the_host_speaks():
    speaker = SlowSpeaker()
    table = telling(speaker)
    speaker.talk(table, 10)
    table.wait(20)
    assert stuck_at(table) == [17.0]


def test_it_does_not_run_while_the_host_waits_for_an_answer_or_the_game_is_paused():
    table = telling()
    table.say("challenge", "@pause 60", "no", "pause the game", "@pause 60", "resume", "@pause 6")
    assert table.events("stuck") == []
    table.wait(1)
    assert len(table.events("stuck")) == 1


def test_nothing_is_story_while_the_game_is_paused():
    table = telling()
    table.say("pause the game", "The king wants his tea.", "pass", "resume")
    assert (table.moves, table.events("mention")) == ([], [])


def test_typing_holds_the_timer():
    table = telling()
    for _ in range(10):
        table.send(Composing("Ada"))
        table.wait(2)
    assert table.events("stuck") == []


def test_a_seats_timers_can_be_stretched_or_turned_off():
    table = telling()
    table.say("give Ada more time", "@pause 13")
    assert table.events("stuck") == []
    table.wait(1)
    assert len(table.events("stuck")) == 1
    table.say("turn off Ada's timer", "@pause 300", "pass", "@pause 300")
    assert (len(table.events("stuck")), table.state["storyteller"]) == (1, "Ada")


def test_under_the_house_rule_silence_ends_her_turn_and_undo_gives_it_back():
    table = telling(stuck_ends_turn=True)
    table.wait(7)
    assert (table.state["storyteller"], len(table.state["hands"]["Ada"])) == ("Ben", 3)
    table.say("undo")
    assert (table.state["storyteller"], len(table.state["hands"]["Ada"])) == ("Ada", 2)


@pytest.mark.parametrize(("pause", "storyteller"), [(8, "Ben"), (2, "Ada")])
def test_with_two_players_the_timer_decides_whether_she_was_stuck(pause, storyteller):
    table = telling()
    table.say(f"@pause {pause}", "challenge stuck", "objection")
    assert table.state["storyteller"] == storyteller


def test_four_seconds_of_silence_let_a_challenge_stand():
    table = telling()
    table.say("challenge rambling", "@pause 3.4")
    assert table.state["storyteller"] == "Ada"
    table.wait(0.2)
    assert table.state["storyteller"] == "Ben"


def test_the_hosts_own_speech_does_not_count_against_a_claim():
    speaker = SlowSpeaker()
    table = telling(speaker)
    table.say("She lost her ring.")
    speaker.talk(table, 20)
    table.say("interrupt with Hammer")
    assert table.state["storyteller"] == "Ben"


def test_a_card_named_late_can_be_claimed_from_when_it_is_named():
    speaker = SlowSpeaker()
    table = telling(speaker)
    speaker.busy = True
    table.say("She lost her ring.")
    now = table.host.clock.now
    table.send(*(Pulse(now + n / 10, 0.5, now + n / 10, pending=True) for n in range(1, 120)))
    table.script.t = table.host.clock.now
    speaker.busy = False
    table.say("@pause 2", "interrupt with Hammer")
    assert table.state["storyteller"] == "Ben"


def test_grace_time_lets_a_seat_claim_late_and_makes_an_ending_wait():
    table = sit(ada=["Ring"], ben=["Hammer"])
    table.say("give Ben 20 seconds of grace", "She lost her ring.", ENDINGS["Ada"], "@pause 20")
    assert table.state["winner"] is None
    table.say("interrupt with Hammer")
    assert table.state["storyteller"] == "Ben"


def test_a_lost_microphone_pauses_the_game_until_it_is_back():
    table = telling()
    assert "paused" in table.send(MicrophoneState("Plug it in again.", lost=True))
    table.wait(60)
    assert (table.events("stuck"), table.scene().notice) == ([], "Plug it in again.")
    table.send(MicrophoneState(None))
    assert not table.scene().paused
