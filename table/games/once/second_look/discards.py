"""Which card is to go after a pass, when those to be kept are named too, and the protest if the wrong one went."""

from game.once import Phase, moves
from language.acts import Command
from language.once import wishes
from table.games.once.second_look.moment import TALK, Moment
from table.session.second_look.utterance import Pieces

LONGEST_POINTING = 4
"""In so few words, a card that is only named is the answer: "the yucky valley"."""


def _may_choose(moment: Moment, player: str) -> bool:
    return moment.speaker in (None, player) or (moment.context.is_helped(player) and not moment.said.origin.typed)


def choice(moment: Moment) -> Pieces | None:
    player = moment.tale.storyteller
    if moment.tale.phase is not Phase.DISCARDING or moment.is_a_phrase or moment.plainly_told or moment.asks:
        return None
    if not _may_choose(moment, player) or (
        moment.by_a_listener and any(map(moment.talk.has, ("second_person", "own")))
    ):
        return None
    kept, unwanted = wishes(moment.talk, moment.context.cards)
    if not kept and moment.by_her and moment.intents <= TALK and len(moment.talk) <= LONGEST_POINTING:
        unwanted = unwanted or moment.talk.named(moment.context.cards)
    if moment.talk.has("changed_her_mind") or (
        not unwanted and moment.intents <= TALK and moment.talk.has("keep_all") and not moment.talk.has("advising")
    ):
        return (Command("keep", {"player": player}),)
    if len(unwanted) == 1:
        return (Command("discard", {"card": unwanted[0], "player": player}),)
    agreed = moment.host.question is not None and "yes" not in moment.host.question.intents
    if agreed and moment.said.amid_chatter and moment.intents == {"discard"} and not moment.slot("card"):
        return moment.let_go  # Only a card's name is wanted now.
    return (Command("ask_again"),) if "discard" in moment.intents and moment.slot("card") in kept else None


def wrong_one(moment: Moment) -> Pieces | None:
    """Only while the discard is the last thing that happened."""
    last = next((step.move for step in moment.context.referee.history.steps[-1:]), None)
    if not isinstance(last, moves.Discard) or moment.is_a_phrase or moment.plainly_told:
        return None
    kept, unwanted = wishes(moment.talk, moment.context.cards)
    wanted = (kept and (unwanted or moment.talk.has("wanted_it"))) or (
        moment.speaker == last.player and moment.talk.has("mine_back")
    )
    if not (wanted or moment.talk.has("wrong_discard")):
        return None
    instead = unwanted if len(unwanted) == 1 and _may_choose(moment, last.player) else []
    return (Command("undo"), *(Command("discard", {"card": card, "player": last.player}) for card in instead))
