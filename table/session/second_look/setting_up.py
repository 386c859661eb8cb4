"""Answers to the questions of set-up, and questions about them."""

from language.acts import BETWEEN_NAMES, Command
from language.acts.sentences import sentences
from language.remarks import Remark
from table.output.lines import has_line
from table.session.requests import ASIDE
from table.session.second_look.learning import UNANSWERED
from table.session.second_look.utterance import Pieces, Utterance, is_plain, reply

MOST_IN_A_PLACING = 3
DOUBT = {"doubt": "yes"}


def yes_or_no(heard: Utterance) -> Pieces | None:
    """One that is followed by talk, or that is put as a liking. Before a game a wrong one costs little."""
    remark, question = heard.remark, heard.host.question
    if not (heard.let_go and question and "yes" in question.answers) or remark.asks:
        return None
    opening = next((clause for clause in remark.clauses if not clause.has("filler")), None)
    if opening and opening.has("a_no"):
        return (Command("no"),)
    agrees = (opening and opening.has("a_yes")) or (remark.affirms("approving") and not remark.has("denial"))
    return (Command("yes", DOUBT if heard.asked == "phones" else {}),) if agrees else None


def choice_of_hands(heard: Utterance) -> Pieces | None:
    """To ask about a way, or to refuse it, is not to choose it."""
    if heard.asked != "hands":
        return None
    remark, read = heard.remark, heard.slot("hands")
    wanted, asked = remark.ways_wanted(), remark.ways_asked_about()
    if not (wanted or asked or remark.ways_refused()) and remark.has("indifferent"):
        return (Command("hands", {"hands": "open"}),)
    if not wanted and (remark.affirms("no_hands") or (remark.asks and remark.has("hands_free"))):
        return reply("about_hands_free")
    if not wanted and (asked or (remark.enquires and (read or remark.has("choices")))):
        return reply(f"about_{asked[0]}" if len(asked) == 1 else "about_hands")
    if not wanted and remark.affirms("blind"):
        return reply("about_hands_unseen")
    if len(wanted) == 1 and (read or heard.intents <= UNANSWERED):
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
    if remark.asks and remark.has("size_of_game"):
        return reply("about_size")
    on_topic = heard.asks_about_the_question or remark.has("choices") or remark.has("of_set_up")
    if remark.asks and on_topic and has_line(about):
        return reply(about)
    if remark.has("lost"):
        return (Command("rules"),)
    return reply("noted_new") if remark.has("new") else None


def _only_enquires(heard: Utterance) -> bool:
    """ "Is the goblin one scary?" chooses nothing, but "Pollyanna. Is it long?" does."""
    return all(Remark(sentence).enquires for sentence in sentences(heard.said.text))
