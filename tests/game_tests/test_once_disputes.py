import pytest

from game.once import RULES, Reason, moves
from tests.tale import ENDINGS, Game


def challenged(reason=Reason.RAMBLING, by="Cy", stuck=False, important=True, players=("ada", "ben", "cy")):
    hands = dict(zip(players, (["King", "Ring"], ["Wolf"], ["Key"], ["Cave"], ["Frog"]), strict=False))
    game = Game(**hands)
    game.tell(playing="King", important=important)
    game.make(moves.Challenge(by, reason, stuck))
    return game


@pytest.mark.parametrize("reason", Reason)
def test_a_challenge_stands_if_nobody_objects_so_she_draws_and_the_player_on_her_left_tells(reason):
    game = challenged(reason)
    game.make(game.silence())
    returned = reason is Reason.UNIMPORTANT
    assert (game.storyteller, len(game.hand("Ada"))) == ("Ben", 3 if returned else 2)
    assert game.line == ([] if returned else ["King"])


def test_she_cannot_challenge_herself_and_an_unimportant_element_needs_a_card():
    game = Game(ada=["King"], ben=["Wolf"])
    assert game.refuses(moves.Challenge("Ada", Reason.STUCK)) == "challenge_yourself"
    assert game.refuses(moves.Challenge("Ben", Reason.UNIMPORTANT)) == "challenge_no_card"


def test_the_storyteller_and_the_challenger_do_not_vote():
    game = challenged(players=("ada", "ben", "cy", "di"))
    game.make(moves.Object("Ada"))
    assert RULES.view(game.tale, None).to_vote == ("Ben", "Di")
    assert {game.refuses(moves.Vote(player, True)) for player in ("Ada", "Cy")} == {"not_your_vote"}
    game.vote(ben=True)
    assert game.refuses(moves.Vote("Ben", True)) == "not_your_vote"


def test_a_majority_upholds_a_challenge():
    game = challenged(players=("ada", "ben", "cy", "di", "ed"))
    game.make(moves.Object("Ada"))
    game.vote(ben=True, di=False, ed=True)
    assert game.storyteller == "Ben"


def test_a_tie_goes_to_the_storyteller_and_a_failed_challenge_costs_nothing():
    game = challenged(players=("ada", "ben", "cy", "di"))
    seats = game.tale.seats
    game.make(moves.Object("Ada"))
    game.vote(ben=True, di=False)
    assert (game.storyteller, game.tale.seats, game.tale.dispute) == ("Ada", seats, None)


def test_silence_does_not_close_a_vote():
    game = challenged()
    game.make(moves.Object("Ada"))
    assert game.refuses(game.silence(60))


@pytest.mark.parametrize("evidence", [True, False])
@pytest.mark.parametrize("reason", [Reason.STUCK, Reason.UNIMPORTANT])
def test_with_nobody_to_vote_the_hosts_evidence_decides_stuck_and_unimportant(reason, evidence):
    game = challenged(reason, "Ben", stuck=evidence, important=not evidence, players=("ada", "ben"))
    game.make(moves.Object("Ada"))
    assert game.storyteller == ("Ben" if evidence else "Ada")


def test_with_nobody_to_vote_other_disputes_go_to_each_side_in_turn_the_storyteller_first():
    game = challenged(by="Ben", players=("ada", "ben"))
    game.make(moves.Object("Ada"))
    assert game.storyteller == "Ada"
    game.make(moves.Challenge("Ben", Reason.SILLINESS))
    game.make(moves.Object("Ada"))
    assert game.storyteller == "Ben"


def ended(endings=ENDINGS, **others):
    game = Game(endings=endings, ada=["King"], **(others or {"ben": ["Witch"], "cy": ["Key"]}))
    game.tell(playing="King")
    game.make(moves.End("Ada", "The end.", game.now))
    return game


def test_an_ending_needs_an_empty_hand():
    assert Game(ada=["King"], ben=["Wolf"]).refuses(moves.End("Ada")) == "cards_left"


def test_an_ending_stands_only_once_the_window_on_her_last_card_has_closed():
    game = ended()
    assert game.refuses(game.silence(7)) == "window_open"
    game.make(game.silence(2))
    assert game.tale.winner == "Ada"
    assert RULES.is_over(game.tale)
    assert game.refuses(moves.Pass("Ada")) == "while_over"


def test_her_last_card_can_be_interrupted_like_any_other():
    game = ended()
    game.make(game.claim("Ben", "Witch", after=5))
    assert (game.storyteller, game.tale.winner, len(game.hand("Ada"))) == ("Ben", None, 1)


def test_a_failed_ending_is_swapped_she_draws_one_and_the_player_on_her_left_tells():
    game = ended()
    old = game.tale.seat("Ada").ending
    game.make(moves.Object("Cy"))
    game.vote(ben=False)
    assert game.tale.seat("Ada").ending != old
    assert (game.tale.ending_discards, len(game.hand("Ada")), game.storyteller) == ((old,), 1, "Ben")


def test_a_tie_on_an_ending_goes_to_the_storyteller():
    game = ended(ben=["Wolf"], cy=["Key"], di=["Cave"])
    game.make(moves.Object("Ben"))
    game.vote(cy=True, di=False)
    assert game.tale.winner == "Ada"


def test_an_empty_pile_of_endings_is_refilled_from_its_discards():
    game = ended(ENDINGS[:3])
    old = game.tale.seat("Ada").ending
    game.make(moves.Object("Cy"))
    game.vote(ben=False)
    assert game.tale.seat("Ada").ending == old
