"""Moving cards between piles, hands and the line."""

from collections.abc import Iterable
from dataclasses import replace
from hashlib import sha256
from typing import TypeVar

from game.cards import Card
from game.once.facts import Drew, NewEnding, Reshuffled, TookBack
from game.once.state import Played, Tale
from game.rules import Fact, Outcome

T = TypeVar("T", Card, str)


def shuffled(pile: Iterable[T], seed: int, shuffles: int) -> tuple[T, ...]:
    """Ordered by a hash, since `random.shuffle` may change between Pythons and a saved game must not."""

    def place(item: T) -> bytes:
        name = item if isinstance(item, str) else item.name
        return sha256(f"{seed}/{shuffles}/{name}".encode()).digest()

    return tuple(sorted(pile, key=place))


def held(tale: Tale, player: str, name: str, paper: Card | None = None) -> Card | None:
    """The card of that name, if the player holds it. A player with real cards is taken at their word."""
    seat = tale.seat(player)
    if seat.paper is not None:
        return paper if seat.paper else None
    return next((card for card in seat.hand if card.name == name), None)


def give_up(tale: Tale, player: str, name: str) -> Tale:
    seat = tale.seat(player)
    if seat.paper is not None:
        return tale.with_seat(replace(seat, paper=seat.paper - 1))
    return tale.with_seat(replace(seat, hand=tuple(card for card in seat.hand if card.name != name)))


def discard(tale: Tale, player: str, name: str) -> Tale:
    gone = tuple(card for card in tale.seat(player).hand if card.name == name)
    return replace(give_up(tale, player, name), discards=tale.discards + gone)


def take_back(tale: Tale, cards: Iterable[Played]) -> Outcome[Tale]:
    facts = []
    for played in cards:
        seat = tale.seat(played.player)
        tale = replace(tale, line=tuple(other for other in tale.line if other is not played))
        if seat.paper is None:
            tale = tale.with_seat(replace(seat, hand=(*seat.hand, played.card)))
        else:
            tale = tale.with_seat(replace(seat, paper=seat.paper + 1))
            tale = tale if played.paper else replace(tale, discards=(*tale.discards, played.card))
        facts.append(TookBack(played.player, played.card))
    return Outcome(tale, tuple(facts))


def draw(tale: Tale, player: str, count: int = 1) -> Outcome[Tale]:
    """An empty pile is refilled by shuffling the discards. With none, the draw is skipped."""
    seat = tale.seat(player)
    if seat.paper is not None:
        return Outcome(tale.with_seat(replace(seat, paper=seat.paper + count)), (Drew(player, count),))
    facts: tuple[Fact, ...] = ()
    if len(tale.draw_pile) < count and tale.discards:
        refill = shuffled(tale.discards, tale.seed, tale.shuffles + 1)
        tale = replace(tale, draw_pile=tale.draw_pile + refill, discards=(), shuffles=tale.shuffles + 1)
        facts = (Reshuffled(),)
    cards = tuple(sorted(tale.draw_pile, key=lambda card: seat.child and card.name not in tale.easy)[:count])
    pile = tuple(card for card in tale.draw_pile if card not in cards)
    tale = replace(tale.with_seat(replace(seat, hand=seat.hand + cards)), draw_pile=pile)
    return Outcome(tale, (*facts, Drew(player, len(cards), cards)))


def penalise(tale: Tale, player: str, count: int = 1) -> Outcome[Tale]:
    return Outcome(tale) if tale.seat(player).child else draw(tale, player, count)


def change_ending(tale: Tale, player: str) -> Outcome[Tale]:
    seat = tale.seat(player)
    if seat.ending is None:
        return Outcome(tale, (NewEnding(player, None),))
    return draw_ending(replace(tale, ending_discards=(*tale.ending_discards, seat.ending)), player)


def draw_ending(tale: Tale, player: str) -> Outcome[Tale]:
    seat, pile, discards, shuffles = tale.seat(player), tale.ending_pile, tale.ending_discards, tale.shuffles
    if not pile:
        shuffles += 1
        pile, discards = shuffled(discards, tale.seed, shuffles), ()
    tale = replace(tale, ending_pile=pile[1:], ending_discards=discards, shuffles=shuffles)
    return Outcome(tale.with_seat(replace(seat, ending=pile[0])), (NewEnding(player, pile[0]),))
