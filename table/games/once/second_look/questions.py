"""Questions about the cards that the reader lets go, or takes for a wider one. Their answers are public knowledge."""

from language.acts import Command
from table.games.once.second_look.moment import ABOUT_CARDS, TALK, Moment
from table.session.second_look.utterance import Pieces

ENQUIRIES = ABOUT_CARDS | {"explain", "help", "hand_sizes", "the_line", "what_happened", "read_story", "recap"}
ABOUT_A_CARD = {"about", "counts_as", "idea", "my_cards", "rules"}


def _is_open(moment: Moment) -> bool:
    return moment.intents <= ENQUIRIES and not (moment.is_a_phrase or moment.plainly_told)


def the_line(moment: Moment) -> Pieces | None:
    if not _is_open(moment):
        return None
    if moment.talk.has("last_played"):
        return (Command("last_played"),)
    return (Command("the_line"),) if moment.talk.has("cards_played") else None


def own_count(moment: Moment) -> Pieces | None:
    talk = moment.talk
    if not _is_open(moment) or not talk.has("of_a_hand") or talk.has("must_i_draw"):
        return None
    if talk.has("until_the_ending"):
        return (Command("cards_to_go"),)
    return (Command("own_count"),) if talk.has("own_count") else None


def can_it_be_used(moment: Moment) -> Pieces | None:
    """ "Can I use my wolf on that?" is left to be a claim, as the host may have missed the mention."""
    cards = moment.talk.named(moment.context.cards)
    if not (_is_open(moment) and moment.speaker and moment.talk.has("can_i_use")):
        return None
    cards = [card for card in cards if all(one.card.name != card for one in moment.tale.line)]
    if len(cards) != 1 or (moment.intents & {"interrupt", "play"} and not moment.talk.has("what_time")):
        return None
    if moment.by_her and (moment.cards_that_came_up() or not moment.intents <= TALK):
        return None
    return (Command("can_use", {"card": cards[0]}),)


def about_a_word(moment: Moment) -> Pieces | None:
    if moment.is_a_phrase or moment.plainly_told:
        return None
    if moment.talk.has("unlearning") and moment.context.learnt.cues(moment.host.options.lessons_from):
        return (Command("unlearn"),)
    card = moment.talk.asks_the_meaning_of(moment.context.cards)
    return (Command("define", {"card": card}),) if card and moment.intents <= ENQUIRIES | ABOUT_A_CARD else None
