"""Nothing public betrays a hand, and each seat gets the help that it asked for."""

from dataclasses import replace

import pytest

from table.basics.options import Hands
from table.inputs import Composing, Presence, Tap
from table.output.lines import words
from tests.seating import sit


class Listened:
    """A speaker that keeps all that an ear could tell of it. Each word takes it one pulse."""

    def __init__(self):
        self.sounds = []
        self.pulses = self.until = 0

    @property
    def busy(self):
        return self.pulses < self.until

    speaking = busy

    def say(self, speech):
        self.sounds.append((self.pulses, speech))
        self.until = max(self.until, self.pulses) + len(speech.text.split())

    def hush(self):
        self.sounds.append((self.pulses, "hush"))
        self.until = 0

    def floor(self, taken):
        self.pulses += 1

    def prepare(self, speeches): ...
    def heard_words(self): ...


def private(
    ben=("Forest", "Hammer"), cy=("Dragon", "Cave"), hands=Hands.PRIVATE, draw=("Frog",), speaker=None, **options
):
    return sit(ada=["Ring", "King"], ben=ben, cy=cy, draw=draw, hands=hands, speaker=speaker, options=options)


def public(table):
    return [event for event in table.events() if event["type"] in ("said", "stuck") and not event.get("to")]


def noticeable(table):
    """All that Ada can see, hear or time."""
    heard = table.host.announcer.speaker.sounds
    return public(table), heard, table.scene(), table.scene("Ada"), table.loop.expectation, table.host.clock.story()


OTHER_DEALS = {
    "swapped": {"ben": ("Dragon", "Cave"), "cy": ("Forest", "Hammer")},
    "nobody holds what is mentioned": {"ben": ("Wolf", "Key"), "draw": ("Frog", "Forest", "Hammer")},
}


@pytest.mark.parametrize("hands", [Hands.PRIVATE, Hands.PEEK])
@pytest.mark.parametrize("deal", OTHER_DEALS)
def test_the_listeners_hands_change_nothing_that_can_be_seen_heard_or_timed(hands, deal):
    one, other = private(hands=hands, speaker=Listened()), private(hands=hands, speaker=Listened(), **OTHER_DEALS[deal])
    for table in (one, other):
        table.host.announcer.earbuds = {"ben": Listened(), "cy": Listened()}
    lines = [
        "She lost her ring in the woods.",
        "help",
        "interrupt",
        "no",
        "interrupt with Cave",
        "repeat",
        "@pause 20",
        "pass",
    ]
    for line in lines:
        for table in (one, other):
            table.say(line)
        assert noticeable(one) == noticeable(other)
    assert any(speech.chime for _, speech in one.host.announcer.speaker.sounds if speech != "hush")
    if hands is Hands.PRIVATE:
        assert one.host.announcer.earbuds["ben"].sounds != other.host.announcer.earbuds["ben"].sounds


def test_a_listener_who_reaches_for_a_hint_does_not_hold_the_pause_timer():
    table = private()
    table.say("She walked in the woods.", "@pause 5")
    table.send(Composing("Ben"))
    assert "stuck" in table.wait(2)


def test_a_hint_goes_to_its_seat_alone_and_holds_no_command():
    table = private()
    assert table.say("She walked in the woods.") == ""
    assert (table.reply("Ben"), table.reply("Cy")) == ("Forest: Ada said woods.", "")
    table.say("She lost her ring.")
    assert table.reply("Ben") == "Hammer answers any Thing, such as Ring."
    table.say("Forest: Ada said woods.", "Hammer answers any Thing, such as Ring.")
    assert table.moves == [("play", "Ada", "Ring")]


def test_with_open_hands_hints_are_public_short_and_said_once():
    table = private(hands=Hands.OPEN)
    assert table.say("She walked in the woods.", "The woods were dark.") == "Ben, woods: your Forest?"
    assert table.say("There was a cave.").startswith("Cy, your Cave?")
    table.say("Ben, woods: your Forest?", "Cy, your Cave?")
    assert table.moves == []


def test_assist_off_gives_no_hint_and_auto_interrupts_for_the_seat():
    table = private(assist="off")
    table.say("She walked in the woods.")
    assert (table.reply("Ben"), table.session.dialogue.controls("Ben").hints) == ("", [])
    table = private(assist="auto")
    table.say("She walked in the woods.")
    assert table.moves == [("interrupt", "Ben", "Forest")]
    table.say("undo", "@pause 2")
    assert table.state["storyteller"] == "Ada"


def test_every_unusable_claim_gets_the_same_public_refusal_and_the_seat_gets_the_reason():
    table = private()
    table.say("She walked in the woods.", "It was cold.", "@pause 9")
    replies = {table.say(f"interrupt with {card}") for card in ("Sword", "King", "Forest")}
    assert table.reply("Ben").startswith("It's too late for Forest")
    assert replies == {table.say("Cy: interrupt with Forest")} == {words("once.claim_refused")}
    assert table.reply("Cy") == "Cy doesn't hold Forest."


def test_cards_drawn_discarded_and_asked_about_are_told_to_the_seat_alone():
    table = private()
    table.say("Ada: what are my cards", "Ada: pass", "Ada: discard King")
    assert "You hold Ring and King." in table.reply("Ada")
    assert "You drew Frog." in table.reply("Ada")
    table.say("undo")
    shown = repr([table.scene(), table.scene("Ben"), public(table)])
    assert not [card for card in ("Ring", "King", "Frog") if card in shown]


def test_a_seat_cannot_ask_for_anothers_hand():
    table = private()
    table.say("Cy: what are Ben's cards")
    assert "Forest" not in table.reply() + table.reply("Cy")


def test_an_earbud_that_is_put_in_hears_the_hand():
    table = private()
    table.send(Presence("Cy", connected=True, earbud=True))
    assert table.reply("Cy").startswith("You hold Dragon and Cave.")


def test_a_peek_shows_one_hand_for_a_while_once_the_others_have_looked_away():
    table = private(hands=Hands.PEEK)
    assert table.say("what are my cards", "Ben").endswith("Everyone but Ben, look away.")
    assert table.scene().open_hands == {}
    table.wait(3)
    assert list(table.scene().open_hands) == ["Ben"]
    table.wait(10)
    assert table.scene().open_hands == {}


def test_a_tap_on_a_stale_screen_is_refused():
    table = private()
    old = table.scene("Ada")
    tap = Tap(next(offer.id for offer in old.offers if offer.label == "Pass"), old.number, "Ada")
    table.say("Once there lived a king.")
    table.send(tap)
    assert (table.moves, table.reply("Ada")) == ([("play", "Ada", "King")], "The game has moved on. Have another look.")
    table.send(replace(tap, number=table.scene().number, seat="Ben"))
    assert len(table.moves) == 1
