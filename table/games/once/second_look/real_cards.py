"""What players with real cards say of how many they hold and draw."""

from language.acts import Command, Piece
from language.once import counts_in, drawn_in, number_alone
from table.basics import timings
from table.games.once.second_look.moment import ABOUT_CARDS, Moment, meant
from table.session.second_look.utterance import Pieces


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
        return said
    if moment.plainly_told:
        return None
    if talk.has("miscounted"):
        return (Command("miscounted"),)
    drawn = drawn_in(talk)
    return None if drawn is None or talk.has("asking") else (Command("drew", {"number": str(drawn)}),)
