"""Seeded random games, played from `legal_moves` alone."""

from dataclasses import fields, replace

from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from game import Outcome
from game.pollyanna import RULES, Orphanage, set_up
from game.pollyanna import moves as m

NAMES = ("Ada", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
SAVED = TypeAdapter(Orphanage)


def with_words(move, state, rng, serial):
    path = ("a step",) * rng.randint(1, 3)
    words = {"text": "Some words.", "note": "words", "good": rng.random() < 0.8, "bad": rng.random() < 0.8}
    match move:
        case m.Frame():
            words |= {"place": "room 0"}
        case m.NameStake() | m.ChangeStake():
            words |= {"name": f"stake {serial}", "place": f"room {rng.randint(0, 4)}", "path": path}
        case m.Rename():
            words |= {"old": rng.choice(state.places + state.stakes).name, "new": f"name {serial}"}
    return replace(move, **{field.name: words[field.name] for field in fields(move) if field.name in words})


@settings(max_examples=30, derandomize=True, deadline=None, database=None)
@given(st.integers(2, 8), st.booleans(), st.randoms(use_true_random=True))
def test_tokens_are_conserved_every_listed_move_is_legal_and_the_game_ends(count, gentle, rng):
    players = NAMES[:count]
    state = set_up(players, rng.choice(players), gentle)
    for serial in range(2000):
        moves = [move for seat in players for move in RULES.legal_moves(state, seat)]
        kind = rng.choice(sorted({move.kind for move in moves}))
        move = rng.choice([move for move in moves if move.kind == kind])
        outcome = RULES.apply(state, with_words(move, state, rng, serial))
        assert isinstance(outcome, Outcome), (move, outcome)
        state = outcome.state

        assert sum(state.hands) + state.tokens_on() + state.spent == count * count
        assert min(state.hands) >= 0
        assert state.last_round or not (state.spent or state.gone)
        saved = sorted(a.saved for trouble in state.troubles for a in trouble.answers if a.saved)
        assert saved == sorted(stake.name for stake in state.stakes if stake.safe)
        if RULES.is_over(state):
            break
    assert RULES.referee_view(state)["winner"] in ("pollyanna", "goblins", "draw")
    assert SAVED.validate_json(SAVED.dump_json(state)) == state
