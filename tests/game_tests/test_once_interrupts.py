from game.once import RULES, How, Matter, facts, moves
from tests.tale import CARDS, Game


def test_a_mention_lets_its_holder_take_over_and_the_old_storyteller_draws():
    game = Game(ada=["King", "Ring"], ben=["Wolf"], cy=["Forest", "Key"])
    game.tell("Forest", playing="King")
    game.make(game.claim("Cy", "Forest"))
    assert (game.storyteller, game.line) == ("Cy", ["King", "Forest"])
    assert (len(game.hand("Ada")), game.hand("Cy")) == (2, ["Key"])


def test_a_passing_mention_is_enough_and_an_interrupt_card_has_an_element_too():
    game = Game(ada=["King"], ben=["Witch"])
    game.tell("Witch", important=False)
    assert facts.Interrupted("Ben", CARDS["Witch"], How.ELEMENT) in game.make(game.claim("Ben", "Witch"))


def test_an_interrupt_card_takes_a_card_of_its_category_that_was_just_played():
    game = Game(ada=["Treasure", "King"], ben=["Door"])
    game.tell(playing="Treasure")
    assert facts.Interrupted("Ben", CARDS["Door"], How.CATEGORY) in game.make(game.claim("Ben", "Door"))
    assert game.line == ["Treasure", "Door"]


def test_a_mention_alone_does_not_open_a_category_interrupt():
    game = Game(ada=["Treasure"], ben=["Wise"])
    game.tell("Hidden", playing="Treasure")
    game.make(game.claim("Ben", "Wise"))
    assert (game.storyteller, game.tale.dispute.matter) == ("Ada", Matter.DOUBT)


def test_a_plain_story_card_cannot_interrupt_by_category():
    game = Game(ada=["Treasure"], ben=["Ring"])
    game.tell(playing="Treasure")
    game.make(game.claim("Ben", "Ring"))
    assert game.storyteller == "Ada"


def test_a_card_played_to_interrupt_cannot_be_interrupted_by_category():
    game = Game(ada=["King"], ben=["Ring"], cy=["Door"])
    game.tell("Ring")
    game.make(game.claim("Ben", "Ring"))
    assert game.refuses(game.claim("Cy", "Door", after=1)) == "claim_nothing_told"


def test_an_element_can_be_claimed_until_the_next_sentence_ends_however_long_that_is():
    game = Game(ada=["King"], ben=["Wolf"])
    game.tell("Wolf")
    game.tell(seconds=30)
    assert game.refuses(game.claim("Ben", "Wolf", after=0.1)) == "claim_too_late"
    game.make(game.claim("Ben", "Wolf", after=-0.1))
    assert game.storyteller == "Ben"


def test_an_element_can_be_claimed_for_eight_seconds_however_fast_she_talks():
    game = Game(ada=["King"], ben=["Wolf"])
    game.tell("Wolf")
    game.tell(seconds=1)
    game.tell(seconds=1)
    assert game.refuses(game.claim("Ben", "Wolf", after=6.1)) == "claim_too_late"
    game.make(game.claim("Ben", "Wolf", after=5.9))
    assert game.storyteller == "Ben"


def test_a_played_card_can_be_claimed_for_eight_seconds_from_when_it_is_named():
    game = Game(ada=["Ring"], ben=["Door"])
    game.tell(playing="Ring")
    late = game.claim("Ben", "Door", after=8.1)
    assert RULES.apply(game.tale, late).state.storyteller == "Ada"
    game.make(moves.Name("Ada", since=game.now, at=game.now + 5))
    game.make(late)
    assert game.storyteller == "Ben"


def test_grace_time_is_added_to_both_windows():
    for card in ("Wolf", "Door"):
        game = Game(ada=["Ring"], ben=[card])
        game.tell("Wolf", playing="Ring")
        game.tell(seconds=1)
        game.make(game.claim("Ben", card, after=16, grace=10))
        assert game.storyteller == "Ben"


def test_both_windows_close_when_the_storyteller_changes():
    game = Game(ada=["Ring"], ben=["King"], cy=["Wolf", "Door"])
    game.tell("Wolf", playing="Ring")
    game.make(moves.Pass("Ada"))
    game.make(moves.Keep("Ada"))
    assert {game.refuses(game.claim("Cy", card)) for card in ("Wolf", "Door")} == {"claim_nothing_told"}


def test_a_late_claim_returns_what_she_has_played_since():
    game = Game(ada=["King", "Ring"], ben=["Wolf"])
    game.tell("Wolf", playing="King")
    game.tell(playing="Ring")
    game.make(game.claim("Ben", "Wolf"))
    assert game.line == ["King", "Wolf"]
    assert game.hand("Ada")[0] == "Ring"


def test_she_cannot_take_a_card_back_once_a_claim_on_it_has_begun():
    game = Game(ada=["Ring", "King"], ben=["Door"])
    game.tell(playing="Ring")
    game.make(moves.TakeBack("Ada", "Ring", game.now + 2))
    game.make(game.claim("Ben", "Door", after=1))
    assert (game.storyteller, game.line) == ("Ben", ["Ring", "Door"])


def test_the_claim_that_began_first_wins_and_the_loser_pays_nothing():
    game = Game(ada=["King"], ben=["Wolf"], cy=["Forest"])
    game.tell("Wolf", "Forest")
    game.make(game.claim("Ben", "Wolf", after=2))
    assert facts.Overtaken("Ben") in game.make(game.claim("Cy", "Forest", after=1))
    assert (game.storyteller, game.line, game.hand("Ben"), len(game.hand("Ada"))) == ("Cy", ["Forest"], ["Wolf"], 2)


def test_a_claim_that_began_second_changes_nothing():
    game = Game(ada=["King"], ben=["Wolf"], cy=["Forest"])
    game.tell("Wolf", "Forest")
    game.make(game.claim("Ben", "Wolf", after=1))
    assert game.refuses(game.claim("Cy", "Forest", after=2))


def doubted():
    game = Game(ada=["King"], ben=["Wolf"], cy=["Forest"])
    game.tell()
    game.make(game.claim("Ben", "Wolf"))
    return game


def test_a_doubted_claim_lapses_at_no_cost_if_nobody_speaks():
    game = doubted()
    game.make(game.silence())
    assert (game.storyteller, game.hand("Ben"), game.tale.dispute) == ("Ada", ["Wolf"], None)


def test_the_table_can_allow_what_the_matcher_missed():
    game = doubted()
    game.make(moves.Settle("", True))
    assert (game.storyteller, game.line) == ("Ben", ["Wolf"])


def test_a_failed_interrupt_costs_the_card_and_two_more_and_the_storyteller_goes_on():
    game = doubted()
    game.make(moves.Settle("", False))
    assert (game.storyteller, game.tale.discards, len(game.hand("Ben"))) == ("Ada", (CARDS["Wolf"],), 2)


def test_nobody_is_told_who_made_a_doubted_claim():
    assert RULES.view(doubted().tale, None).dispute.opponent == ""


def test_an_interrupt_that_is_voted_down_is_a_failed_one():
    game = Game(ada=["King"], ben=["Wolf"], cy=["Forest"])
    game.tell("Wolf")
    game.make(game.claim("Ben", "Wolf"))
    game.make(moves.Object("Ada"))
    game.vote(cy=False)
    assert (game.storyteller, game.line, game.hand("Ada"), len(game.hand("Ben"))) == ("Ada", [], ["King"], 2)


def test_an_interrupt_that_is_voted_for_cannot_be_disputed_again():
    game = Game(ada=["King"], ben=["Wolf"], cy=["Forest"])
    game.tell("Wolf")
    game.make(game.claim("Ben", "Wolf"))
    game.make(moves.Object("Ada"))
    game.vote(cy=True)
    assert game.storyteller == "Ben"
    assert game.refuses(moves.Object("Ada")) == "nothing_to_object_to"


def test_the_storyteller_cannot_interrupt_herself_nor_anyone_with_a_card_they_lack():
    game = Game(ada=["King"], ben=["Wolf"])
    game.tell("King")
    assert game.refuses(game.claim("Ada", "King")) == "claim_own_turn"
    assert game.refuses(game.claim("Ben", "King")) == "not_held"


def test_a_claim_that_began_before_her_pass_still_counts():
    game = Game(ada=["King"], ben=["Wolf"], cy=["Forest"])
    game.tell("Forest")
    game.make(moves.Pass("Ada", game.now + 2))
    assert game.refuses(game.claim("Cy", "Forest", after=3)) == "claim_closed"
    game.make(game.claim("Cy", "Forest", after=1))
    assert (game.storyteller, len(game.hand("Ada"))) == ("Cy", 2)


def test_a_valid_claim_does_not_wait_behind_a_doubted_one():
    game = Game(ada=["King"], ben=["Wolf"], cy=["Forest"])
    game.tell("Forest")
    game.make(game.claim("Ben", "Wolf"))
    game.make(game.claim("Cy", "Forest"))
    assert (game.storyteller, game.hand("Ben"), game.tale.dispute) == ("Cy", ["Wolf"], None)
