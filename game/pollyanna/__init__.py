"""The rules of Pollyanna and the goblins. The moves and facts are in `game.pollyanna.moves`."""

from game.pollyanna.finale import Result, result
from game.pollyanna.moves import MOVES
from game.pollyanna.opening import changeable
from game.pollyanna.reducer import apply, legal_moves
from game.pollyanna.rounds import latest_declaration
from game.pollyanna.state import MAX_STEPS, Answer, Kind, Orphanage, Phase, Place, Setting, Stake, Trouble, set_up
from game.pollyanna.views import PlaceView, SeatView, View, referee_view, view
from game.rules import Rules
from game.seating import SEATING_MOVES, TimeUp

RULES = Rules(
    name="pollyanna",
    state_type=Orphanage,
    moves=(*MOVES, *SEATING_MOVES, TimeUp),
    apply=apply,
    legal_moves=legal_moves,
    view=view,
    referee_view=referee_view,
    is_over=lambda state: state.phase is Phase.OVER,
    seating=lambda state: state.seating,
)

__all__ = [
    "MAX_STEPS",
    "RULES",
    "Answer",
    "Kind",
    "Orphanage",
    "Phase",
    "Place",
    "PlaceView",
    "Result",
    "SeatView",
    "Setting",
    "Stake",
    "Trouble",
    "View",
    "changeable",
    "latest_declaration",
    "result",
    "set_up",
    "view",
]
