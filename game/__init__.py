"""The rules of both games: one pure reducer each, with no I/O, clock or language. Standard library only."""

from game.cards import Card, Category, hand_size
from game.history import History, Step
from game.rules import MAX_PLAYERS, MIN_PLAYERS, Fact, Move, Outcome, Refusal, Rules, Seating, left_of

__all__ = [
    "MAX_PLAYERS",
    "MIN_PLAYERS",
    "Card",
    "Category",
    "Fact",
    "History",
    "Move",
    "Outcome",
    "Refusal",
    "Rules",
    "Seating",
    "Step",
    "hand_size",
    "left_of",
]
