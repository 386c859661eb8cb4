"""What coming and going, and a time limit, do to the roles and their tokens."""

from dataclasses import replace

from game.pollyanna.rounds import give, next_goblin
from game.pollyanna.state import CHIEF, POLLYANNA, Orphanage, Phase
from game.rules import MIN_PLAYERS, Outcome, Refusal
from game.seating import ComeBack, Depart, Join, SeatingMove, SitOut, TakeName, TimeUp, renamed, reseated


def reseat(state: Orphanage, move: SeatingMove) -> Outcome[Orphanage] | Refusal:
    """A change of places takes effect when the roles next move."""
    seating = reseated(state.seating, move)
    if isinstance(seating, Refusal):
        return seating
    state = replace(state, cast=state.names, last=state.rounds)
    if isinstance(move, Depart | SitOut):
        state = _hand_on_her_part(state, move.player)
    if isinstance(move, Depart):
        state = _vacate(state, state.role(move.player))
    elif isinstance(move, Join):
        poorest = min((state.hands[goblin] for goblin in state.goblins), default=state.rounds - state.round + 1)
        state = replace(state, cast=(*state.cast, move.player), hands=(*state.hands, poorest))
        state = _with_another_round(state) if move.player not in state.been else state
    elif isinstance(move, TakeName):
        state = _rename(state, move)
    state = _with_a_chief(replace(state, players=seating.players, away=seating.away))
    arrived = (state.role(move.player),) if isinstance(move, Join | ComeBack) else ()
    return Outcome(_go_on(state, arrived))


def _with_another_round(state: Orphanage) -> Orphanage:
    """It comes with a token for everyone. Once goblins are being sent away, it is too late."""
    if not state.round_each or state.gone or state.phase is Phase.COUNTER:
        return state
    hands = tuple(held + bool(name) for held, name in zip(state.hands, state.cast, strict=True))
    return replace(state, last=state.rounds + 1, hands=hands)


def _hand_on_her_part(state: Orphanage, player: str) -> Orphanage:
    """Whoever takes it gives up being a goblin, to the one who is going."""
    if player not in state.pollyannas:
        return state
    if player == state.partner:
        return replace(state, partner="")
    left = state.seating.from_left_of(player)
    heir = state.partner or next((name for name in left[:-1] if state.role(name) not in state.gone), left[0])
    return replace(state, cast=tuple({player: heir, heir: player}.get(name, name) for name in state.cast), partner="")


def _vacate(state: Orphanage, role: int) -> Orphanage:
    cast = tuple("" if each == role else name for each, name in enumerate(state.cast))
    return replace(give(state, role, -state.hands[role]), cast=cast, spent=state.spent + state.hands[role])


def _with_a_chief(state: Orphanage) -> Orphanage:
    """If the chief is not there, the next goblin leads. Each keeps his own tokens and troubles."""
    if state.chief in state.seating.present:
        return state
    there = (role for role, name in enumerate(state.cast) if name in state.seating.present and role != POLLYANNA)
    heir = next(iter(state.goblins), next(there, CHIEF))
    order = [{CHIEF: heir, heir: CHIEF}.get(role, role) for role in range(len(state.cast))]
    return replace(
        state,
        cast=tuple(state.cast[role] for role in order),
        hands=tuple(state.hands[role] for role in order),
        troubles=tuple(replace(trouble, goblin=order[trouble.goblin]) for trouble in state.troubles),
        waiting=tuple(order[role] for role in state.waiting),
        gone=tuple(order[role] for role in state.gone),
        partner="" if state.cast[heir] == state.partner else state.partner,
    )


def _go_on(state: Orphanage, arrived: tuple[int, ...]) -> Orphanage:
    """Nobody waits for a goblin who is not there. One who arrives has his go, if the goblins are having theirs."""
    acted = {trouble.goblin for trouble in state.fresh_troubles}
    waiting = tuple(role for role in state.waiting if role in state.goblins)
    if state.phase is Phase.TROUBLE or (state.phase is Phase.STAKES and not (state.fresh and waiting)):
        waiting += tuple(role for role in arrived if role in state.goblins and role not in acted)
    state = replace(state, waiting=waiting)
    if state.phase is Phase.COUNTER:
        return state if waiting else replace(state, phase=Phase.GLADNESS)
    if len(state.seating.present) < MIN_PLAYERS:
        return state
    if state.phase is Phase.STAKES and not waiting:
        return next_goblin(state, state.goblins) if state.stakes else replace(state, waiting=state.goblins[:1])
    return next_goblin(state, waiting) if state.phase is Phase.TROUBLE else state


def _rename(state: Orphanage, move: TakeName) -> Orphanage:
    troubles = (
        replace(
            t,
            player=renamed(t.player, move),
            answers=tuple(replace(a, player=renamed(a.player, move)) for a in t.answers),
        )
        for t in state.troubles
    )
    return replace(
        state,
        cast=tuple(renamed(name, move) for name in state.cast),
        been=tuple(renamed(name, move) for name in state.been),
        partner=renamed(state.partner, move),
        stakes=tuple(replace(stake, player=renamed(stake.player, move)) for stake in state.stakes),
        troubles=tuple(troubles),
    )


def time_up(state: Orphanage, move: TimeUp) -> Outcome[Orphanage] | Refusal:
    """The next round is the last; or this one, if it has yet to see trouble."""
    last = state.round + bool(state.fresh_troubles)
    return Outcome(replace(state, last=last, round_each=False)) if last < state.rounds else Refusal("ends_by_then")
