"""What the others say: claims, prompts for the storyteller, and giving way in a dispute."""

from dataclasses import replace

from game.once import Matter, Phase, Reason, open_to_objection
from language.acts import ACCEPT, Command, Meaning
from language.once import CardTalk, echoed
from language.text.tokens import keys
from table.basics.options import Hands
from table.games.once.second_look.moment import ABOUT_CARDS, TALK, Moment, meant
from table.session.requests import WORDS
from table.session.second_look.utterance import Pieces, intent

LONGEST_CALL, LONGEST_SHOUT = 16, 3
ABOUT_A_HAND = frozenset(("my_cards", "my_ending", "peek"))


def giving_way(moment: Moment) -> Pieces | None:
    talk, dispute = moment.talk, moment.tale.dispute
    if moment.plainly_told or moment.asks:
        return None
    if talk.has("holding_out"):  # From one of the two sides, a yes or a no might otherwise be taken for giving way.
        argues = dispute and dispute.voting and moment.speaker in (dispute.storyteller, dispute.opponent)
        return moment.let_go if argues and moment.is_an_answer else None
    yields = talk.has("giving_way") or talk.has("allowing")
    if dispute is None:
        return (Command("allow_late"),) if moment.late and talk.has("allowing") and not moment.by_a_listener else None
    if dispute.matter is Matter.ENDING and not dispute.voting:
        return None
    if moment.by_her:
        passes = "pass" in moment.intents and dispute.matter is Matter.CHALLENGE
        return (Command("withdraw"),) if (yields and (dispute.voting or not moment.is_a_phrase)) or passes else None
    unanswered = dispute.matter is Matter.CHALLENGE and not (dispute.voting or yields)
    by_the_other_side = moment.speaker == dispute.opponent or (
        moment.speaker is None and (talk.has("own") or unanswered)
    )
    own_side = dispute.matter in (Matter.CHALLENGE, Matter.ENDING) and moment.speaker is not None
    gives_way = talk.has("withdrawing") or (moment.speaker is not None and talk.has("giving_way"))
    return (Command("withdraw"),) if by_the_other_side and (gives_way or (own_side and yields)) else None


def speaking_for_her(moment: Moment) -> Pieces | None:
    """A listener says what only the storyteller can mean, most often to put the words in her mouth."""
    talk, teller = moment.talk, moment.tale.storyteller
    if not moment.by_a_listener or moment.said.origin.typed or talk.has("own") or moment.tale.dispute:
        return None
    if moment.intents <= ABOUT_A_HAND and talk.has("second_person") and not talk.has("to_the_host"):
        shown = moment.host.options.hands is Hands.OPEN
        return (Command(min(moment.intents), {"player": teller}),) if shown else moment.let_go
    if moment.slot("player") or not moment.is_a_phrase:
        return None
    if moment.intents == {"pass"} and moment.tale.phase is Phase.TELLING:
        return (Command("offer_a_pass"),)
    if moment.intents <= {"keep", "discard"} and moment.context.is_helped(teller):
        return [
            Command(one.intent, {**one.slots, "player": teller}) for one in moment.pieces if isinstance(one, Command)
        ]
    return moment.let_go if moment.intents <= {"keep", "discard", "ending"} else None


def prompting(moment: Moment) -> Pieces | None:
    """ "What about your frog, love?" is for neither the host nor the story."""
    talk, named = moment.talk, moment.slot("player")
    if moment.by_her or talk.has("own") or not talk.has("prompting") or named not in ("", moment.tale.storyteller):
        return None
    if not moment.intents <= ABOUT_CARDS | {"help"} or ("count" in moment.intents and talk.has("count")):
        return None
    if "help" in moment.intents and talk.has("to_the_host"):
        return None
    if moment.by_a_listener:
        return None if moment.cards_that_came_up() and not talk.has("second_person") else moment.let_go
    to_her = talk.has("second_person") or talk.has("dictating") or moment.tale.storyteller in talk.players.values()
    asks = moment.asks and moment.intents <= TALK | {"help"}
    return moment.let_go if (to_her or asks) and not moment.plainly_told and not talk.has("to_the_host") else None


def protest(moment: Moment) -> Pieces | None:
    """ "I never said enemy!", just after an interrupt."""
    open_to = open_to_objection(moment.tale)
    against = open_to and not moment.by_her and not moment.tale.told and moment.talk.has("protest")
    return (Command("objection"),) if against and not moment.plainly_told else None


def by_category(moment: Moment) -> Pieces | None:
    category, talk = moment.talk.category, moment.talk
    if not category or moment.by_her or talk.has("asking") or talk.has("second_person") or moment.is_a_phrase:
        return None
    if not moment.intents <= ABOUT_CARDS or (moment.slot("card") in moment.context.cards and not _on_paper(moment)):
        return None
    return (Command("interrupt", {"category": category}),)


def _on_paper(moment: Moment) -> bool:
    return any(map(moment.context.has_paper, [moment.speaker] if moment.speaker else moment.tale.listeners))


def claim(moment: Moment) -> Pieces | None:
    """A card that has just come up, called out with "I have that", or by a player with real cards alone."""
    talk, paper = moment.talk, _on_paper(moment)
    if moment.by_her or moment.is_a_phrase or moment.plainly_told or moment.plainly_chat or len(talk) > LONGEST_CALL:
        return None
    if not moment.intents <= ABOUT_CARDS - {"count"} or talk.has("asking") or talk.has("declining"):
        return None
    cards = [card for card in moment.cards_that_came_up() if all(one.card.name != card for one in moment.tale.line)]
    if read := moment.slot("card"):
        cards = [read] if read in cards or (paper and CardTalk(moment.story).named([read])) else []
    elif paper and not cards:
        cards = echoed(talk, moment.story)
    if len(cards) != 1 or moment.slot("player"):
        return None
    called = moment.by_a_listener and "!" in moment.text and len(talk.said) <= LONGEST_SHOUT
    called = called and set(talk.said.keys) <= {*keys(cards[0]), *keys(" ".join(echoed(talk, moment.story)))}
    if not (talk.has("claiming") or called or (paper and talk.has("you_said"))):
        return None
    told = [one for one in moment.pieces[1:] if getattr(one, "intent", "") == WORDS and moment.intents - TALK]
    return (meant("interrupt", card=cards[0]), *told)


def plain_claim(moment: Moment) -> Pieces | None:
    """ "A ladder! I got a ladder!" needs no check, even amid chatter and of a card that the host did not hear."""
    card, talk = moment.slot("card"), moment.talk
    unsure = any(isinstance(one, Meaning) and one.intent == "interrupt" and not one.sure for one in moment.pieces)
    plain = card and "!" in moment.text and talk.has("claiming") and talk.keeps_to("taking", [card])
    return (meant("interrupt", card=card),) if unsure and plain and not (moment.by_her or moment.asks) else None


def takes_the_hint(moment: Moment) -> Pieces | None:
    """The claimant's story may follow in the same breath."""
    if not moment.hinted or moment.asks or moment.plainly_told or not moment.intents <= TALK | {ACCEPT}:
        return None
    player, card = moment.hinted
    if moment.talk.has("accepting_for_her") and moment.context.is_helped(player):
        return (Command("interrupt", {"player": player, "card": card}),)
    if moment.intents == {ACCEPT}:
        return moment.let_go if moment.talk.has("refusing") else None
    first, *rest = moment.pieces
    told = rest if all(intent(one) == WORDS for one in rest) else []
    talk = CardTalk(getattr(first, "text", "")) if told else moment.talk
    taken = talk.has("accepting") and talk.keeps_to("taking", [card]) and not talk.has("refusing")
    return (Command(ACCEPT), *told) if taken and not moment.by_her else None


def with_its_reason(moment: Moment) -> Pieces | None:
    """ "That's just silly. I challenge that." """
    reasons = [
        reason.value for reason in Reason if reason is not Reason.UNIMPORTANT and moment.talk.has(f"reason_{reason}")
    ]
    if "challenge" not in moment.intents or moment.slot("reason") or len(reasons) != 1:
        return None
    return [
        replace(one, slots={**one.slots, "reason": reasons[0]})
        if isinstance(one, Command | Meaning) and one.intent == "challenge"
        else one
        for one in moment.pieces
    ]
