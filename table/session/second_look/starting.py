"""Who tells first, from those who put themselves forward or simply begin."""

from language.acts import Command, Story
from language.remarks import NAME
from table.session.requests import ASIDE
from table.session.second_look.utterance import Pieces, Utterance


def who_starts(heard: Utterance) -> Pieces | None:
    remark, named = heard.remark, heard.slot("player")
    if heard.asked != "first":
        return None
    if heard.speaker and remark.has("story_opening"):
        return Command("player", {"player": heard.speaker}), Story(heard.said.text)
    last_word = next(
        (clause for clause in reversed(remark.clauses) if clause.names or clause.has("volunteering")), None
    )
    if remark.affirms("volunteering") and not (named and last_word and last_word.names):
        volunteer = heard.speaker or next(iter(remark.names), None)
        return (Command("player", {"player": volunteer}) if volunteer else Command("who_is_meant"),)
    if not named and (proposed := _proposed(heard)):
        return (Command("player", {"player": proposed}),)
    if named or not heard.intents <= {ASIDE, "repeat", "help", "explain", "anyone"}:
        return None
    if remark.has("by_age"):
        young = [name for name in heard.host.players if heard.host.needs.has(name, "young")]
        known = len(young) == 1 and not remark.has("eldest")
        return (Command("player", {"player": young[0]}) if known else Command("who_is_meant"),)
    if remark.affirms("kin") and not remark.asks and not heard.plainly_idle:
        return (Command("who_is_meant"),)
    puzzled = heard.asks_about_the_question or (remark.asks and remark.has("puzzled_by_the_card"))
    return (Command("explain_first"),) if puzzled else None


def another_starter(heard: Utterance) -> Pieces | None:
    """Until a word has been told, the table can change its mind."""
    remark, dialogue = heard.remark, heard.session.dialogue
    steps = dialogue.referee.history.steps if dialogue.referee else ()
    if not steps or steps[-1].move.kind != "begin" or heard.session.lesson or remark.has("story_opening"):
        return None
    if (player := _proposed(heard)) and player != dialogue.status().turn:
        return (Command("start_with", {"player": player}),)
    return (Command("start_with"),) if not player and remark.has("wrong_starter") else None


def _proposed(heard: Utterance) -> str | None:
    remark = heard.remark
    if remark.affirms("going_first"):
        return remark.subject("going_first", heard.speaker)
    if meant := next((clause for clause in remark.clauses if clause.has("meant_another")), None):
        return heard.speaker if "me" in meant.text.split() else meant.names[0]
    return remark.names[0] if [clause.text for clause in remark.clauses] == ["no", NAME] else None
