"""Once Upon a Time. `RULES` is the way in; `moves` and `facts` are its vocabulary."""

from game.once import facts, moves
from game.once.deal import FixedDeal, deal
from game.once.disputes import ending_can_stand_at, open_to_objection
from game.once.interrupts import WINDOW_S, Ground, can_be_claimed, ground_for, open_sentences
from game.once.reducer import RULE_FOR, apply, legal_moves
from game.once.state import Dispute, Element, How, Matter, Phase, Reason, Tale
from game.once.telling import sentence_for
from game.once.view import View, referee_entry, referee_view, view
from game.rules import Rules

RULES = Rules(
    name="once",
    state_type=Tale,
    moves=tuple(RULE_FOR),
    apply=apply,
    legal_moves=legal_moves,
    view=view,
    referee_view=referee_view,
    is_over=lambda tale: tale.phase is Phase.OVER,
    referee_entry=referee_entry,
    seating=lambda tale: tale.seating,
)

__all__ = [
    "RULES",
    "WINDOW_S",
    "Dispute",
    "Element",
    "FixedDeal",
    "Ground",
    "How",
    "Matter",
    "Phase",
    "Reason",
    "Tale",
    "View",
    "can_be_claimed",
    "deal",
    "ending_can_stand_at",
    "facts",
    "ground_for",
    "moves",
    "open_sentences",
    "open_to_objection",
    "sentence_for",
    "view",
]
