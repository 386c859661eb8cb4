"""Coming and going, children and time limits, in both games' rules."""

from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import History, Outcome, Refusal, once, pollyanna
from game.once import Phase, Reason, facts, moves
from game.pollyanna import moves as m
from game.seating import ChangePlaces, ComeBack, Depart, Join, SitOut, TakeName, TimeUp
from tests.game_tests.test_once_random_games import DECK, check, fleshed_out
from tests.game_tests.test_pollyanna_random_games import NAMES, with_words
from tests.tale import ENDINGS, Game


@pytest.fixture
def game():
    return Game(ada=["King", "Ring"], ben=["Wolf", "Key", "Cave"], cy=["Frog"], di=["Tower", "Sword"])


def test_a_newcomer_gets_an_ending_and_the_largest_hand_and_sits_last_unless_told(game):
    game.make(Join("Ed"))
    game.make(Join("Flo", after="Ada"))
    assert game.tale.players == ("Ada", "Flo", "Ben", "Cy", "Di", "Ed")
    assert len(game.hand("Ed")) == 3 and game.tale.seat("Ed").ending
    assert game.refuses(Join("ed")) == "seated_already"


def test_a_storyteller_who_leaves_discards_unseen_and_the_story_moves_left_past_one_who_sits_out(game):
    game.make(SitOut("Ben"))
    game.make(Depart("Ada"))
    assert game.storyteller == "Cy" and game.tale.players == ("Ben", "Cy", "Di")
    assert [card.name for card in game.tale.discards] == ["King", "Ring"] and len(game.hand("Ben")) == 3


def test_an_open_vote_is_counted_without_one_who_has_left(game):
    game.make(moves.Challenge("Ben", Reason.SILLINESS))
    game.make(moves.Object("Ada"))
    game.vote(cy=True)
    game.make(Depart("Di"))
    assert game.storyteller == "Ben" and game.tale.phase is Phase.TELLING


def test_when_time_is_up_the_turn_is_finished_and_the_fewest_cards_try_their_ending(game):
    game.make(TimeUp(""))
    game.tell(playing="King")
    game.make(moves.Pass("Ada"))
    assert game.make(moves.Keep("Ada")) == (facts.LastWord("Cy"),)
    game.tell("Wolf")
    assert game.hand("Cy") == [] and game.refuses(game.claim("Ben", "Wolf")) == "claim_closed"


def test_a_child_holds_few_easy_cards_and_pays_no_penalty():
    game = Game(ada=["King", "Wise", "Hidden", "Poor", "Tiny"], ben=["Wolf"])
    game.make(moves.GoEasy("Ada", easy=("King", "Frog", "Ring", "Key")))
    assert sorted(game.hand("Ada")) == ["Frog", "Key", "King", "Ring"]
    game.tell("Wolf")
    game.make(game.claim("Ben", "Wolf"))
    assert len(game.hand("Ada")) == 4


def orphanage(players=4, fresh=False):
    history = History(pollyanna.RULES, pollyanna.set_up(NAMES[:players], "Ada", fresh=fresh))
    history.make(m.Frame("Ben", place="hall"))
    while (state := history.state).phase is pollyanna.Phase.STAKES:
        history.make(m.NameStake(state.turn, "words", f"stake {len(state.stakes)}", "attic", ("up",)))
    history.make(m.MakeTrouble("Ada", "attic", "Pigeons."))
    return history


def test_a_newcomer_is_a_goblin_at_once_as_poor_as_the_poorest_and_adds_a_round():
    state = orphanage().make(Join("Ed")).state
    assert (state.tokens("Ed"), state.player(state.waiting[-1]), state.rounds) == (4, "Ed", 5)


def test_a_newcomer_adds_no_round_to_a_game_that_was_saved_before_that_rule():
    state = pollyanna.RULES.apply(replace(orphanage().state, round_each=False), Join("Ed")).state
    assert (state.tokens("Ed"), state.rounds) == (3, 4)


@pytest.mark.parametrize("fresh", [False, True])
@pytest.mark.parametrize(("players", "arrives_in"), [(2, 1), (2, 2), (3, 3), (4, 2), (4, 4), (6, 1), (6, 3)])
def test_everyone_is_pollyanna_once_whenever_a_newcomer_arrives(players, arrives_in, fresh):
    history, been = orphanage(players, fresh), []
    while (state := history.state).phase is not pollyanna.Phase.OVER:
        if state.round == arrives_in and "Zed" not in state.players:
            history.make(Join("Zed"))
        elif state.phase is pollyanna.Phase.GLADNESS:
            been += state.pollyannas
            history.make(m.Done(state.pollyanna))
        else:
            history.make(m.Pass(state.turn))
    assert sorted(been) == sorted(state.players)


def test_a_goblin_who_leaves_takes_his_tokens_and_leaves_his_trouble():
    state = orphanage().make(Depart("Ada")).state
    assert (state.chief, state.pollyanna, state.turn, state.tokens_on(), state.spent) == ("Cy", "Ben", "Cy", 1, 3)


def test_pollyannas_part_goes_to_the_player_on_her_left():
    state = orphanage().make(Depart("Ben")).state
    assert (state.pollyanna, state.turn, state.tokens("Cy")) == ("Cy", "Di", 4)


def test_with_one_player_left_nothing_moves_until_someone_joins():
    history = orphanage(2)
    history.make(Depart("Ada"))
    assert history.make(m.Done("Ben")) == Refusal("too_few")
    history.make(Join("Cy"))
    assert history.make(m.Done("Ben")).state.pollyanna == "Cy"


def test_a_time_limit_makes_the_next_round_the_last():
    assert orphanage().make(TimeUp("")).state.rounds == 2


@pytest.mark.parametrize("players", range(2, 9))
def test_with_fresh_stakes_everyone_is_pollyanna_once_in_at_most_four_rounds(players):
    history, played = orphanage(players, fresh=True), Counter()
    while (state := history.state).turn:
        if state.phase is pollyanna.Phase.STAKES:
            assert state.turn == state.chief and len(state.in_danger()) < 3
            history.make(m.NameStake(state.turn, "words", f"stake {len(state.stakes)}", "attic"))
        elif state.phase is pollyanna.Phase.TROUBLE:
            history.make(m.MakeTrouble(state.turn, "attic", "Pigeons."))
        else:
            tries = [history.make(m.Declare(state.pollyannas[-1], 0, "Glad.", paid=True)) for _ in range(3)]
            assert tries[-1] == Refusal("no_more_declarations")
            played.update(state.pollyannas)
            history.make(m.Done(state.pollyanna))
    assert played == Counter(NAMES[:players]) and state.round == min(players, 4)
    assert pollyanna.result(state).winner == "goblins"


def some_seating_move(players, rng, serial):
    one, other = rng.choice(players), rng.choice(players)
    return rng.choice(
        [
            *(Join(f"New {serial}", rng.choice(["", one])), Depart(one), SitOut(one), ComeBack(one), ComeBack(other)),
            *(ChangePlaces(one, other, rng.random() < 0.5), TakeName(one, f"Name {serial}")),
            *([TimeUp("")] if rng.random() < 0.2 else []),
        ]
    )


def unruly_game(rules, opening, rng, flesh):
    """Yields each state of a game in which one move in five is somebody coming or going."""
    history = History(rules, opening)
    for serial in range(250):
        state = history.state
        if rules.is_over(state):
            return
        legal = [move for name in state.seating.present for move in rules.legal_moves(state, name)]
        if len(state.seating.present) < 2 or rng.random() < 0.2:
            if isinstance(history.make(move := some_seating_move(state.players, rng, serial)), Outcome):
                assert history.undo() == move and history.state == state
                history.make(move)
        else:
            kind = rng.choice(sorted({move.kind for move in legal}))
            move = flesh(rng.choice([move for move in legal if move.kind == kind]), state, serial)
            assert isinstance(history.make(move), Outcome), move
        for seat in (None, *history.state.players):
            rules.view(history.state, seat)
        yield history.state


RANDOM = settings(max_examples=40, derandomize=True, deadline=None, database=None)


@RANDOM
@given(st.integers(2, 8), st.randoms(use_true_random=True))
def test_cards_stay_whole_whoever_comes_and_goes(count, rng):
    opening = once.deal(NAMES[:count], DECK, ENDINGS, 1)
    for tale in unruly_game(once.RULES, opening, rng, lambda move, tale, n: fleshed_out(move, tale, 2.0 * n, rng)):
        check(tale)
        assert tale.storyteller in tale.seating.present


@RANDOM
@given(st.integers(2, 8), st.booleans(), st.randoms(use_true_random=True))
def test_every_role_has_its_player_whoever_comes_and_goes(count, fresh, rng):
    def flesh(move, state, serial):
        move = with_words(move, state, rng, serial)
        return replace(move, place=f"room {serial}") if isinstance(move, m.ChangeStake) else move

    for state in unruly_game(pollyanna.RULES, pollyanna.set_up(NAMES[:count], "Ada", fresh=fresh), rng, flesh):
        assert sorted(filter(None, state.names)) == sorted(state.players) and min(state.hands) >= 0
        assert state.turn in (None, *state.seating.present) and state.pollyanna in state.seating.present
        assert state.chief in state.seating.present or len(state.seating.present) < 2
