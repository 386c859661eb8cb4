"""What the reader cannot know: which cards have just come up, whose turn it is, and who is on which side.

Each step returns the pieces to act on instead, or None to leave them to the next. None of them looks at a hand.
"""

from game.once import Phase
from table.games.once.second_look import listeners, real_cards, storyteller
from table.games.once.second_look.moment import Moment
from table.session.second_look.utterance import Pieces

AT_ANY_TIME = (listeners.giving_way, storyteller.wants_it_read, listeners.speaking_for_her)
IN_THE_STORY = (
    listeners.protest,
    listeners.by_category,
    listeners.prompting,
    storyteller.ending,
    listeners.claim,
    storyteller.lays_cards,
    storyteller.overlooked,
    real_cards.counting,
    storyteller.game_talk,
)


def second_look(moment: Moment) -> Pieces | None:
    telling = moment.tale.phase is Phase.TELLING and not moment.is_an_answer
    if moment.host.paused or moment.tale.phase is Phase.OVER:
        return None
    steps = (*AT_ANY_TIME, *(IN_THE_STORY if telling else () if moment.is_an_answer else (real_cards.counting,)))
    return next((pieces for step in steps if (pieces := step(moment)) is not None), None)


__all__ = ["Moment", "second_look"]
