"""The last round, in which goblins can be sent away, and the result."""

from dataclasses import dataclass, replace

from game.pollyanna.moves import Counter, Leave, SendAway, SentAway
from game.pollyanna.rounds import give, note_under
from game.pollyanna.state import LOST_SHARE, POLLYANNA, Answer, Kind, Orphanage, Phase
from game.rules import Outcome, Refusal


@dataclass(frozen=True)
class Result:
    winner: str
    """`pollyanna`, `goblins` or `draw`."""
    reason: str
    """`triumph`, `all_safe` or `all_tokens`; `overrun`, `penniless`, `nothing_safe` or `too_many`; or `draw`."""


def spend(state: Orphanage, role: int) -> Orphanage:
    return replace(give(state, role, -1), spent=state.spent + 1)


def send_away(state: Orphanage, move: SendAway) -> Outcome[Orphanage] | Refusal:
    """One token buys one fact. The goblin gets to answer only if he holds a token."""
    if not state.last_round:
        return Refusal("not_last_round")
    if move.goblin not in state.players or move.goblin in state.pollyannas:
        return Refusal("no_such_goblin")
    goblin = state.role(move.goblin)
    if goblin in state.gone:
        return Refusal("goblin_gone", {"goblin": move.goblin})
    if not state.hands[POLLYANNA]:
        return Refusal("no_token")
    if not move.builds:
        return Refusal("builds_on_nothing")
    answer = Answer(Kind.SENDING, move.text, move.note or move.text, move.player, state.round)
    state = note_under(spend(state, POLLYANNA), state.troubles[move.trouble], answer)
    if state.hands[goblin]:
        return Outcome(replace(state, phase=Phase.COUNTER, waiting=(goblin,)))
    return depart(state, goblin)


def counter(state: Orphanage, move: Counter) -> Outcome[Orphanage]:
    """The goblin spends a token on a "yes, but" of his own, and stays."""
    assert state.answered is not None
    answer = Answer(Kind.COUNTER, move.text, move.note or move.text, move.player, state.round)
    state = note_under(spend(state, state.waiting[0]), state.troubles[state.answered], answer)
    return Outcome(replace(state, phase=Phase.GLADNESS, waiting=()))


def leave(state: Orphanage, move: Leave) -> Outcome[Orphanage]:
    return depart(state, state.waiting[0])


def depart(state: Orphanage, goblin: int) -> Outcome[Orphanage]:
    """He gives up his tokens, in hand and on places. They line out no stake, since no trouble was turned."""
    tokens = state.hands[goblin] + sum(t.token for t in state.troubles if t.goblin == goblin)
    state = give(give(state, goblin, -state.hands[goblin]), POLLYANNA, tokens)
    troubles = tuple(replace(t, token=False) if t.goblin == goblin else t for t in state.troubles)
    state = replace(state, troubles=troubles, gone=(*state.gone, goblin), phase=Phase.GLADNESS, waiting=())
    return Outcome(state, (SentAway(state.player(goblin), tokens),))


def result(state: Orphanage) -> Result | None:
    if state.phase is not Phase.OVER:
        return None
    all_safe = not state.in_danger()
    if state.fresh:
        lost = len(state.in_danger()) >= LOST_SHARE * len(state.stakes) and not state.gentle
        return (
            Result("pollyanna", "all_safe")
            if all_safe
            else Result(*(("goblins", "too_many") if lost else ("draw",) * 2))
        )
    goblins_hold = sum(state.hands[goblin] for goblin in state.goblins)
    all_tokens = not goblins_hold and not state.tokens_on()
    if all_safe and all_tokens:
        return Result("pollyanna", "triumph")
    if state.gentle and (all_safe or all_tokens):
        return Result("pollyanna", "all_safe" if all_safe else "all_tokens")
    nothing_safe = not any(stake.safe for stake in state.stakes)
    if nothing_safe and not goblins_hold and state.tokens_on():
        return Result("goblins", "overrun")
    if not all_safe and not state.hands[POLLYANNA]:
        return Result("goblins", "penniless")
    return Result("goblins", "nothing_safe") if nothing_safe else Result("draw", "draw")
