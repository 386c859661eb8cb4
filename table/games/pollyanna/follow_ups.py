"""What words come to while a follow-up question is open. No steps means that they do not answer it."""

from collections.abc import Callable
from dataclasses import replace

from language import pollyanna as speech
from table.games.pollyanna.afterthoughts import trouble_meant
from table.games.pollyanna.awaited import Moment
from table.games.pollyanna.steps import PASSED_OVER, Steps, anew, with_more
from table.session.permissions import same_speaker
from table.session.question import Question, resolve
from table.session.requests import Request

CLOSE = Request("close_question")


def answer_to(question: Question, moment: Moment) -> Steps:
    step = READERS[question.kind](question, question.about or moment.said, moment)
    return (CLOSE, step) if step else ()


def passed_over(question: Question) -> Steps:
    """Play moves on, so the host goes by its best guess, if it has one."""
    return tuple(filter(None, (CLOSE, resolve(question, Request(PASSED_OVER)))))


def _where(question: Question, about: Request, moment: Moment) -> Request | None:
    if not moment.could_be(*moment.state.on_turn):
        return None
    if place := speech.only_place(moment.reader, moment.state, moment.words):
        return anew(about, "trouble", place=place)
    if speech.says_again(moment.reader, moment.reader.words(about.text), moment.words):
        return anew(moment.said, "trouble")
    return None if speech.stands_alone(moment.words) else with_more(about, moment.said, "trouble")


def _which_trouble(question: Question, about: Request, moment: Moment) -> Request | None:
    reader, state = moment.reader, moment.state
    if not moment.could_be(*state.pollyannas):
        return None
    short = speech.is_short_answer(moment.words)
    if not (short or speech.says_again(reader, reader.words(about.text), moment.words)):
        return None
    among = [state.troubles[int(id)] for id in about.slots["among"].split()]
    meant = speech.find_trouble(reader, state, moment.words, among).ranked[0]
    return anew(about if short else moment.said, about.intent, trouble=str(meant.id))


def _price(question: Question, about: Request, moment: Moment) -> Request | None:
    if speech.agrees_to_pay(moment.words):
        return resolve(question, anew(moment.said, "yes"))
    if same_speaker(about.origin, moment.said.origin) and not speech.stands_alone(moment.words):
        return with_more(about, moment.said, "declare", **about.slots)
    meant = trouble_meant(moment)
    return anew(about, "declare", trouble=meant) if meant else None


def _which_goblin(question: Question, about: Request, moment: Moment) -> Request | None:
    named = speech.players_in(moment.state, moment.words) if speech.is_short_answer(moment.words) else []
    return anew(about, "send_away", goblin=named[0]) if named else None


def _how(question: Question, about: Request, moment: Moment) -> Request | None:
    return anew(moment.said, "send_away", **about.slots) if moment.could_be(*moment.state.pollyannas) else None


def _counter(question: Question, about: Request, moment: Moment) -> Request | None:
    state, words = moment.state, moment.words
    hers = speech.is_glad(words) or speech.is_addition(words) or speech.is_sending(state, words)
    if moment.speaker == state.turn or (moment.speaker is None and (speech.is_yes_but(words) or not hers)):
        meant = speech.is_yes_but(words) or moment.from_a_seat or "willing" in about.slots
        return anew(moment.said, "counter") if meant else anew(moment.said, "check", meant="counter")
    return None if moment.could_be(*state.pollyannas) else Request("await_counter")


def _change(question: Question, about: Request, moment: Moment) -> Request | None:
    return anew(moment.said, "change", stake=speech.read_change(moment.reader, moment.state, moment.words)[0].name)


def _path(question: Question, about: Request, moment: Moment) -> Request | None:
    return replace(about.taken_as("change"), answer=moment.said) if speech.only_path(moment.words) else None


READERS: dict[str, Callable[[Question, Request, Moment], Request | None]] = {
    "where": _where,
    "which_trouble": _which_trouble,
    "ruling": lambda question, about, moment: None,
    "price": _price,
    "which_goblin": _which_goblin,
    "how": _how,
    "counter": _counter,
    "change": _change,
    "path": _path,
}
