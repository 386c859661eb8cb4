"""Who tells first, from those who put themselves forward or simply begin."""

from language.acts import Command, Story
from table.session.requests import ASIDE
from table.session.second_look.utterance import Pieces, Utterance


def who_starts(heard: Utterance) -> Pieces | None:
    remark, named = heard.remark, heard.slot("player")
    if heard.asked != "first":
        return None
    if heard.speaker and remark.has("story_opening"):
        return Command("player", {"player": heard.speaker}), Story(heard.said.text)
    if remark.affirms("volunteering") and not (named and remark.names):
        volunteer = heard.speaker or next(iter(remark.names), None)
        return (Command("player", {"player": volunteer}) if volunteer else Command("who_is_meant"),)
    if named or not heard.intents <= {ASIDE, "repeat", "help", "explain", "anyone"}:
        return None
    if remark.has("by_age"):
        young = [name for name in heard.host.players if heard.host.needs.has(name, "young")]
        known = len(young) == 1 and not remark.has("eldest")
        return (Command("player", {"player": young[0]}) if known else Command("who_is_meant"),)
    puzzled = heard.asks_about_the_question or (remark.asks and remark.has("puzzled_by_the_card"))
    return (Command("explain_first"),) if puzzled else None
