from dataclasses import replace

import pytest

from game import Card, Category
from game.once import RULES, Phase, deal, facts, moves
from tests.tale import CARDS, ENDINGS, Game, big_deck


@pytest.mark.parametrize(("players", "cards"), [(2, 9), (3, 8), (4, 7), (5, 6), (6, 5), (7, 5), (8, 5)])
def test_each_player_gets_an_ending_of_their_own_and_eleven_cards_less_the_players(players, cards):
    tale = deal([f"P{n}" for n in range(players)], big_deck(), ENDINGS, seed=3)
    assert [len(seat.hand) for seat in tale.seats] == [cards] * players
    assert len({seat.ending for seat in tale.seats}) == players


def test_one_card_is_discarded_and_whoever_the_table_names_tells_first():
    tale = deal(["Ada", "Ben"], big_deck(), ENDINGS, seed=3)
    assert tale.discards == (RULES.view(tale, None).turned_up,)
    assert RULES.apply(tale, moves.Begin("Ben")).state.storyteller == "Ben"


def test_the_seed_alone_decides_the_shuffle():
    first, same, other = (deal(["Ada", "Ben"], big_deck(), ENDINGS, seed) for seed in (1, 1, 2))
    assert first == same
    assert first.seats != other.seats


def test_a_played_card_joins_the_line_and_not_the_discards():
    game = Game(ada=["King", "Ring"], ben=["Wolf"])
    game.tell(playing="King")
    game.tell(playing="Ring")
    assert (game.line, game.hand("Ada"), game.tale.discards) == (["King", "Ring"], [], ())


def test_she_need_not_play_what_she_mentions():
    game = Game(ada=["King"], ben=["Wolf"])
    game.tell("King")
    assert game.hand("Ada") == ["King"]


def test_one_card_a_sentence():
    game = Game(ada=["King", "Palace"], ben=["Wolf"])
    game.tell("Palace", playing="King")
    assert game.refuses(moves.Play("Ada", "Palace")) == "one_card_a_sentence"


def test_a_card_can_be_played_on_the_sentence_before_if_that_has_none():
    game = Game(ada=["King", "Palace"], ben=["Wolf"])
    game.tell("Palace")
    game.tell(playing="King")
    game.make(moves.Play("Ada", "Palace"))
    assert game.line == ["King", "Palace"]


def test_a_card_needs_a_sentence_but_her_word_is_taken_where_the_matcher_missed_it():
    game = Game(ada=["King"], ben=["Wolf"])
    assert game.refuses(moves.Play("Ada", "King")) == "tell_it_first"
    game.tell()
    assert game.make(moves.Play("Ada", "King")) == (facts.CardPlayed("Ada", CARDS["King"], mentioned=False),)


def test_only_the_storyteller_plays_and_only_what_she_holds():
    game = Game(ada=["King"], ben=["Wolf"])
    game.tell("Wolf")
    assert game.refuses(moves.Play("Ben", "Wolf")) == "not_storyteller"
    assert game.refuses(moves.Play("Ada", "Wolf")) == "not_held"
    assert game.refuses(moves.Pass("Ben")) == "not_storyteller"


def test_a_card_taken_back_frees_its_sentence():
    game = Game(ada=["King", "Palace"], ben=["Wolf"])
    game.tell("Palace", playing="King")
    game.make(moves.TakeBack("Ada", "King", game.now))
    game.make(moves.Play("Ada", "Palace"))
    assert (game.line, game.hand("Ada")) == (["Palace"], ["King"])


def test_on_a_pass_she_draws_one_may_discard_one_and_the_player_on_her_left_tells():
    game = Game(ada=["King"], ben=["Wolf"], cy=["Ring"])
    game.make(moves.Pass("Ada"))
    assert (len(game.hand("Ada")), game.tale.phase) == (2, Phase.DISCARDING)
    game.make(moves.Discard("Ada", "King"))
    assert (len(game.hand("Ada")), game.tale.discards, game.storyteller) == (1, (CARDS["King"],), "Ben")


def test_left_of_the_last_seat_is_the_first():
    game = Game(ada=["King"], ben=["Wolf"])
    for player in ("Ada", "Ben"):
        game.make(moves.Pass(player))
        game.make(moves.Keep(player))
    assert (game.storyteller, len(game.hand("Ada")), len(game.hand("Ben"))) == ("Ada", 2, 2)


def test_an_empty_draw_pile_is_refilled_from_the_discards():
    game = Game(deck=["King", "Wolf"], ada=["King"], ben=["Wolf"])
    game.make(moves.Pass("Ada"))
    game.make(moves.Discard("Ada", "King"))
    assert facts.Reshuffled() in game.make(moves.Pass("Ben"))
    assert game.hand("Ben") == ["Wolf", "King"]


def test_with_no_discards_either_the_draw_is_skipped():
    game = Game(deck=["King", "Wolf"], ada=["King"], ben=["Wolf"])
    assert facts.Drew("Ada", 0) in game.make(moves.Pass("Ada"))
    assert game.hand("Ada") == ["King"]


def test_the_pause_timer_ends_a_turn_only_under_the_house_rule():
    assert Game(ada=["King"], ben=["Wolf"]).refuses(moves.TimeOut("Ada")) == "not_now"
    game = Game(stuck_ends_turn=True, ada=["King"], ben=["Wolf"])
    game.make(moves.TimeOut("Ada"))
    assert (game.storyteller, len(game.hand("Ada"))) == ("Ben", 2)


def test_a_player_with_paper_cards_is_taken_at_their_word_and_counted():
    game = Game(ada=["King", "Ring"], ben=["Wolf"])
    game.make(moves.UsePaper("Ada"))
    game.tell()
    game.make(moves.Play("Ada", "Shepherd", paper=Card("Shepherd", Category.CHARACTER)))
    assert (game.line, game.tale.seat("Ada").count) == (["Shepherd"], 1)
    assert game.make(moves.Pass("Ada"))[-1] == facts.Drew("Ada", 1, ())
    assert game.tale.seat("Ada").count == 2


def test_undo_goes_back_across_turns_and_never_rolls_a_draw_again():
    game = Game(ada=["King"], ben=["Wolf"])
    before = game.tale
    game.make(moves.Pass("Ada"))
    drawn = game.hand("Ada")
    game.make(moves.Keep("Ada"))
    game.tell()
    assert game.history.undo() == moves.Pass("Ada")
    assert game.tale == before
    game.make(moves.Pass("Ada"))
    assert game.hand("Ada") == drawn


def test_undoing_a_card_keeps_what_she_has_told_since():
    game = Game(ada=["King"], ben=["Wolf"])
    game.tell(playing="King")
    game.tell("Wolf")
    game.history.undo()
    assert (game.hand("Ada"), len(game.tale.told)) == (["King"], 2)
    assert game.history.undo() is None


def test_a_view_does_not_change_when_the_other_hands_do():
    game = Game(ada=["King"], ben=["Wolf"], cy=["Ring"])
    ada, ben, cy = game.tale.seats
    swapped = replace(game.tale, seats=(ada, replace(cy, name="Ben"), replace(ben, name="Cy")))
    for seat in (None, "Ada"):
        assert RULES.view(game.tale, seat) == RULES.view(swapped, seat)
    assert RULES.view(game.tale, "Ben").hand == (CARDS["Wolf"],)
