"""What the table makes of whose voice it is. Scripts say who spoke, and a stand-in says who sounds like whom."""

import numpy as np
import pytest

from table.basics.options import Hands
from table.storage.home import home
from tests.seating import Table, sit
from voice import Heard, Voices, VoiceSample


@pytest.fixture
def table():
    table = sit(ada=["Boat", "Key"], ben=["Horse"], cy=["King"], di=["Well"], hands=Hands.PRIVATE, draw=["Frog"])
    table.say("[Ada] Once a king rode a horse.")
    return table


def test_a_bare_interrupt_is_enough_when_the_voice_says_whose_hand(table):
    table.say("[Cy] Interrupt!")
    assert table.moves == [("interrupt", "Cy", "King")] and table.events("heard")[-1]["speaker"] == "Cy"


def test_only_the_storyteller_tells_plays_and_passes(table):
    table.say("[Ben] Then he got into a boat.", "[Guest] He found a key.", "[Ben] I pass.")
    assert table.moves == [] and len(table.session.sentences()) == 1


def test_others_talking_does_not_hold_her_pause_timer(table):
    table.say("@pause 4", "[Ben] Who wants more tea?", "@pause 2")
    assert len(table.events("stuck")) == 1


def test_votes_count_by_voice_in_any_order(table):
    table.say("[Ben] Challenge silliness.", "[Ada] Objection.", "[Di] Yes.")
    assert table.scene().board["dispute"]["votes"] == (("Di", True),)


def test_a_player_who_is_mistaken_is_never_locked_out(table):
    table.say("[Ben] Then he got into a boat.", "[Ben] That was Ada speaking.")
    assert table.moves == [("play", "Ada", "Boat")]
    table.say("[Ben] I'm speaking for Ada.", "[Ben] He found a key.")
    assert table.moves[-1] == ("play", "Ada", "Key")


class Room:
    """Each person has one sound of their own, which the real scorer then judges."""

    def __init__(self, table):
        self.table, self.voices = table, Voices()
        table.loop.dispatcher.speakers.use(self.voices)

    def says(self, person, text):
        scorer = self.voices.sampler.scorer
        own = np.random.default_rng(list(person.encode())).normal(size=len(scorer.centre))
        now = self.table.host.clock.now
        reply = self.table.send(Heard(text, now, now, voice=VoiceSample((scorer.centre + own).astype(np.float32), 3)))
        self.table.wait(1)
        return reply

    @property
    def speaker(self):
        return self.table.events("heard")[-1]["speaker"]


def test_introductions_teach_a_voice_and_naming_another_does_not():
    room = Room(Table(game="once", hands=Hands.OPEN))
    room.says("Ada", "I'm Ada, and this is Ben.")
    room.says("Cy", "My name is Cy.")
    assert [room.voices.knows(name) for name in ("Ada", "Ben", "Cy")] == [True, False, True]
    room.says("Cy", "Yes.")
    assert room.speaker == "Cy"


def test_voices_are_learnt_from_play_alone_and_never_reach_the_disk_unasked():
    room = Room(sit(ada=["Boat"], ben=["Horse", "Key"], options={"save": True}))
    room.says("Ada", "Once a king rode a horse.")
    room.says("Ben", "Interrupt with Horse.")
    room.says("Ada", "How many cards?")
    assert room.speaker == "Ada" and not (home() / "voices.json").exists()
    room.says("Ben", "Remember our voices.")
    assert (home() / "voices.json").read_text().count('"name"') == 2
    room.says("Ben", "Forget my voice.")
    assert "Ben" not in (home() / "voices.json").read_text() and not room.voices.knows("Ben")
    room.table.session.close()
