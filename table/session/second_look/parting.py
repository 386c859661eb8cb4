"""The end of the evening: a title for the book, hearing it again, another game, or goodnight."""

from language.acts import Command, Meaning
from language.remarks import Remark, title_in
from table.session.requests import ASIDE
from table.session.second_look.utterance import Pieces, Utterance

PARTING = {ASIDE, "no", "quit", "leave", "pause", "done", "time_limit", "sit_out", "quiet"}
"""What the reader may take a goodnight for."""
UNSURE = 0.5


def goodnight(heard: Utterance) -> Pieces | None:
    remark, over = heard.remark, heard.session.over
    if not heard.intents <= PARTING:
        return None
    if not over:
        bedtime = heard.let_go and remark.affirms("bedtime") and not (remark.names or remark.affirms("one_more"))
        return (Command("quit"),) if bedtime else None
    if any(clause.affirms("one_more") and not clause.has("goodnight") for clause in remark.clauses):
        return None
    if remark.has("goodnight"):
        return (Command("goodnight"),)
    return (Command("no_other"),) if remark.has("enough") else None


def the_book(heard: Utterance) -> Pieces | None:
    """The host has just offered to name it and to read it. Either may come with the other, or with a goodnight."""
    remark, text = heard.remark, heard.said.text
    if not heard.session.over:
        return None
    title, plainly = title_in(text, remark.players)
    if title and not plainly and heard.intents <= {ASIDE, "title"}:
        return (Meaning("title", "title", text, UNSURE, False, {"names": title}),)
    if not title and remark.affirms("another_title"):
        return (Command("ask_title"),)
    wanted = [Command("title", {"text": title})] if plainly else []
    if remark.affirms("the_cards_played") and "the_line" in heard.session.dialogue.handlers:
        wanted.append(Command("the_line"))
    elif remark.affirms("the_story"):
        wanted.append(Command("read_story"))
    if not wanted:
        return None
    heard.host.close_passing()
    leaving = Remark(text.replace(title, "")).has("goodnight") and not remark.has("the_story")
    return (*wanted, Command("goodnight")) if leaving else wanted


def cheer(heard: Utterance) -> Pieces | None:
    """A cheer at the result is no wish for another game."""
    asked_for = any(map(heard.remark.has, ("a_yes", "approving", "one_more", "wanting")))
    cheers = heard.session.over and "yes" in heard.intents and heard.remark.has("cheering")
    return () if cheers and not asked_for else None
