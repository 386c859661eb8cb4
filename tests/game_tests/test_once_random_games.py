"""Seeded random games for two to eight players."""

from collections import Counter
from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from game import History, Outcome
from game.once import RULES, Element, deal, moves
from tests.tale import ENDINGS, big_deck

DECK = big_deck(46)  # Small enough to run out.


def fleshed_out(move, tale, now, random):
    """Legal moves come without words or times. Some claims are dated early, to overtake others."""
    if isinstance(move, moves.Tell):
        held = [card.name for seat in tale.seats for card in seat.hand]
        named = random.sample(held, min(len(held), random.randrange(4)))
        return replace(move, at=now, elements=tuple(Element(card, card, random.random() < 0.8) for card in named))
    if isinstance(move, moves.Settle):
        return replace(move, answer=random.choice([True, False, None]))
    return replace(move, at=now) if isinstance(move, moves.Play | moves.End | moves.TakeBack) else move


def check(tale):
    places = [*tale.draw_pile, *tale.discards, *(played.card for played in tale.line if not played.paper)]
    assert Counter([*places, *(card for seat in tale.seats for card in seat.hand)]) == Counter(DECK)
    endings = [*tale.ending_pile, *tale.ending_discards, *(seat.ending for seat in tale.seats if seat.ending)]
    assert Counter(endings) == Counter(ENDINGS)
    assert all(seat.count >= 0 for seat in tale.seats)


def check_secrets(tale):
    claimed = tale.dispute.card if tale.dispute else None
    for viewer in (None, *tale.players):
        shown = repr(RULES.view(tale, viewer))
        for seat in tale.seats:
            if seat.name not in (viewer, tale.winner):
                assert not [card for card in seat.hand if card != claimed and repr(card.name) in shown]
                assert seat.ending is None or seat.ending not in shown


@settings(max_examples=120, derandomize=True, deadline=None, database=None)
@given(players=st.integers(2, 8), paper=st.booleans(), random=st.randoms(use_true_random=True))
def test_cards_stay_whole_play_can_go_on_undo_restores_and_hands_stay_secret(players, paper, random):
    names = [f"P{n}" for n in range(players)]
    history = History(RULES, deal(names, DECK, ENDINGS, random.randrange(1000), paper=names[:paper]))
    for step in range(120):
        before = history.state
        if RULES.is_over(before):
            break
        legal = [move for name in names for move in RULES.legal_moves(before, name)]
        assert legal
        weights = {moves.Tell: 10, moves.Play: 10, moves.End: 30}
        kinds = sorted({type(move) for move in legal}, key=lambda kind: kind.kind)
        (kind,) = random.choices(kinds, [weights.get(kind, 2) for kind in kinds])
        move = fleshed_out(random.choice([move for move in legal if type(move) is kind]), before, step * 2.0, random)
        result = history.make(move)
        assert isinstance(result, Outcome), (move, result)
        check(result.state)
        if step % 10 == 0:
            check_secrets(result.state)
        if move.action:
            assert history.undo() == move
            assert history.state == before
            assert history.make(move) == result
