"""Who may make which move, and when."""

from collections.abc import Callable, Iterator
from typing import Any

from game.pollyanna import company, corrections, finale, opening, rounds
from game.pollyanna import moves as m
from game.pollyanna.state import POLLYANNA, Orphanage, Phase
from game.rules import MIN_PLAYERS, Move, Outcome, Refusal
from game.seating import SEATING_MOVES, TimeUp

Rule = Callable[[Orphanage, Any], Outcome[Orphanage] | Refusal]
Whose = Callable[[Orphanage], tuple[str | None, ...]]


def on_turn(state: Orphanage) -> tuple[str | None, ...]:
    return state.on_turn


def pollyanna(state: Orphanage) -> tuple[str | None, ...]:
    return state.pollyannas


def anyone(state: Orphanage) -> tuple[str | None, ...]:
    return state.players


RULEBOOK: dict[type[Move], tuple[Rule, Whose, tuple[Phase, ...]]] = {
    m.Frame: (opening.frame, pollyanna, (Phase.FRAMING,)),
    m.NameStake: (opening.name_stake, on_turn, (Phase.STAKES,)),
    m.ChangeStake: (opening.change_stake, pollyanna, (Phase.STAKES, Phase.TROUBLE, Phase.GLADNESS)),
    m.MakeTrouble: (rounds.make_trouble, on_turn, (Phase.TROUBLE,)),
    m.Pass: (rounds.pass_over, on_turn, (Phase.STAKES, Phase.TROUBLE)),
    m.YesBut: (rounds.yes_but, pollyanna, (Phase.TROUBLE, Phase.GLADNESS)),
    m.Declare: (rounds.declare, pollyanna, (Phase.GLADNESS,)),
    m.Overrule: (rounds.overrule, anyone, (Phase.GLADNESS,)),
    m.Done: (rounds.done, pollyanna, (Phase.GLADNESS,)),
    m.SendAway: (finale.send_away, pollyanna, (Phase.GLADNESS,)),
    m.Counter: (finale.counter, on_turn, (Phase.COUNTER,)),
    m.Leave: (finale.leave, on_turn, (Phase.COUNTER,)),
    m.CorrectNote: (corrections.correct_note, anyone, tuple(Phase)),
    m.Rename: (corrections.rename, anyone, tuple(Phase)),
}
SPOKEN = (m.ChangeStake, m.MakeTrouble, m.YesBut, m.Declare, m.SendAway, m.Counter)
ABOUT_A_TROUBLE = (m.YesBut, m.Declare, m.SendAway, m.CorrectNote)


def out_of_turn(state: Orphanage, move: Move) -> Refusal | None:
    _, whose, phases = RULEBOOK[type(move)]
    if len(state.seating.present) < MIN_PLAYERS:
        return Refusal("too_few")
    if state.phase in phases and move.player in whose(state):
        return None
    return Refusal("not_now", {"turn": state.turn}) if state.turn else Refusal("game_over")


def apply(state: Orphanage, move: Move) -> Outcome[Orphanage] | Refusal:
    if isinstance(move, (*SEATING_MOVES, TimeUp)):
        if state.phase is Phase.OVER:
            return Refusal("game_over")
        return company.time_up(state, move) if isinstance(move, TimeUp) else company.reseat(state, move)
    if refusal := out_of_turn(state, move):
        return refusal
    if isinstance(move, SPOKEN) and not move.text.strip():
        return Refusal("no_words")
    if isinstance(move, ABOUT_A_TROUBLE) and not 0 <= move.trouble < len(state.troubles):
        return Refusal("no_such_trouble")
    return RULEBOOK[type(move)][0](state, move)


def legal_moves(state: Orphanage, seat: str) -> tuple[Move, ...]:
    return tuple(move for move in possible_moves(state, seat) if not out_of_turn(state, move))


def possible_moves(state: Orphanage, seat: str) -> Iterator[Move]:
    """Every move that the cards and tokens allow, whoever's turn it is."""
    yield from (m.Frame(seat), m.NameStake(seat), m.Counter(seat), m.Leave(seat))
    yield from (m.ChangeStake(seat, stake.name) for stake in opening.changeable(state))
    yield from (m.MakeTrouble(seat, place.name) for place in state.open_places)
    for trouble in state.troubles:
        if not rounds.cannot_declare(state, trouble):
            yield m.Declare(seat, trouble.id, paid=not state.is_free(trouble))
    yield from (m.YesBut(seat, t.id) for t in state.fresh_troubles if not rounds.cannot_soften(state, t))
    if state.last_round and state.hands[POLLYANNA]:
        yield from (m.SendAway(seat, state.player(goblin)) for goblin in state.goblins)
    yield m.Done(seat)
    if not rounds.cannot_pass(state):
        yield m.Pass(seat)
    for verdict in (m.Overrule(seat, counts=True), m.Overrule(seat, counts=False)):
        if isinstance(rounds.overrule(state, verdict), Outcome):
            yield verdict
    if state.troubles:
        yield m.CorrectNote(seat, state.troubles[-1].id)
    if state.places:
        yield m.Rename(seat)
