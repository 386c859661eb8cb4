"""What is said in any game: asking what somebody said, being lost, and having an idea."""

from dataclasses import replace

from language.acts import Command, Meaning
from table.session.requests import ASIDE
from table.session.second_look.utterance import Pieces, Utterance, intent


def what_was_said(heard: Utterance) -> Pieces | None:
    remark = heard.remark
    if remark.has("what_they_said") and not (heard.plainly_told and not remark.asks):
        return (Command("said_by", {"player": remark.names[-1]} if remark.names else {}),)
    if heard.intents == {"repeat"} and not remark.has("to_the_host") and not heard.host.question:
        return (Command("said_by", {"or": "repeat"}),)
    return None


def has_an_idea(heard: Utterance) -> Pieces | None:
    """Whoever has one needs none from the host."""
    if "idea" not in heard.intents or not heard.remark.has("has_an_idea") or heard.remark.asks:
        return None
    aside = Meaning(ASIDE, ASIDE, heard.said.text, 1.0)
    return [aside if intent(piece) == "idea" else piece for piece in heard.pieces]


def by_the_game(heard: Utterance) -> Pieces | None:
    reading = next((piece for piece in heard.pieces if isinstance(piece, Meaning)), None)
    return heard.session.dialogue.second_look(replace(heard.said, reading=reading), heard.pieces)


def puzzled(heard: Utterance) -> Pieces | None:
    session, remark, text = heard.session, heard.remark, heard.said.text
    if not heard.intents <= {ASIDE, "help"}:
        return None
    if remark.has("new") and not (heard.plainly_idle or session.lesson or session.sentences()):
        return (Meaning("teach", "teach", text, 1.0),)
    if heard.let_go and remark.has("lost"):
        return (Command("rules"),)
    return (Meaning("explain", "explain_question", text, 1.0),) if heard.asks_about_the_question else None
