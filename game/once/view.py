"""What a seat, the table and the referee may see. A hand leaves the rules in no other way."""

from dataclasses import dataclass, replace
from typing import Any

from game.cards import Card, Category
from game.once.disputes import still_to_vote
from game.once.facts import Interrupted, InterruptFailed
from game.once.moves import Interrupt, TimeOut
from game.once.state import Dispute, How, Matter, Phase, Tale
from game.rules import Fact, Move, action_entry


@dataclass(frozen=True)
class SeatView:
    name: str
    cards: int
    paper: bool
    away: bool = False


@dataclass(frozen=True)
class LineCard:
    name: str
    category: Category
    interrupt: bool
    player: str
    how: How


@dataclass(frozen=True)
class View:
    phase: Phase
    storyteller: str
    seats: tuple[SeatView, ...]
    line: tuple[LineCard, ...]
    draw_pile: int
    discards: int
    turned_up: Card | None
    """The card by which the table is choosing who starts."""
    dispute: Dispute | None
    to_vote: tuple[str, ...]
    winner: str | None
    winning_ending: str | None
    hand: tuple[Card, ...]
    ending: str | None


def public(dispute: Dispute | None) -> Dispute | None:
    """A doubted claim may lapse, so who holds its card stays secret until there is a vote."""
    if dispute and dispute.matter is Matter.DOUBT and not dispute.voting:
        return replace(dispute, opponent="")
    return dispute


def last_words(tale: Tale) -> str:
    """A paper ending is often said first, and declared afterwards."""
    return next((told.text for told in reversed(tale.told) if told.text), "")


def view(tale: Tale, player: str | None) -> View:
    seat = tale.seat(player) if player else None
    return View(
        phase=tale.phase,
        storyteller=tale.storyteller,
        seats=tuple(SeatView(each.name, each.count, each.paper is not None, each.away) for each in tale.seats),
        line=tuple(LineCard(p.card.name, p.card.category, p.card.interrupt, p.player, p.how) for p in tale.line),
        draw_pile=len(tale.draw_pile),
        discards=len(tale.discards),
        turned_up=tale.discards[0] if tale.phase is Phase.CHOOSING and tale.discards else None,
        dispute=public(tale.dispute),
        to_vote=still_to_vote(tale, tale.dispute) if tale.dispute else (),
        winner=tale.winner,
        winning_ending=(tale.seat(tale.winner).ending or last_words(tale)) if tale.winner else None,
        hand=seat.hand if seat else (),
        ending=seat.ending if seat else None,
    )


def referee_view(tale: Tale) -> dict[str, Any]:
    return {
        "storyteller": None if tale.phase is Phase.CHOOSING else tale.storyteller,
        "hands": {seat.name: [card.name for card in seat.hand] for seat in tale.seats},
        "endings": {seat.name: seat.ending for seat in tale.seats},
        "line": [played.card.name for played in tale.line],
        "winner": tale.winner,
        "paper": {seat.name: seat.paper for seat in tale.seats if seat.paper is not None},
    }


def referee_entry(move: Move, facts: tuple[Fact, ...]) -> dict[str, Any] | None:
    """An interrupt is logged when it succeeds or fails, which for a doubted one is after the table has spoken."""
    for fact in facts:
        if isinstance(fact, Interrupted | InterruptFailed):
            kind = "interrupt" if isinstance(fact, Interrupted) else "failed_interrupt"
            return {"move": kind, "player": fact.player, "card": fact.card.name}
    return None if isinstance(move, Interrupt | TimeOut) else action_entry(move, facts)
