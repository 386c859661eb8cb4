"""Who may make which move, and when."""

from collections.abc import Callable, Iterator
from math import inf
from typing import Any, NamedTuple

from game.cards import Card, Category
from game.once import company, disputes, interrupts, telling
from game.once import moves as m
from game.once.state import Phase, Reason, Tale
from game.rules import Move, Outcome, Refusal
from game.seating import SEATING_MOVES, TimeUp


class Rule(NamedTuple):
    make: Callable[[Tale, Any], Outcome[Tale] | Refusal]
    phases: tuple[Phase, ...]
    storyteller_only: bool = False


TELLING, DISCARDING, DISPUTE = (Phase.TELLING,), (Phase.DISCARDING,), (Phase.DISPUTE,)
UNTIL_OVER = (Phase.CHOOSING, *TELLING, *DISCARDING, *DISPUTE)
RULE_FOR: dict[type[Move], Rule] = {
    m.Begin: Rule(telling.begin, (Phase.CHOOSING,)),
    m.Tell: Rule(telling.tell, TELLING, storyteller_only=True),
    m.Play: Rule(telling.play, TELLING, storyteller_only=True),
    m.Name: Rule(telling.name, TELLING + DISPUTE, storyteller_only=True),
    m.TakeBack: Rule(telling.take_back, TELLING, storyteller_only=True),
    m.Pass: Rule(telling.pass_turn, TELLING, storyteller_only=True),
    m.Discard: Rule(telling.discard, DISCARDING, storyteller_only=True),
    m.Keep: Rule(telling.keep, DISCARDING, storyteller_only=True),
    m.TimeOut: Rule(telling.time_out, TELLING, storyteller_only=True),
    m.UsePaper: Rule(telling.use_paper, (Phase.CHOOSING, *TELLING)),
    m.Interrupt: Rule(interrupts.interrupt, TELLING + DISCARDING + DISPUTE),
    m.Challenge: Rule(disputes.challenge, TELLING),
    m.End: Rule(disputes.end, TELLING, storyteller_only=True),
    m.Object: Rule(disputes.object_to, TELLING + DISPUTE),
    m.Vote: Rule(disputes.vote, DISPUTE),
    m.Concede: Rule(disputes.concede, DISPUTE),
    m.Settle: Rule(disputes.settle, DISPUTE),
    m.Recount: Rule(telling.recount, (Phase.CHOOSING, *TELLING, *DISCARDING)),
    m.GoEasy: Rule(company.go_easy, (Phase.CHOOSING, *TELLING)),
    TimeUp: Rule(company.time_up, TELLING),
    **dict.fromkeys(SEATING_MOVES, Rule(company.reseat, UNTIL_OVER)),
}
ANYONES = (m.Challenge, m.Object, m.Concede, m.Settle, TimeUp)
"""Moves that count without knowing who spoke."""
SOME_PAPER_CARD = Card("", Category.THING)


def apply(tale: Tale, move: Move) -> Outcome[Tale] | Refusal:
    rule = RULE_FOR.get(type(move))
    seated = move.player in tale.players or (move.player == "" and isinstance(move, ANYONES))
    if not (seated or isinstance(move, SEATING_MOVES)):
        return Refusal("no_such_player", {"player": move.player})
    if rule is None or tale.phase not in rule.phases:
        return Refusal(f"while_{tale.phase}", {"storyteller": tale.storyteller})
    if rule.storyteller_only and move.player != tale.storyteller:
        return Refusal("not_storyteller", {"storyteller": tale.storyteller})
    result = rule.make(tale, move)
    return company.close_if_due(tale, result) if isinstance(result, Outcome) else result


def candidates(tale: Tale, player: str) -> Iterator[Move]:
    seat = tale.seat(player)
    paper = SOME_PAPER_CARD if seat.paper is not None else None
    yield from (m.Begin(player), m.Vote(player, True), m.Vote(player, False), m.Tell(player), m.End(player))
    for card in (paper,) if paper else seat.hand:
        yield m.Play(player, card.name, paper=paper)
        yield m.Interrupt(player, card.name, tale.told[-1].at if tale.told else inf, paper=paper)
        yield m.Discard(player, card.name)
    yield from (m.TakeBack(player, played.card.name) for played in tale.played_this_turn[-1:])
    yield from (m.Keep(player), m.Pass(player), m.Settle(player, at=inf))
    yield m.Object(player, next(iter(tale.listeners), "") if player == tale.storyteller and is_challenged(tale) else "")
    yield from (m.Challenge(player, reason) for reason in Reason)


def is_challenged(tale: Tale) -> bool:
    return tale.dispute is not None and tale.dispute.reason is not None


def legal_moves(tale: Tale, player: str) -> tuple[Move, ...]:
    """Every move that would not be refused. A claim is judged as of the end of the last sentence."""
    return tuple(move for move in candidates(tale, player) if isinstance(apply(tale, move), Outcome))
