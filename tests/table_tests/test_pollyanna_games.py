"""Whole games of Pollyanna and the goblins, in plain speech at one microphone, to every kind of result."""

import pytest

from tests.seating import Table

NAMES = ("Ada", "Ben", "Cy", "Dot", "Eli")
STAKES = {"attic": "violin", "barn": "lamb", "cellar": "sledge", "laundry": "scarf"}
MESSES = ("marbles", "treacle", "feathers", "acorns", "buttons", "porridge", "frogs", "soot", "onions")


class Night:
    """Players who follow the host. Each goblin makes trouble at a different stake while any is in danger."""

    def __init__(self, count, **rules):
        self.table = Table(game="pollyanna", players=NAMES[:count], first="Ada", stuck=None, **rules)
        self.table.say("It is a rainy spring morning, and I am in the kitchen, drying spoons.")
        for room, stake in list(STAKES.items())[: count - 1]:
            self.table.say(f"Her {stake}, in the {room}, down the hall.")
        self.count, self.made = count, 0

    @property
    def game(self):
        return self.table.session.dialogue.referee.state

    def trouble(self):
        messes = []
        while self.game.phase == "trouble":
            fresh = [trouble.place for trouble in self.game.fresh_troubles]
            room = min(self.game.open_places, key=lambda p: (not self.game.in_danger(p.name), p.name in fresh)).name
            mess = MESSES[self.made % len(MESSES)]
            self.made += 1
            self.table.say(f"In the {room}, I scatter {mess} everywhere.", "@pause 7")
            assert (self.game.troubles[-1].place, len(self.game.troubles)) == (room, self.made)
            messes.append((room, mess))
        return messes

    def win(self, room, mess):
        said = f"I'm glad about the {mess} in the {room}, because I get a new game and the goblins slip over."
        held = self.game.tokens(self.game.pollyanna)
        self.table.say(said)
        assert self.game.tokens(self.game.pollyanna) == held + 1

    def waste_her_tokens(self):
        while self.game.tokens(self.game.pollyanna):
            assert "Softened" in self.table.say(f"Yes, but it is only a little {self.game.troubles[-1].note}.")

    def play(self, her_turn):
        for round_number in range(1, self.count + 1):
            her_turn(round_number, self.trouble())
            reply = self.table.say("done")
        return self.table.state["winner"], reply


@pytest.fixture(params=[2, 3, 5], ids="{} players".format)
def night(request):
    return Night(request.param)


def test_pollyanna_wins_by_turning_every_trouble(night):
    winner, reply = night.play(lambda _, messes: [night.win(*mess) for mess in messes])
    assert winner == "pollyanna" and "Pollyanna wins! Every stake is safe" in reply


def test_the_goblins_win_with_all_their_tokens_in_play(night):
    winner, reply = night.play(lambda *_: None)
    assert winner == "goblins" and "All their tokens are in play" in reply


def test_the_goblins_win_when_she_has_no_token_and_a_stake_is_in_danger(night):
    winner, reply = night.play(lambda number, _: number == night.count and night.waste_her_tokens())
    assert winner == "goblins" and "Pollyanna has no token" in reply


def test_the_goblins_win_when_nothing_was_saved(night):
    winner, reply = night.play(lambda number, _: number == night.count and night.table.say("Yes, but it's not much."))
    assert winner == "goblins" and "Nothing was saved" in reply


def test_it_is_a_draw_when_she_saves_something_but_leaves_tokens(night):
    winner, reply = night.play(lambda number, messes: number == 1 and night.win(*messes[0]))
    assert winner == "draw" and "It's a draw. Pollyanna saved the violin" in reply


def test_under_the_gentle_rule_every_stake_safe_is_enough():
    night = Night(2, gentle=True)
    assert night.play(lambda number, messes: number == 1 and night.win(*messes[0]))[0] == "pollyanna"
