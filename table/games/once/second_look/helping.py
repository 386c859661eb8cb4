"""A listener who acts for the storyteller or coaches her, as a parent does for a small child."""

from game.once import Phase
from language.acts import Command
from language.once import CardTalk
from language.once.talk import WORDS
from language.text.tokens import keys
from table.basics.options import Hands
from table.games.once.second_look.moment import ABOUT_CARDS, TALK, Moment
from table.session.requests import ASIDE
from table.session.second_look.utterance import Pieces, intent

MOVES = frozenset(("play", "interrupt", "pass", "discard", "keep", "ending"))


def _is_of_her(moment: Moment) -> bool:
    """Whether somebody else is speaking of the storyteller, and of no other player."""
    named, tale = set(moment.talk.players.values()), moment.tale
    if tale.phase is not Phase.TELLING or moment.by_her or moment.is_a_phrase or moment.said.origin.typed:
        return False
    return named <= {tale.storyteller} and (moment.by_a_listener or bool(named and not moment.plainly_told))


def dictating(moment: Moment) -> Pieces | None:
    """ "Rosie, say: I play my cook" is no move of the speaker's."""
    moves = moment.intents - TALK
    coached = moment.by_a_listener and moves and moves <= MOVES and moment.talk.has("putting_words")
    return moment.let_go if coached else None


def _is_played(talk: CardTalk, card: str) -> bool:
    """ "She's playing her horse", but not "she's playing in the valley"."""
    if not (found := talk.find("play_for_her")):
        return False
    start = talk.place(found.end())
    end = start + len(keys(card))
    closed = talk.is_break(end) or talk.past("after_her_card", end) is not None
    return tuple(talk.words[start:end]) == keys(card) and closed


def plays_for_her(moment: Moment) -> Pieces | None:
    talk, teller = moment.talk, moment.tale.storyteller
    if not _is_of_her(moment) or not moment.intents <= ABOUT_CARDS | {"no", "not_me"}:
        return None
    cards = talk.named(moment.context.cards)
    if moment.host.options.hands is Hands.OPEN and not moment.context.has_paper(teller):
        cards = talk.named(card.name for card in moment.context.view(teller).hand)
    cards = [card for card in cards if _is_played(talk, card)]
    if len(cards) != 1 or talk.has("declining") or talk.has("advising"):
        return None
    at_once = moment.context.is_helped(teller) and not moment.asks
    return (Command("play" if at_once else "offer_a_play", {"card": cards[0], "player": teller}),)


def passes_for_her(moment: Moment) -> Pieces | None:
    talk, teller = moment.talk, moment.tale.storyteller
    if not moment.intents <= TALK | {"pass", "yes"} or moment.tale.phase is not Phase.TELLING:
        return None
    helped = moment.context.is_helped(teller)
    tired = talk.has("you_do_it") and WORDS["speaking"].isdisjoint(talk.words)
    if moment.by_her and helped and moment.intents <= TALK and not moment.plainly_told and tired:
        return (Command("offer_a_pass"),)
    if moment.by_her and moment.intents <= TALK and intent(moment.pieces[-1]) == ASIDE and talk.has("somebody_else"):
        return (*moment.pieces[:-1], Command("pass"))
    if helped and _is_of_her(moment) and talk.has("want_to_pass"):
        return (Command("offer_a_pass"),)
    if not (_is_of_her(moment) and talk.has("pass_for_her")) or talk.has("advising"):
        return None
    at_once = helped and moment.by_a_listener and not moment.asks
    return (Command("pass", {"player": teller}) if at_once else Command("offer_a_pass"),)
