"""What coming and going, children and a time limit do to the cards and the turn."""

from dataclasses import replace

from game.once import disputes, piles, telling
from game.once.facts import DealtIn, LastWord, TurnBegan
from game.once.moves import GoEasy
from game.once.state import Matter, Phase, Seat, Tale
from game.rules import Outcome, Refusal, Seating
from game.seating import Depart, Join, SeatingMove, SitOut, TakeName, TimeUp, renamed, reseated

CHILDS_HAND = 4


def reseat(tale: Tale, move: SeatingMove) -> Outcome[Tale] | Refusal:
    seating = reseated(tale.seating, move)
    if isinstance(seating, Refusal):
        return seating
    if isinstance(move, TakeName):
        return Outcome(_rename(tale, move))
    if isinstance(move, Join):
        return _deal_in(tale, move.player, seating)
    after = _without(tale, move.player) if isinstance(move, Depart | SitOut) else Outcome(tale)
    return after.then(lambda now: Outcome(_seated(now, seating)))


def _seated(tale: Tale, seating: Seating) -> Tale:
    """The cards of anyone who has left are discarded unseen."""
    gone = [seat for seat in tale.seats if seat.name not in seating.players]
    return replace(
        tale,
        seats=tuple(replace(tale.seat(name), away=name in seating.away) for name in seating.players),
        discards=(*tale.discards, *(card for seat in gone for card in seat.hand)),
        ending_discards=(*tale.ending_discards, *(seat.ending for seat in gone if seat.ending)),
        precedent=tale.precedent if seating == tale.seating else None,
        **({"dispute": None, "phase": Phase.TELLING} if _rests_on_precedent(tale) else {}),  # type: ignore[arg-type]
    )


def _rests_on_precedent(tale: Tale) -> bool:
    """An interrupt can no longer be overturned once the table has changed."""
    return tale.dispute is not None and tale.dispute.matter is Matter.INTERRUPT


def _without(tale: Tale, player: str) -> Outcome[Tale]:
    """Her turn moves left, her claim lapses, and a vote is counted without her."""
    tale, dispute = tale.with_seat(replace(tale.seat(player), away=True)), tale.dispute
    if player == tale.storyteller and tale.phase is Phase.CHOOSING:
        return Outcome(replace(tale, storyteller=tale.seating.present[0]))
    if player == tale.storyteller:
        return telling.move_left(tale)
    if dispute is None or _rests_on_precedent(tale):
        return Outcome(tale)
    if player == dispute.opponent:
        return Outcome(replace(tale, phase=Phase.TELLING, dispute=None))
    dispute = replace(dispute, votes=tuple(vote for vote in dispute.votes if vote[0] != player))
    return disputes.count_votes(tale, dispute) if dispute.voting else Outcome(tale)


def _deal_in(tale: Tale, player: str, seating: Seating) -> Outcome[Tale] | Refusal:
    count, paper = max(seat.count for seat in tale.seats), all(seat.paper is not None for seat in tale.seats)
    tale = _seated(
        replace(tale, seats=(*tale.seats, Seat(player, paper=count if paper else None)), precedent=None), seating
    )
    if not paper:
        if len(tale.draw_pile + tale.discards) < count or not tale.ending_pile + tale.ending_discards:
            return Refusal("deck_too_small", {"player": player})
        tale = piles.draw_ending(piles.draw(tale, player, count).state, player).state
    return Outcome(tale, (DealtIn(player, count),))


def _rename(tale: Tale, move: TakeName) -> Tale:
    dispute = tale.dispute and replace(
        tale.dispute,
        storyteller=renamed(tale.dispute.storyteller, move),
        opponent=renamed(tale.dispute.opponent, move),
        votes=tuple((renamed(voter, move), yes) for voter, yes in tale.dispute.votes),
    )
    return replace(
        tale,
        seats=tuple(replace(seat, name=renamed(seat.name, move)) for seat in tale.seats),
        storyteller=renamed(tale.storyteller, move),
        line=tuple(replace(played, player=renamed(played.player, move)) for played in tale.line),
        dispute=dispute,
        precedent=tale.precedent and replace(tale.precedent, tale=_rename(tale.precedent.tale, move)),
    )


def go_easy(tale: Tale, move: GoEasy) -> Outcome[Tale] | Refusal:
    """A child's hard cards go under the pile, and easy ones make up a small hand."""
    seat = tale.seat(move.player)
    if seat.child == move.child:
        return Refusal("not_now")
    seat, size = replace(seat, child=move.child), min(seat.count, CHILDS_HAND)
    tale = replace(tale.with_seat(seat), easy=move.easy or tale.easy, precedent=None)
    if not move.child:
        return Outcome(tale)
    if seat.paper is not None:
        return Outcome(tale.with_seat(replace(seat, paper=size)), (DealtIn(seat.name, size),))
    kept = tuple(card for card in seat.hand if card.name in tale.easy)[:size]
    pile = (*tale.draw_pile, *(card for card in seat.hand if card not in kept))
    tale = replace(tale.with_seat(replace(seat, hand=kept)), draw_pile=pile)
    return Outcome(piles.draw(tale, seat.name, size - len(kept)).state, (DealtIn(seat.name, size),))


def time_up(tale: Tale, move: TimeUp) -> Outcome[Tale] | Refusal:
    return Refusal("not_now") if tale.closing else Outcome(replace(tale, closing=True, precedent=None))


def close_if_due(before: Tale, outcome: Outcome[Tale]) -> Outcome[Tale]:
    """Once time is up and the turn is over, whoever holds fewest discards them and tries her ending."""
    tale = outcome.state
    if not tale.closing or tale.turn <= before.turn:
        return outcome
    failed = before.storyteller if before.last_word else None
    round_the_table = (tale.storyteller, *tale.seating.from_left_of(tale.storyteller))
    seat = tale.seat(min(round_the_table, key=lambda name: (name == failed, tale.seat(name).count)))
    emptied = tale.with_seat(replace(seat, hand=(), paper=None if seat.paper is None else 0))
    tale = replace(emptied.told_by(seat.name), discards=tale.discards + seat.hand, last_word=True)
    return Outcome(tale, (*(fact for fact in outcome.facts if not isinstance(fact, TurnBegan)), LastWord(seat.name)))
