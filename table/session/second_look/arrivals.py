"""A latecomer, who arrives or is brought in with any words but the documented ones."""

from language.acts import BETWEEN_NAMES, Command, Meaning, read_names
from table.session.permissions import is_a_stranger
from table.session.requests import ASIDE, WORDS
from table.session.second_look.utterance import Pieces, Utterance, is_plain

A_BARE_NAME = 2
UNSURE = 0.5


def latecomer(heard: Utterance) -> Pieces | None:
    remark, question, text = heard.remark, heard.host.question, heard.said.text
    if question and question.about and question.about.intent == "join":
        return _name_given(heard) if "names" not in question.about.slots else None
    if heard.plainly_told or not heard.intents <= {ASIDE, WORDS, "join"}:
        return None
    if "join" in heard.intents:
        named_and_asked_for = heard.slot("names") and remark.affirms("wants_in") and len(heard.pieces) == 1
        return (Command("join", {"names": heard.slot("names")}),) if named_and_asked_for else None
    newcomer = heard.speaker is None and remark.affirms("arriving")
    newcomer |= is_a_stranger(heard.said.origin) and remark.affirms("introducing") and bool(_new_names(heard))
    newcomer |= heard.let_go and remark.affirms("invited") and not remark.names
    if not (newcomer or (heard.let_go and remark.affirms("brought_in") and _new_names(heard))):
        return None
    alone = (clause.text for clause in remark.clauses if clause.text.isalpha() and not clause.has("filler"))
    called = [name for word in alone for name in read_names(word.title())] if remark.has("invited") else []
    names = called or _new_names(heard).splitlines()  # "Daddy's home. Come and play, Tom" is not two people.
    return (Meaning("join", "join", text, UNSURE, False, {"names": names[0]} if len(names) == 1 else {}),)


def _name_given(heard: Utterance) -> Pieces | None:
    """The host has asked whether somebody is joining, or who. A "Jess" is easily taken for a yes."""
    bare = len(heard.said.text.split()) <= A_BARE_NAME and not any(map(is_plain, heard.pieces))
    if (bare or heard.remark.affirms("introducing")) and (names := _new_names(heard)):
        heard.host.close_passing()
        return (Command("join", {"names": names}),)
    return None


def _new_names(heard: Utterance) -> str:
    seated = {name.casefold() for name in heard.host.players}
    names = dict.fromkeys(name for name in read_names(heard.said.text) if name.casefold() not in seated)
    return BETWEEN_NAMES.join(names)
