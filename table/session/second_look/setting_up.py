"""Answers to the questions of set-up, and questions about them."""

from collections.abc import Callable

from language.acts import BETWEEN_NAMES, Command, read_names
from language.remarks import Remark, sentences
from table.output.lines import has_line
from table.session.requests import ASIDE, WORDS
from table.session.second_look.utterance import NAMING, Pieces, Utterance, intent, is_plain, reply

BY_THE_WAY = {"teach", "children", "say_more"}
MOST_IN_A_PLACING = 3
DOUBT = {"doubt": "yes"}


def answer_amid_chatter(heard: Utterance, read: Callable[[str], Pieces]) -> Pieces:
    """An answer is often followed by a word to somebody else. Outside a game a wrong one costs little."""
    question, parts = heard.host.question, list(sentences(heard.said.text))
    nameless = heard.asked in NAMING and heard.intents <= {WORDS} and not heard.introduces
    if not (question and parts and (nameless or heard.intents <= {ASIDE, *BY_THE_WAY})):
        return heard.pieces
    first, *others = map(str.strip, parts[0].split(","))
    opening = () if heard.asked in ("names", "hands") else (first, *others[: len(first.split()) == 1])
    for part in dict.fromkeys((*parts, *opening)):
        if part == heard.said.text or part.endswith("?"):
            continue
        for piece in read(part):
            if is_plain(piece) and intent(piece) in question.intents and (intent(piece) != WORDS or read_names(part)):
                besides = [one for one in heard.pieces if intent(one) in BY_THE_WAY]
                return (piece,) if heard.remark.has("new") else (*besides, piece)
    return heard.pieces


def choice_of_hands(heard: Utterance) -> Pieces | None:
    """To ask about a way, or to refuse it, is not to choose it."""
    if heard.asked != "hands":
        return None
    remark, read = heard.remark, heard.slot("hands")
    wanted, asked = remark.ways_wanted(), remark.ways_asked_about()
    if not (wanted or asked or remark.ways_refused()) and remark.has("indifferent"):
        return (Command("hands", {"hands": "open"}),)
    if not wanted and (asked or (remark.enquires and (read or remark.has("choices")))):
        return reply(f"about_{asked[0]}" if len(asked) == 1 else "about_hands")
    if not wanted and remark.affirms("blind"):
        return reply("about_hands_unseen")
    if len(wanted) == 1 and (read or heard.let_go):
        way = wanted[0]
    elif read in remark.ways_refused() or (heard.let_go and remark.ways_refused()):
        return reply("other_ways")
    elif not (way := read):
        return None
    phrase = all(isinstance(piece, Command) and is_plain(piece) for piece in heard.pieces)
    plain = way == read and (wanted == (way,) or (not wanted and phrase)) and not remark.asks
    return (Command("hands", {"hands": way, **({} if plain else DOUBT)}),)


def phones(heard: Utterance) -> Pieces | None:
    """Only a plain yes opens the network."""
    if heard.asked != "phones" or "yes" not in heard.intents:
        return None
    hedged = "private" in heard.remark.ways_refused() or heard.remark.enquires
    return (Command("yes", DOUBT if hedged or not all(map(is_plain, heard.pieces)) else {}),)


def seating(heard: Utterance) -> Pieces | None:
    remark = heard.remark
    if heard.asked != "names_check" or len(set(remark.names)) > MOST_IN_A_PLACING:
        return None
    order = remark.reseated(remark.players, heard.speaker)
    return (Command("names_in_order", {"names": BETWEEN_NAMES.join(order)}),) if order else None


def question(heard: Utterance) -> Pieces | None:
    remark, about = heard.remark, f"about_{heard.asked}"
    if heard.intents <= {"game", "yes", "no"} and _only_enquires(heard) and has_line(about):
        return reply(about)
    if not heard.intents <= {ASIDE, "explain", "help"}:
        return None
    on_topic = heard.asks_about_the_question or remark.has("choices") or remark.has("of_set_up")
    if remark.asks and on_topic and has_line(about):
        return reply(about)
    if remark.has("lost"):
        return (Command("rules"),)
    return reply("noted_new") if remark.has("new") else None


def _only_enquires(heard: Utterance) -> bool:
    """ "Is the goblin one scary?" chooses nothing, but "Pollyanna. Is it long?" does."""
    return all(Remark(sentence).enquires for sentence in sentences(heard.said.text))
