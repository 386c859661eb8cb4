"""Asking to be taught, or for the rules, before play has begun."""

from language.acts import Command
from language.acts.sentences import sentences
from language.remarks import Remark
from table.session.requests import ASIDE, WORDS
from table.session.second_look.utterance import Pieces, Utterance

UNANSWERED = {ASIDE, "explain", "help", "rules", "teach"}


def before_play(heard: Utterance) -> Pieces | None:
    """In set-up, an answer in the same breath comes first: `Noticing` has kept the wish for a lesson."""
    session, remark = heard.session, heard.remark
    if session.lesson or session.over or session.sentences() or (WORDS in heard.intents and heard.plainly_told):
        return None
    if remark.affirms("the_rules") and (game := heard.slot("game")):
        chooses = not all(Remark(sentence).asks for sentence in sentences(heard.said.text))
        return Command("rules", {"game": game}), Command("game", {"game": game}) if chooses else Command("ask_again")
    if not (session.dialogue.referee or heard.intents <= UNANSWERED):
        return None
    if remark.affirms("teach_us"):
        return (Command("teach"),) if "teach" not in heard.intents or session.dialogue.referee else None
    if remark.affirms("the_rules") and heard.host.options.game:
        return Command("rules"), Command("ask_again")
    return None
