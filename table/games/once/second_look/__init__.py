"""What the reader cannot know: which cards have just come up, whose turn it is, and who is on which side.

Each step returns the pieces to act on instead, or None to leave them to the next. None of them looks at a secret hand.
"""

from game.once import Phase
from table.games.once.second_look import discards, helping, listeners, not_story, questions, real_cards, storyteller
from table.games.once.second_look.moment import Moment
from table.session.second_look.utterance import Pieces

AT_ANY_TIME = (
    questions.about_a_word,
    listeners.giving_way,
    storyteller.wants_it_read,
    helping.dictating,
    helping.plays_for_her,
    helping.passes_for_her,
    discards.choice,
    discards.wrong_one,
    listeners.speaking_for_her,
    listeners.with_its_reason,
    questions.the_line,
    questions.own_count,
)
IN_THE_STORY = (
    listeners.protest,
    listeners.takes_the_hint,
    questions.can_it_be_used,
    real_cards.misread,
    listeners.by_category,
    listeners.prompting,
    storyteller.ending,
    listeners.claim,
    listeners.plain_claim,
    storyteller.lays_cards,
    storyteller.overlooked,
    real_cards.counting,
    not_story.table_talk,
)
BETWEEN_TURNS = (listeners.claim, real_cards.counting)


def second_look(moment: Moment) -> Pieces | None:
    if moment.host.paused:
        return None
    if moment.tale.phase is Phase.OVER:
        return questions.the_line(moment)
    unasked = IN_THE_STORY if moment.tale.phase is Phase.TELLING else BETWEEN_TURNS
    steps = AT_ANY_TIME if moment.is_an_answer or moment.tale.dispute else (*AT_ANY_TIME, *unasked)
    return next((pieces for step in steps if (pieces := step(moment)) is not None), None)


__all__ = ["Moment", "second_look"]
