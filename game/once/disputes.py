"""Challenges, endings, objections and votes."""

from dataclasses import replace
from math import inf

from game.once import interrupts, piles, telling
from game.once.facts import Decided, Lapsed, Raised, Won
from game.once.moves import Challenge, Concede, End, Object, Settle, Tell, Vote
from game.once.state import Dispute, How, Matter, Phase, Reason, Tale
from game.rules import Outcome, Refusal

DECIDED_BY_EVIDENCE = (Reason.STUCK, Reason.UNIMPORTANT)


def raise_dispute(tale: Tale, dispute: Dispute) -> Outcome[Tale]:
    return Outcome(replace(tale, phase=Phase.DISPUTE, dispute=dispute), (Raised(dispute),))


def challenge(tale: Tale, move: Challenge) -> Outcome[Tale] | Refusal:
    if move.player == tale.storyteller:
        return Refusal("challenge_yourself")
    dispute = Dispute(Matter.CHALLENGE, tale.storyteller, move.player, move.reason, evidence=move.seemed_stuck)
    if move.reason is Reason.UNIMPORTANT:
        if not tale.played_this_turn:
            return Refusal("challenge_no_card", {"player": tale.storyteller})
        last = tale.played_this_turn[-1]
        dispute = replace(dispute, card=last.card, evidence=not last.important)
    return raise_dispute(tale, dispute)


def end(tale: Tale, move: End) -> Outcome[Tale] | Refusal:
    if tale.seat(move.player).count:
        return Refusal("cards_left", {"player": move.player})
    told = telling.tell(replace(tale, precedent=None), Tell(move.player, move.text, move.at)).state
    return raise_dispute(told, Dispute(Matter.ENDING, move.player, ""))


def ending_can_stand_at(tale: Tale, grace: float) -> float:
    """Her last card can be interrupted like any other."""
    return max((played.at + interrupts.WINDOW_S + grace for played in tale.played_this_turn), default=-inf)


def open_to_objection(tale: Tale) -> Dispute | None:
    """The dispute that is open, or the interrupt that began this turn, until its player has gone on a way."""
    if tale.dispute:
        return None if tale.dispute.voting else tale.dispute
    before = tale.precedent.tale if tale.precedent else tale
    if tale.phase is not Phase.TELLING or before.turn == tale.turn or len(tale.told) > 2:
        return None
    return Dispute(Matter.INTERRUPT, before.storyteller, tale.storyteller, card=tale.line[-1].card)


def object_to(tale: Tale, move: Object) -> Outcome[Tale] | Refusal:
    dispute = open_to_objection(tale)
    if dispute is None:
        return Refusal("nothing_to_object_to")
    opponent = dispute.opponent or move.opponent or move.player
    if opponent == dispute.storyteller or opponent not in tale.players:
        return Refusal("object_to_yourself")
    dispute = replace(dispute, opponent=opponent, voting=True)
    if still_to_vote(tale, dispute):
        return raise_dispute(tale, dispute)
    if dispute.reason in DECIDED_BY_EVIDENCE:
        return decide(tale, dispute, dispute.evidence, "evidence")
    stands = tale.storyteller_due == (dispute.matter is Matter.ENDING)
    decided = decide(tale, dispute, stands, "turns")
    return Outcome(replace(decided.state, storyteller_due=not tale.storyteller_due), decided.facts)


def still_to_vote(tale: Tale, dispute: Dispute) -> tuple[str, ...]:
    done = {dispute.storyteller, dispute.opponent, *(player for player, _ in dispute.votes)}
    return tuple(player for player in tale.seating.present if player not in done) if dispute.voting else ()


def vote(tale: Tale, move: Vote) -> Outcome[Tale] | Refusal:
    if tale.dispute is None or move.player not in still_to_vote(tale, tale.dispute):
        return Refusal("not_your_vote", {"player": move.player})
    dispute = replace(tale.dispute, votes=(*tale.dispute.votes, (move.player, move.yes)))
    return count_votes(tale, dispute)


def count_votes(tale: Tale, dispute: Dispute) -> Outcome[Tale]:
    if still_to_vote(tale, dispute):
        return Outcome(replace(tale, dispute=dispute))
    lead = sum(1 if yes else -1 for _, yes in dispute.votes)
    if lead == 0:
        return decide(tale, dispute, dispute.matter is Matter.ENDING, "tie")
    return decide(tale, dispute, lead > 0, "vote")


def concede(tale: Tale, move: Concede) -> Outcome[Tale] | Refusal:
    """A doubted claim that is withdrawn costs nothing."""
    dispute = tale.dispute
    if dispute is None or (dispute.matter is Matter.ENDING and not dispute.voting):
        return Refusal("not_now")
    by_her = move.player == dispute.storyteller
    if not by_her and dispute.opponent not in (move.player, ""):
        return Refusal("not_now")
    if dispute.matter is Matter.DOUBT and not by_her:
        return lapse(tale, dispute)
    return decide(tale, dispute, by_her != (dispute.matter is Matter.ENDING), "concession")


def lapse(tale: Tale, dispute: Dispute) -> Outcome[Tale]:
    return Outcome(replace(tale, phase=Phase.TELLING, dispute=None), (Lapsed(dispute.opponent),))


def settle(tale: Tale, move: Settle) -> Outcome[Tale] | Refusal:
    """With no objection a challenge or an ending stands. With no word from the table a doubted claim lapses."""
    dispute = tale.dispute
    if dispute is None or dispute.voting:
        return Refusal("not_now")
    if dispute.matter is Matter.ENDING and move.at < ending_can_stand_at(tale, move.grace):
        return Refusal("window_open")
    if dispute.matter is not Matter.DOUBT:
        return decide(tale, dispute, True, "table")
    return lapse(tale, dispute) if move.answer is None else decide(tale, dispute, move.answer, "table")


def decide(tale: Tale, dispute: Dispute, stands: bool, by: str) -> Outcome[Tale]:
    calm = Outcome(replace(tale, phase=Phase.TELLING, dispute=None), (Decided(dispute, stands, by),))
    if dispute.matter is Matter.ENDING:
        return calm.then(win if stands else fail_ending)
    if dispute.matter is Matter.CHALLENGE:
        return calm.then(lambda now: uphold(now, dispute)) if stands else calm
    return calm.then(lambda now: conclude_claim(now, dispute, stands, final=by != "table"))


def uphold(tale: Tale, dispute: Dispute) -> Outcome[Tale]:
    returned = tale.played_this_turn[-1:] if dispute.reason is Reason.UNIMPORTANT else ()
    return piles.take_back(tale, returned).then(telling.lose_turn)


def conclude_claim(tale: Tale, dispute: Dispute, stands: bool, final: bool) -> Outcome[Tale]:
    assert dispute.card
    if not stands:
        if dispute.matter is Matter.INTERRUPT and tale.precedent:
            tale = tale.precedent.tale
        return interrupts.fail(replace(tale, precedent=None), dispute.opponent, dispute.card)
    allowed = Outcome(tale)
    if dispute.matter is Matter.DOUBT:
        ground = interrupts.Ground(How.ELEMENT, tale.sentences, dispute.card.name)
        allowed = interrupts.take_over(tale, dispute.opponent, dispute.card, ground, tale.told[-1].at)
    # What a vote has decided cannot be objected to again.
    return Outcome(replace(allowed.state, precedent=None), allowed.facts) if final else allowed


def win(tale: Tale) -> Outcome[Tale]:
    return Outcome(replace(tale, phase=Phase.OVER, winner=tale.storyteller), (Won(tale.storyteller),))


def fail_ending(tale: Tale) -> Outcome[Tale]:
    """She discards it, and draws a new ending and one story card."""
    return piles.change_ending(tale, tale.storyteller).then(telling.lose_turn)
