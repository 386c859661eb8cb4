"""One test for each rule and ruling of Pollyanna and the goblins."""

from dataclasses import replace

import pytest

from game import History, Outcome, Refusal
from game.pollyanna import RULES, Phase, Result, result, set_up
from game.pollyanna import moves as m

NAMES = ("Ada", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
ATTIC = ("kite", "attic", ("along the landing", "up the stairs", "up the ladder"))
LAUNDRY = ("tadpoles", "laundry", ("down the stairs",))
PORCH = ("boots", "porch", ("out of the door",))


class Table(History):
    """Ada is the first chief, so Ben is the first Pollyanna."""

    def __init__(self, players=3, gentle=False):
        super().__init__(RULES, set_up(NAMES[:players], "Ada", gentle))

    def play(self, move):
        outcome = self.make(move)
        assert isinstance(outcome, Outcome), outcome
        return outcome.facts

    def refuses(self, move):
        before = self.state
        refusal = self.make(move)
        assert isinstance(refusal, Refusal) and self.state == before
        return refusal.reason

    def trouble(self, place=None):
        self.play(m.MakeTrouble(self.state.turn, place or self.state.open_places[0].name, "I make a mess."))

    def troubles(self):
        while self.state.phase is Phase.TROUBLE:
            self.trouble()

    def glad(self, trouble, **how):
        return self.play(m.Declare(self.state.pollyanna, trouble, "I'm glad.", **{"good": True, "bad": True} | how))

    def soften(self, trouble):
        return self.play(m.YesBut(self.state.pollyanna, trouble, "Yes, but only a little."))

    def done(self):
        self.play(m.Done(self.state.pollyanna))

    def skip_to_her_last_turn(self):
        self.troubles()
        while not self.state.last_round:
            self.done()
            self.troubles()

    def send_away(self, goblin):
        return self.play(m.SendAway(self.state.pollyanna, goblin, 0, "The mess sweeps him out of the door."))

    @property
    def tokens(self):
        return RULES.referee_view(self.state)["tokens"]

    @property
    def safe(self):
        return [stake.name for stake in self.state.stakes if stake.safe]


def framed(players=3, gentle=False):
    table = Table(players, gentle)
    table.play(m.Frame("Ben", "A winter evening.", "winter", "evening", "dormitory", "darning"))
    return table


def sit(*stakes, gentle=False):
    table = framed(len(stakes) + 1, gentle)
    for stake in stakes:
        table.play(m.NameStake(table.state.turn, "Her treasure.", *stake))
    return table


def her_turn():
    table = sit(ATTIC, LAUNDRY)
    table.trouble("attic")
    table.trouble("laundry")
    return table


@pytest.mark.parametrize("players", range(2, 9))
def test_everyone_gets_as_many_tokens_as_there_are_players(players):
    assert Table(players).tokens == dict.fromkeys(NAMES[:players], players)


@pytest.mark.parametrize("players", [("Ada",), (*NAMES, "Ivy"), ("Ada", "Ada"), ("Ben", "Cy")])
def test_the_table_seats_two_to_eight_different_players_with_the_chief_among_them(players):
    with pytest.raises(ValueError, match="2 to 8"):
        set_up(players, "Ada")


def test_pollyanna_sits_left_of_the_chief_and_frames_the_scene():
    table = Table()
    assert (table.state.chief, table.state.pollyanna) == ("Ada", "Ben")
    assert table.refuses(m.Frame("Ada", place="hall")) == "not_now"
    assert [(place.name, place.distance) for place in framed().state.places] == [("dormitory", 0)]


def test_goblins_name_stakes_leftwards_from_the_chief():
    assert [stake.player for stake in sit(ATTIC, LAUNDRY, PORCH).state.stakes] == ["Ada", "Cy", "Di"]


def test_a_path_has_one_to_three_steps():
    table = framed()
    assert table.refuses(m.NameStake("Ada", "", "kite", "attic", ("a", "b", "c", "d"))) == "too_many_steps"
    assert table.refuses(m.NameStake("Ada", "", "kite", "attic")) == "no_path"


def test_stakes_named_in_one_room_share_its_place():
    table = sit(ATTIC, ("diary", "Attic", ("by the roof",)), ("quilt", "dormitory", ()))
    assert [(place.name, place.distance) for place in table.state.places] == [("dormitory", 0), ("attic", 3)]


def test_a_stake_is_named_once():
    table = framed()
    table.play(m.NameStake("Ada", "", *ATTIC))
    assert table.refuses(m.NameStake("Cy", "", "Kite", *PORCH[1:])) == "stake_named_already"


def test_pollyanna_makes_one_change_to_each_stake():
    table = sit(ATTIC, LAUNDRY)
    table.play(m.ChangeStake("Ben", "kite", "It is a silk kite.", name="silk kite"))
    assert table.refuses(m.ChangeStake("Ben", "silk kite", "And red.", name="red kite")) == "changed_already"
    table.play(m.ChangeStake("Ben", "tadpoles", "They are on the porch.", place="porch", path=PORCH[2]))
    assert [place.name for place in table.state.places] == ["dormitory", "attic", "porch"]


def test_a_stake_cannot_be_changed_once_trouble_has_begun():
    assert her_turn().refuses(m.ChangeStake("Ben", "kite", "It is silk.")) == "too_late_to_change"


def test_a_trouble_puts_one_of_its_goblins_tokens_on_its_place():
    table = her_turn()
    assert table.tokens == {"Ada": 2, "Ben": 3, "Cy": 2}
    assert RULES.referee_view(table.state)["places"][1] == {
        "name": "attic",
        "stakes": [{"name": "kite", "safe": False}],
        "tokens": 1,
        "facts": ["I make a mess."],
    }


def test_the_chief_starts_at_the_farthest_place():
    assert sit(ATTIC, LAUNDRY).refuses(m.MakeTrouble("Ada", "laundry", "Suds.")) == "start_farthest"


def test_the_table_picks_among_equally_far_places():
    assert [place.name for place in sit(LAUNDRY, PORCH).state.open_places] == ["laundry", "porch"]


def test_the_chief_passes_over_a_place_whose_stakes_are_safe():
    table = her_turn()
    table.glad(0)
    table.done()
    assert [place.name for place in table.state.open_places] == ["laundry"]


def test_the_chief_starts_anywhere_once_all_is_safe():
    table = her_turn()
    table.glad(0)
    table.glad(1)
    table.done()
    assert len(table.state.open_places) == 3


def test_a_later_goblin_goes_no_farther_out():
    table = sit(ATTIC, LAUNDRY, PORCH)
    table.trouble("attic")
    table.trouble("laundry")
    assert table.refuses(m.MakeTrouble("Di", "attic", "Bats.")) == "outward"
    table.trouble("porch")


def test_a_worsening_is_a_trouble_of_its_own():
    table = sit(ATTIC, LAUNDRY)
    table.trouble("attic")
    table.trouble("attic")
    assert [(trouble.player, trouble.worsens) for trouble in table.state.troubles] == [("Ada", False), ("Cy", True)]
    assert table.state.tokens_on("attic") == 2


def test_a_refused_trouble_is_said_again_at_no_cost():
    table = sit(ATTIC, LAUNDRY)
    assert table.refuses(m.MakeTrouble("Ada", "attic", "I burn the kite.", harms="kite")) == "harm"
    assert table.refuses(m.MakeTrouble("Ada", "attic", "I poke the kite.", meddles="kite")) == "stake_is_safe"
    assert table.refuses(m.MakeTrouble("Ada", "moon", "I howl.")) == "no_such_place"
    assert table.state.turn == "Ada"


def test_a_goblin_with_no_token_is_skipped():
    table = History(RULES, replace(sit(ATTIC, LAUNDRY, PORCH).state, hands=(4, 4, 0, 4)))
    table.make(m.MakeTrouble("Ada", "attic", "Bats."))
    assert table.state.turn == "Di"


def test_yes_but_pays_the_troubles_goblin():
    table = her_turn()
    assert table.soften(1) == (m.Paid("Cy"),)
    assert table.tokens == {"Ada": 2, "Ben": 2, "Cy": 3}


def test_yes_but_may_come_straight_after_a_trouble():
    table = sit(ATTIC, LAUNDRY)
    table.trouble()
    table.soften(0)
    assert table.state.turn == "Cy"


def test_yes_but_never_cancels():
    assert her_turn().refuses(m.YesBut("Ben", 0, "It never happened.", cancels=True)) == "cancels"


def test_yes_but_closes_with_her_first_declaration():
    table = her_turn()
    table.glad(0)
    assert table.refuses(m.YesBut("Ben", 1, "Only a little.")) == "too_late_to_soften"


def test_yes_but_is_for_this_rounds_troubles():
    table = her_turn()
    table.done()
    table.troubles()
    assert table.refuses(m.YesBut("Cy", 0, "Only a little.")) == "old_trouble"


def test_her_gain_and_their_loss_takes_the_token_and_saves_the_stake():
    table = her_turn()
    assert table.glad(0) == (m.TokenTaken("attic", "kite"),)
    assert (table.tokens["Ben"], table.safe) == (4, ["kite"])


@pytest.mark.parametrize("lacking", ["good", "bad"])
def test_half_a_bright_side_takes_nothing_until_an_addition_completes_it(lacking):
    table = her_turn()
    assert table.glad(0, **{lacking: False}) == ()
    assert table.refuses(m.Declare("Ben", 0, "And also...")) == "costs_a_token"
    facts = table.glad(0, paid=True, **{"good": False, "bad": False} | {lacking: True})
    assert facts == (m.Paid("Ada"), m.TokenTaken("attic", "kite"))


def test_a_trouble_yields_its_token_once():
    table = her_turn()
    table.glad(0)
    assert table.glad(0, paid=True) == (m.Paid("Ada"),)


def test_free_declarations_number_the_goblins_and_may_answer_old_troubles():
    table = her_turn()
    table.done()
    table.troubles()
    table.glad(0)
    table.glad(1)
    assert table.refuses(m.Declare("Cy", 2, "I'm glad.")) == "costs_a_token"


def test_with_no_token_she_can_neither_soften_nor_add():
    table = her_turn()
    for _ in range(3):
        table.soften(0)
    assert table.refuses(m.YesBut("Ben", 0, "But.")) == "no_token"
    table.glad(0, good=False)
    assert table.refuses(m.Declare("Ben", 0, "And also...", paid=True)) == "no_token"


def test_each_token_lines_out_one_stake_and_only_at_its_own_place():
    table = sit(ATTIC, ("diary", "attic", ()), LAUNDRY)
    for place in ("attic", "dormitory", "dormitory"):
        table.trouble(place)
    table.glad(0, stake="diary")
    table.glad(1, stake="tadpoles")
    assert table.safe == ["diary"]


def test_the_table_overrules_a_declaration_either_way():
    table = her_turn()
    table.glad(0, bad=False)
    table.play(m.Overrule("Cy", counts=True))
    assert (table.tokens["Ben"], table.safe) == (4, ["kite"])
    assert table.play(m.Overrule("Ada", counts=False)) == (m.TokenReturned("attic", "kite"),)
    assert (table.tokens["Ben"], table.safe, table.state.tokens_on("attic")) == (3, [], 1)


def test_roles_shift_left_with_their_hands_and_tokens_on_places_stay():
    table = her_turn()
    table.soften(1)
    table.glad(0)
    table.done()
    assert (table.state.chief, table.state.pollyanna) == ("Ben", "Cy")
    assert table.tokens == {"Ben": 2, "Cy": 3, "Ada": 3}
    assert table.state.tokens_on("laundry") == 1


def test_a_trouble_belongs_to_a_goblin_not_to_a_player():
    table = her_turn()
    table.done()
    table.troubles()
    table.glad(0, good=False)
    assert table.state.troubles[0].player == "Ada"
    assert table.glad(0, good=False, bad=False, paid=True) == (m.Paid("Ben"),)


def test_everyone_is_pollyanna_once():
    table, seen = sit(ATTIC, LAUNDRY, PORCH), []
    while not RULES.is_over(table.state):
        table.troubles()
        seen.append(table.state.pollyanna)
        table.done()
    assert seen == ["Ben", "Cy", "Di", "Ada"]


def test_goblins_are_sent_away_only_in_the_last_round():
    assert her_turn().refuses(m.SendAway("Ben", "Ada", 0, "Shoo.")) == "not_last_round"


def test_a_goblin_sent_away_gives_up_his_tokens_which_line_out_nothing():
    table = sit(ATTIC, LAUNDRY)
    table.skip_to_her_last_turn()
    assert table.refuses(m.SendAway("Ada", "Cy", 0, "A dragon!", builds=False)) == "builds_on_nothing"
    assert table.send_away("Cy") == (m.SentAway("Cy", 3),)
    assert (table.tokens["Ada"], table.state.spent, table.safe, table.state.free_declarations) == (5, 1, [], 1)
    assert table.refuses(m.SendAway("Ada", "Cy", 0, "Again.")) == "goblin_gone"


def threatened_with_a_token_in_hand():
    table = sit(ATTIC)
    table.skip_to_her_last_turn()
    table.soften(1)
    assert table.send_away("Ben") == ()
    return table


def test_a_goblin_with_a_token_may_spend_it_to_stay():
    table = threatened_with_a_token_in_hand()
    table.play(m.Counter("Ben", "Yes, but I cling to the door."))
    assert (table.tokens, table.state.spent, table.state.gone) == ({"Ada": 0, "Ben": 0}, 2, ())


def test_a_goblin_who_goes_quietly_gives_up_his_hand_too():
    assert threatened_with_a_token_in_hand().play(m.Leave("Ben")) == (m.SentAway("Ben", 3),)


def test_pollyanna_wins_with_every_stake_safe_and_every_token_won():
    table = sit(ATTIC)
    table.trouble()
    table.glad(0)
    table.done()
    table.trouble()
    table.glad(1)
    assert result(table.state) is None
    table.done()
    assert result(table.state) == Result("pollyanna", "triumph")
    assert table.refuses(m.Done("Ada")) == "game_over"


def test_the_goblins_win_with_all_their_tokens_in_play_and_nothing_safe():
    table = sit(ATTIC, LAUNDRY)
    table.skip_to_her_last_turn()
    table.done()
    assert result(table.state) == Result("goblins", "overrun")


def test_the_goblins_win_if_nothing_is_safe_whatever_they_hold():
    table = sit(ATTIC, LAUNDRY)
    table.skip_to_her_last_turn()
    table.soften(5)
    table.done()
    assert result(table.state) == Result("goblins", "nothing_safe")


def test_the_goblins_win_if_she_has_no_token_and_a_stake_is_in_danger():
    table = her_turn()
    table.glad(0)
    table.skip_to_her_last_turn()
    for _ in range(4):
        table.soften(5)
    table.done()
    assert result(table.state) == Result("goblins", "penniless")


@pytest.mark.parametrize(("gentle", "expected"), [(False, ("draw", "draw")), (True, ("pollyanna", "all_safe"))])
def test_every_stake_safe_is_a_draw_unless_the_table_is_gentle(gentle, expected):
    table = sit(ATTIC, gentle=gentle)
    table.trouble()
    table.glad(0)
    table.skip_to_her_last_turn()
    table.done()
    assert result(table.state) == Result(*expected)


@pytest.mark.parametrize(("gentle", "winner"), [(False, "goblins"), (True, "pollyanna")])
def test_a_gentle_table_looks_at_her_conditions_first(gentle, winner):
    table = sit(ATTIC, gentle=gentle)
    table.skip_to_her_last_turn()
    table.send_away("Ben")
    table.done()
    assert result(table.state).winner == winner


def test_anyone_mends_a_note_or_a_name():
    table = her_turn()
    table.glad(0)
    table.play(m.CorrectNote("Cy", 0, note="bats in the rafters"))
    table.play(m.Rename("Ada", "attic", "loft"))
    table.play(m.Rename("Ada", "kite", "knight"))
    trouble = table.state.troubles[0]
    assert (trouble.note, trouble.place, trouble.answers[0].saved) == ("bats in the rafters", "loft", "knight")
    assert table.refuses(m.Rename("Ada", "loft", "laundry")) == "name_in_use"
