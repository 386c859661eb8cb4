"""Which cards suit a child, and keeping the game in step with who is one."""

from game import Card, Category
from game.once import Phase, moves
from table.games.once.context import OnceContext

LONGEST_EASY_WORD = 7


def is_easy(card: Card) -> bool:
    """One short word for something that can be pictured, on a card with only one use."""
    pictured = card.category in (Category.CHARACTER, Category.THING, Category.PLACE)
    return pictured and card.name.isalpha() and len(card.name) <= LONGEST_EASY_WORD and not card.interrupt


def go_easy(context: OnceContext, quietly: bool = False) -> None:
    easy = tuple(card.name for card in context.cards.values() if is_easy(card))
    for seat in context.tale.seats if context.tale.phase in (Phase.CHOOSING, Phase.TELLING) else ():
        if (child := context.host.settings[seat.name].child) != seat.child:
            (context.referee.make if quietly else context.make)(moves.GoEasy(seat.name, child, easy))
