"""What players with real cards say of how many they hold and draw, and of one that they misread."""

from language.acts import Command, Piece
from language.once import CardTalk, counts_in, drawn_in, number_alone
from language.text.tokens import keys
from table.basics import timings
from table.games.once.second_look.moment import ABOUT_CARDS, Moment, meant
from table.session.requests import WORDS
from table.session.second_look.utterance import Pieces, intent, is_plain


def counts(moment: Moment) -> list[Piece]:
    tale = moment.tale
    speaker = moment.speaker or tale.storyteller
    found = counts_in(moment.talk, speaker, tale.storyteller, tale.players, moment.plainly_told)
    return [meant("count", player=player, number=str(count)) for player, count in found.items()]


def counting(moment: Moment) -> Pieces | None:
    talk, tale = moment.talk, moment.tale
    if not any(map(moment.context.has_paper, tale.players)):
        return None
    if moment.context.now - moment.context.counted_at <= timings.REPAIR and (number := number_alone(talk)):
        return (meant("count", player=moment.speaker or tale.storyteller, number=str(number)),)
    if not moment.intents <= ABOUT_CARDS | {"hand_sizes", "explain", "no", "misheard"}:
        return None
    if talk.has("must_i_draw"):
        return (Command("must_draw"),)
    if not talk.has("asking") and (said := counts(moment)):
        told = (one for one in moment.pieces[:-1] if intent(one) == WORDS and is_plain(one))
        return (*told, *(one for one in moment.pieces if intent(one) == "play" and moment.slot("card")), *said)
    if moment.plainly_told:
        return None
    if talk.has("miscounted"):
        return (Command("miscounted"),)
    drawn = drawn_in(talk)
    return None if drawn is None or talk.has("asking") else (Command("drew", {"number": str(drawn)}),)


def misread(moment: Moment) -> Pieces | None:
    """ "Sorry, the card's actually Poison, not Poisoned." """
    talk, laid = CardTalk(moment.said.text), [one.card.name for one in moment.tale.played_this_turn if one.paper]
    found = talk.find("misread") or talk.find("misread_as")
    if not (found and laid and talk.has("owning_up")) or moment.plainly_told or moment.asks or moment.by_a_listener:
        return None
    old = found.groupdict().get("wrong")
    wrong = next((card for card in laid if keys(card) == keys(old)), None) if old else laid[-1]
    card = next((card for card in moment.context.cards if keys(card) == keys(found["card"])), found["card"].title())
    return (Command("misread", {"card": card, "wrong": wrong}),) if wrong and wrong != card else None
