"""What the storyteller says about her own cards and her ending, in and around her story."""

from collections.abc import Sequence

from language.acts import Command, Piece, Story
from language.once import CardTalk, Laid, OnTheTable, layings
from table.basics.options import Hands
from table.games.once.second_look.moment import ABOUT_CARDS, TALK, Moment, meant
from table.games.once.second_look.real_cards import counts
from table.session.second_look.utterance import Pieces, intent

A_SENTENCE = 3
LONGEST_COMPLAINT = 24
COMPLAINTS = ABOUT_CARDS | {"explain", "what_happened", "misheard", "counts_as", "the_line", "take_back"}


def wants_it_read(moment: Moment) -> Pieces | None:
    talk = moment.talk
    if moment.plainly_told or not moment.intents <= TALK | {"my_cards", "my_ending", "peek", "repeat", "read_story"}:
        return None
    if talk.has("read_for_her") and not set(talk.players.values()) - {moment.tale.storyteller} and not moment.by_her:
        return (Command("read_aloud", {"player": moment.tale.storyteller}),)
    if moment.peeking and talk.has("seen"):
        return (Command("hide"),)
    asked = talk.has("read_aloud") and (moment.host.options.hands is not Hands.OPEN or moment.intents <= TALK)
    return (Command("read_aloud"),) if asked or (moment.peeking and talk.has("unseen")) else None


def _story(text: str, cards: Sequence[str] = ()) -> list[Piece]:
    """What is left around a card may be story, or only more talk of it."""
    talk = CardTalk(text)
    is_talk = (
        len(talk.said) < A_SENTENCE
        or talk.is_only(cards)
        or talk.has("game_talk")
        or talk.has("chat")
        or talk.has("bare_count")
    )
    return [] if is_talk else [Story(f"{text}." if text[-1].isalnum() and not text.islower() else text)]


def _goes_on(text: str) -> bool:
    """Whether it is the rest of the sentence that a card was laid in."""
    talk = CardTalk(text)
    return text[0].islower() and talk.has("same_sentence") and not talk.has("game_talk")


def ending(moment: Moment) -> Pieces | None:
    """ "My ending is…", "… The end." Only the ending itself belongs in the story."""
    seat, talk = moment.tale.seat(moment.tale.storyteller), moment.talk
    if moment.by_a_listener or moment.is_a_phrase or moment.asks:
        return None
    if not moment.intents <= ABOUT_CARDS | {"ending", "my_ending"}:
        return None
    if (declared := talk.ending()) is None:
        return (Command("ending", {"text": moment.text}),) if seat.paper == 0 and talk.has("closing") else None
    lead_up, words = declared
    if seat.count and (seat.paper is None or not (words or lead_up)):
        return None
    told = _laid(moment, lead_up) or _story(lead_up)
    if seat.paper is None:
        return (*told, *_story(words), Command("ending"))
    return (*told, Command("ending", {"text": words}))


def _laid(moment: Moment, text: str) -> list[Piece]:
    context, paper = moment.context, moment.context.has_paper(moment.tale.storyteller)
    talk = CardTalk(text, moment.tale.players)
    suspected = not moment.intents <= TALK
    parts = layings(talk, OnTheTable(context.cards, moment.story, moment.mentioned, paper, moment.by_her, suspected))
    pieces: list[Piece] = []
    held: list[Piece] = []
    """Cards that were laid before their sentence."""
    told_at: list[int] = []
    named = False
    """Whether a card has been laid since the last sentence, so that "I put it down" means no other."""
    for before, part in zip([None, *parts], parts, strict=False):
        if isinstance(part, Laid):
            plays = [meant("play", card=card) for card in part.cards] or ([] if named else [meant("play_that")])
            named = True
            ahead = before is None and not CardTalk(moment.story).named(part.cards)
            (held if ahead else pieces).extend(plays)
        elif told_at and _goes_on(part):
            pieces[told_at[-1]] = Story(f"{getattr(pieces[told_at[-1]], 'text', '').rstrip('.')} {part}")
        elif told := _story(part, [card for one in parts if isinstance(one, Laid) for card in one.cards]):
            told_at.append(len(pieces))
            pieces += [*told, *held]
            held, named = [], False
    return [*pieces, *held]


def lays_cards(moment: Moment) -> Pieces | None:
    if moment.by_a_listener or moment.is_a_phrase or not moment.intents <= ABOUT_CARDS | {"pass"}:
        return None
    if not moment.by_her and "interrupt" in moment.intents and moment.context.has_paper(moment.tale.storyteller):
        return None
    if not (pieces := _laid(moment, moment.text)):
        return None
    return (*pieces, *counts(moment), *(one for one in moment.pieces if intent(one) == "pass"))


def overlooked(moment: Moment) -> Pieces | None:
    """ "I said frog!", "didn't my key count?" Whoever says it of her own card, it is hers to play."""
    talk = moment.talk
    if moment.is_a_phrase or moment.plainly_told or not moment.intents <= COMPLAINTS or len(talk) > LONGEST_COMPLAINT:
        return None
    if "interrupt" in moment.intents and moment.slot("player") not in ("", moment.tale.storyteller):
        return None
    named, played = moment.cards_that_came_up(), {one.card.name for one in moment.tale.played_this_turn}
    if talk.has("did_it_count") and not named and played and moment.intents <= TALK and not moment.by_a_listener:
        return (Command("what_happened"),)
    if not talk.has("overlooked") or talk.has("instead") or talk.has("declining"):
        return None
    if moment.by_a_listener:
        shown = moment.context.view(moment.tale.storyteller).hand if moment.host.options.hands is Hands.OPEN else ()
        named = [card.name for card in shown if card.name in named and not talk.has("own")]
    return [meant("play", card=card) for card in [card for card in named if card not in played] or named[:1]] or None
