"""Claims on the story: by element, by category, late, doubted and failed."""

from dataclasses import dataclass, replace
from itertools import zip_longest
from math import inf

from game.cards import Card
from game.once import piles
from game.once.facts import Interrupted, InterruptFailed, Overtaken, Raised
from game.once.moves import Interrupt
from game.once.state import Dispute, How, Matter, Phase, Played, Tale, Told
from game.rules import Outcome, Refusal

WINDOW_S = 8.0
LATE_SENTENCES = 4  # A claim on a mention older than this is more likely about words that the matcher missed.


@dataclass(frozen=True)
class Ground:
    """What a valid claim rests on."""

    how: How
    sentence: int
    words: str


def open_sentences(tale: Tale, at: float, grace: float) -> list[Told]:
    """An element can be claimed until the next sentence ends, or for 8 s, whichever is longer."""
    return [
        told
        for told, following in zip_longest(tale.told, tale.told[1:])
        if at <= max(following.at if following else inf, told.at + WINDOW_S) + grace
    ]


def ground_for(tale: Tale, card: Card, at: float, grace: float) -> Ground | None:
    """The latest thing that the card can interrupt. An element is preferred, since it stays in the story."""
    grounds = [
        Ground(How.ELEMENT, told.number, element.words)
        for told in open_sentences(tale, at, grace)
        if (element := told.element(card.name))
    ]
    grounds += [
        Ground(How.CATEGORY, played.sentence, played.card.name)
        for played in tale.played_this_turn
        if card.interrupt and played.card.category is card.category and at <= played.at + WINDOW_S + grace
    ]
    return max(grounds, key=lambda ground: ground.sentence, default=None)


def can_be_claimed(tale: Tale) -> bool:
    """Whether the story is open to interrupts: a doubted claim or her ending closes it only with a vote."""
    if tale.last_word:
        return False
    if tale.dispute:
        return tale.dispute.matter in (Matter.DOUBT, Matter.ENDING) and not tale.dispute.voting
    return tale.phase is Phase.TELLING


def interrupt(tale: Tale, move: Interrupt) -> Outcome[Tale] | Refusal:
    """Of two claims the one that began first wins, in whichever order they arrive."""
    if tale.precedent and move.at < tale.precedent.at and (can_be_claimed(tale) or tale.phase is Phase.DISCARDING):
        earlier = claim(tale.precedent.tale, move)
        if isinstance(earlier, Outcome) and any(isinstance(fact, Interrupted) for fact in earlier.facts):
            return Outcome(earlier.state, (Overtaken(tale.storyteller), *earlier.facts))
    return claim(tale, move)


def claim(tale: Tale, move: Interrupt) -> Outcome[Tale] | Refusal:
    if not can_be_claimed(tale):
        return Refusal("claim_closed")
    if move.player == tale.storyteller:
        return Refusal("claim_own_turn")
    card = piles.held(tale, move.player, move.card, move.paper)
    if card is None:
        return Refusal("not_held", {"card": move.card})
    if ground := ground_for(tale, card, move.at, move.grace):
        return take_over(tale, move.player, card, ground, move.at)
    if not tale.told:
        return Refusal("claim_nothing_told", {"storyteller": tale.storyteller})
    if move.vouched and move.paper:
        return take_over(tale, move.player, card, Ground(How.ELEMENT, tale.sentences, card.name), move.at)
    if tale.dispute:
        return Refusal("claim_closed")
    if any(told.element(card.name) for told in tale.told[-LATE_SENTENCES:]):
        return Refusal("claim_too_late", {"card": card.name, "storyteller": tale.storyteller})
    doubt = Dispute(Matter.DOUBT, tale.storyteller, move.player, card=card)
    return Outcome(replace(tale, phase=Phase.DISPUTE, dispute=doubt), (Raised(doubt),))


def take_over(tale: Tale, player: str, card: Card, ground: Ground, at: float) -> Outcome[Tale]:
    """She takes back what she has played since, and draws one. The claimant carries on the story."""
    if tale.dispute and tale.dispute.matter is Matter.DOUBT:
        tale = replace(tale, phase=Phase.TELLING, dispute=None)
    before = tale.overturnable(at).precedent
    since = [played for played in tale.played_this_turn if played.sentence > ground.sentence]
    paper = tale.seat(player).paper is not None
    joining = Played(card, player, ground.how, tale.turn + 1, at, paper=paper)
    after = (
        Outcome(piles.give_up(tale, player, card.name), (Interrupted(player, card, ground.how),))
        .then(lambda now: piles.take_back(now, since))
        .then(lambda now: piles.penalise(now, tale.storyteller))
    )
    state = replace(after.state.told_by(player), line=(*after.state.line, joining), precedent=before)
    return Outcome(state, after.facts)


def fail(tale: Tale, player: str, card: Card) -> Outcome[Tale]:
    """A failed interrupt costs the card and two more drawn. The storyteller goes on."""
    if tale.seat(player).child:
        return Outcome(tale)
    discarded = Outcome(piles.discard(tale, player, card.name), (InterruptFailed(player, card),))
    return discarded.then(lambda now: piles.draw(now, player, 2))
