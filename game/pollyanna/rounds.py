"""A round: trouble, "yes, but", declarations, and the shift to the left."""

from dataclasses import replace

from game.pollyanna.moves import (
    Declare,
    Done,
    Ended,
    MakeTrouble,
    Overrule,
    Paid,
    Pass,
    RoundBegun,
    TokenReturned,
    TokenTaken,
    YesBut,
)
from game.pollyanna.state import CHIEF, KEPT_IN_DANGER, POLLYANNA, Answer, Kind, Orphanage, Phase, Trouble, sharing
from game.rules import Fact, Outcome, Refusal


def give(state: Orphanage, role: int, tokens: int) -> Orphanage:
    return replace(state, hands=tuple(held + tokens * (i == role) for i, held in enumerate(state.hands)))


def pay(state: Orphanage, goblin: int) -> Orphanage:
    """What is owed to a goblin whose player has left goes out of the game."""
    state = give(state, POLLYANNA, -1)
    return give(state, goblin, 1) if state.player(goblin) else replace(state, spent=state.spent + 1)


def rewrite(state: Orphanage, trouble: Trouble) -> Orphanage:
    return replace(state, troubles=tuple(trouble if old.id == trouble.id else old for old in state.troubles))


def note_under(state: Orphanage, trouble: Trouble, answer: Answer) -> Orphanage:
    return replace(rewrite(state, replace(trouble, answers=(*trouble.answers, answer))), answered=trouble.id)


def mark(state: Orphanage, name: str, safe: bool) -> Orphanage:
    return replace(state, stakes=tuple(replace(s, safe=safe) if s.name == name else s for s in state.stakes))


def next_goblin(state: Orphanage, goblins: tuple[int, ...]) -> Orphanage:
    """A goblin with no token is skipped. After the last goblin it is Pollyanna's turn."""
    waiting = tuple(goblin for goblin in goblins if state.hands[goblin])
    return replace(state, waiting=waiting, phase=Phase.TROUBLE if waiting else Phase.GLADNESS)


def make_trouble(state: Orphanage, move: MakeTrouble) -> Outcome[Orphanage] | Refusal:
    """A trouble at the place of the last one worsens it, and is a trouble of its own."""
    place = state.place(move.place)
    if place is None:
        return Refusal("no_such_place", {"place": move.place})
    if place not in state.open_places:
        return Refusal("outward" if state.fresh_troubles else "start_farthest", {"place": place.name})
    if move.harms:
        return Refusal("harm", {"victim": move.harms})
    if move.meddles:
        return Refusal("stake_is_safe", {"stake": move.meddles})
    goblin = state.waiting[0]
    worsens = bool(state.fresh_troubles) and state.fresh_troubles[-1].place == place.name
    note = move.note or move.text
    trouble = Trouble(len(state.troubles), place.name, move.text, note, goblin, move.player, state.round, worsens)
    state = replace(give(state, goblin, -1), troubles=(*state.troubles, trouble))
    return Outcome(next_goblin(state, state.waiting[1:]))


def cannot_pass(state: Orphanage) -> Refusal | None:
    """There must be something to play for."""
    return None if state.stakes or state.waiting[1:] else Refusal("need_a_stake")


def pass_over(state: Orphanage, move: Pass) -> Outcome[Orphanage] | Refusal:
    if refusal := cannot_pass(state):
        return refusal
    rest = state.waiting[1:]
    if state.phase is Phase.TROUBLE:
        return Outcome(next_goblin(state, rest))
    return Outcome(replace(state, waiting=rest) if rest else next_goblin(state, state.goblins))


def cannot_soften(state: Orphanage, trouble: Trouble) -> Refusal | None:
    if state.has_declared:
        return Refusal("too_late_to_soften")
    if trouble.round != state.round:
        return Refusal("old_trouble")
    return cannot_pay(state, trouble)


def cannot_pay(state: Orphanage, trouble: Trouble) -> Refusal | None:
    if trouble.goblin in state.gone:
        return Refusal("goblin_gone", {"goblin": state.player(trouble.goblin)})
    return None if state.hands[POLLYANNA] else Refusal("no_token")


def cannot_declare(state: Orphanage, trouble: Trouble) -> Refusal | None:
    if state.has_said_all:
        return Refusal("no_more_declarations")
    return None if state.is_free(trouble) and trouble.goblin not in state.gone else cannot_pay(state, trouble)


def yes_but(state: Orphanage, move: YesBut) -> Outcome[Orphanage] | Refusal:
    """She pays the goblin a token to soften his fact, never to cancel it."""
    trouble = state.troubles[move.trouble]
    if refusal := cannot_soften(state, trouble):
        return refusal
    if move.cancels:
        return Refusal("cancels")
    answer = Answer(Kind.CONDITION, move.text, move.note or move.text, move.player, state.round)
    return Outcome(note_under(pay(state, trouble.goblin), trouble, answer), (Paid(state.player(trouble.goblin)),))


def declare(state: Orphanage, move: Declare) -> Outcome[Orphanage] | Refusal:
    """A trouble gets one free declaration a round; more are paid to its goblin."""
    trouble = state.troubles[move.trouble]
    if refusal := cannot_declare(state, trouble):
        return refusal
    kind = Kind.DECLARATION if state.is_free(trouble) else Kind.ADDITION
    facts: tuple[Fact, ...] = ()
    if kind is Kind.ADDITION:
        if not move.paid:
            return Refusal("costs_a_token", {"goblin": state.player(trouble.goblin)})
        state, facts = pay(state, trouble.goblin), (Paid(state.player(trouble.goblin)),)
    answer = Answer(kind, move.text, move.note or move.text, move.player, state.round, move.good, move.bad)
    state = note_under(state, trouble, answer)
    taken = take_token(state, state.troubles[trouble.id], move.stake)
    return Outcome(taken.state, facts + taken.facts)


def take_token(state: Orphanage, trouble: Trouble, preferred: str) -> Outcome[Orphanage]:
    """A trouble turned to her gain and the goblins' loss yields its token, which lines out one stake at its place."""
    if not (trouble.token and any(a.good for a in trouble.answers) and any(a.bad for a in trouble.answers)):
        return Outcome(state)
    in_danger = [stake.name for stake in state.in_danger(trouble.place)]
    saved = preferred if preferred in in_danger else next(iter(in_danger), "")
    answers = (*trouble.answers[:-1], replace(trouble.answers[-1], took_token=True, saved=saved))
    state = rewrite(give(state, POLLYANNA, 1), replace(trouble, token=False, answers=answers))
    return Outcome(mark(state, saved, safe=True), (TokenTaken(trouble.place, saved),))


def latest_declaration(state: Orphanage) -> Answer | None:
    """The declaration that the table can still overrule."""
    if state.answered is None:
        return None
    answer = state.troubles[state.answered].answers[-1]
    return answer if answer.kind in (Kind.DECLARATION, Kind.ADDITION) else None


def overrule(state: Orphanage, move: Overrule) -> Outcome[Orphanage] | Refusal:
    old = latest_declaration(state)
    if old is None or state.answered is None:
        return Refusal("nothing_judged")
    trouble = state.troubles[state.answered]
    if move.counts == old.took_token or not (trouble.token or old.took_token):
        return Refusal("judged_so_already")
    new = replace(old, good=move.counts, bad=move.counts, took_token=False, saved="")
    trouble = replace(trouble, token=True, answers=(*trouble.answers[:-1], new))
    state = rewrite(state, trouble)
    if move.counts:
        return take_token(state, trouble, move.stake)
    state = mark(give(state, POLLYANNA, -1), old.saved, safe=False)
    return Outcome(state, (TokenReturned(trouble.place, old.saved),))


def done(state: Orphanage, move: Done) -> Outcome[Orphanage]:
    """Roles and their hands shift one seat left. Tokens on places stay."""
    if state.last_round:
        return Outcome(replace(state, phase=Phase.OVER, answered=None), (Ended(),))
    if state.round_each:
        state = replace(state, been=(*state.been, *state.pollyannas))
    state = sharing(replace(state, round=state.round + 1, answered=None, cast=state.cast and _shifted(state)))
    if state.fresh and len(state.in_danger()) < KEPT_IN_DANGER:
        return Outcome(replace(state, phase=Phase.STAKES, waiting=(CHIEF,)), (RoundBegun(state.round),))
    return Outcome(next_goblin(state, state.goblins), (RoundBegun(state.round),))


def _shifted(state: Orphanage) -> tuple[str, ...]:
    """The outgoing Pollyanna is chief, and the rest follow leftwards, but nobody is Pollyanna twice while one waits.

    A role with no player stays so.
    """
    *others, chief = state.seating.from_left_of(state.pollyannas[-1])
    heir = next((name for name in others if name not in state.been), others[0])
    players = iter((chief, heir, *(name for name in others if name != heir), *state.away))
    return tuple(name and next(players) for name in state.cast)
