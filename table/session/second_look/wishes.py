"""Wishes to see the cards another way, once they are dealt. It takes a wish as well as a way."""

from language.acts import BETWEEN_NAMES, Command
from table.basics.options import Hands
from table.session.requests import ASIDE, WORDS
from table.session.second_look.utterance import Pieces, Utterance, reply


def for_the_cards(heard: Utterance) -> Pieces | None:
    session, remark, hands = heard.session, heard.remark, heard.host.options.hands
    if "paper" not in session.dialogue.handlers or session.lesson or session.over:
        return None
    begun, for_all = bool(session.sentences()), remark.has("everyone")
    if heard.plainly_idle and not (remark.has("of_cards") or remark.has("as_well")):
        return None
    if heard.plainly_told and (begun or not remark.has("about_hands")):
        return None
    if hands is Hands.OPEN and remark.affirms("hiding") and "private" not in remark.ways_wanted():
        return (Command("change_hands", {"hands": "peek"}),)
    if asked := remark.ways_asked_about():
        return reply(f"about_{asked[0]}") if not begun or "peek" in asked else None
    if remark.has("wants_a_look") and not for_all:
        return (Command("my_cards"),) if heard.intents <= {ASIDE, WORDS} else None
    peeking = heard.intents & {"peek", "my_cards"} and hands is Hands.PEEK and not for_all
    if peeking and "open" not in remark.ways_wanted():
        return None
    wishes = [clause for clause in remark.clauses if clause.has("about_hands") and remark.has("wanting")]
    ways = [way for way in remark.ways_wanted() if any(clause.has(f"way_{way}") for clause in wishes)]
    if ways == ["paper"] or (not ways and not begun and _has_paper_too(heard)):
        own = [heard.speaker] if heard.speaker and remark.has("myself") else []
        names = () if for_all else (*remark.names, *own)
        return (Command("change_hands", {"hands": "paper", "names": BETWEEN_NAMES.join(names)}),)
    if len(ways) == 1 and (ways[0] != hands or not begun) and (remark.has("of_cards") or remark.has("switching")):
        return (Command("change_hands", {"hands": ways[0]}),)
    return None


def _has_paper_too(heard: Utterance) -> bool:
    """ "So does Ben", after somebody has taken real cards."""
    remark = heard.remark
    brief = bool(remark.names) or len(remark.clauses) == 1
    return bool(heard.session.dialogue.status().paper) and heard.let_go and remark.has("as_well") and brief
