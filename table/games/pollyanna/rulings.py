"""The table has the last word: overruling the host, and putting right what it misheard."""

import re
from collections.abc import Iterator

from game import Move, Refusal
from game.pollyanna import Answer, Orphanage, Trouble, latest_declaration
from game.pollyanna import moves as m
from language import Command
from table.games.pollyanna.answers import stake_meant
from table.games.pollyanna.context import PollyannaContext
from table.session.question import DROP, Question
from table.session.requests import SILENCE, YES_NO, Request

ACCEPTED = (m.MakeTrouble, m.YesBut, m.SendAway)


def _stopped(context: PollyannaContext) -> Move | None:
    return context.awaited.refused.allowed if context.awaited.refused else None


def counted(context: PollyannaContext) -> bool | None:
    """How the host's newest judgement went, if it can still be overruled."""
    state = context.state
    if _stopped(context):
        return False
    if isinstance(context.last_move, ACCEPTED):
        return True
    answer = latest_declaration(state)
    if answer is None or state.answered is None:
        return None
    return True if answer.took_token else False if state.troubles[state.answered].token else None


def overrule(context: PollyannaContext, request: Request, counts: bool | None = None) -> None:
    state, judged, refused = context.state, counted(context), context.awaited.refused
    if counts is None and context.host.announcer.has_replied and isinstance(context.last_move, m.Overrule):
        return  # "That counts, overruled" is one ruling.
    if judged is None or counts == judged:
        context.say("nothing_judged" if judged is None else "agreed_yes" if judged else "agreed_no")
    elif refused and refused.allowed:
        context.say("table_allows")
        context.make(refused.allowed, refused.said)
    elif isinstance(context.last_move, ACCEPTED):
        context.take_back("overrule")
        context.say("struck")
        context.prompt()
    else:
        trouble = state.troubles[state.answered or 0]
        stake = stake_meant(context, trouble, trouble.answers[-1].text)
        context.say("table_disallows" if judged else "table_allows")
        context.make(m.Overrule(request.player or state.pollyanna, not judged, stake))


def vote(context: PollyannaContext, request: Request) -> None:
    """The table counts its own hands, and says how it went."""
    if context.follow_up and context.follow_up.kind == "ruling":
        context.host.say("asking", text=context.follow_up.text)
        return
    answers = {"yes": Command("allow"), "no": Command("disallow")}
    context.host.ask(Question(context.say("ask_vote"), answers, YES_NO, kind="check", patience=4))


def explain(context: PollyannaContext) -> None:
    judged, answer = counted(context), latest_declaration(context.state)
    if judged is None or _stopped(context):
        context.say("nothing_to_explain" if judged is None else "not_allowed")
    elif judged or answer is None:
        context.say("counted")
    else:
        context.say("only_good" if answer.good else "only_bad" if answer.bad else "neither")


def doubt(context: PollyannaContext, request: Request) -> None:
    """A bare "no" after a verdict may dispute it, or mean "nothing more". It changes nothing unconfirmed."""
    latest = context.awaited.latest
    fresh = latest and isinstance(latest.move, m.Declare) and context.host.clock.story(request.start) <= latest.until
    if counted(context) is not None and (_stopped(context) or fresh):
        answers = {"yes": Command("overrule"), "no": DROP, SILENCE: DROP}
        context.host.ask(Question(context.say("check_overrule"), answers, YES_NO, patience=1))


def reopen(context: PollyannaContext, request: Request) -> None:
    context.take_back("undo")
    context.say("reopened", player=context.state.pollyanna)


def mend(context: PollyannaContext, request: Request) -> None:
    state = context.state
    player = request.player or state.turn or state.pollyanna
    context.make(next(mendings(state, player, request.slots["wrong"], request.slots["right"])))


def rewrite_note(context: PollyannaContext, said: Request) -> None:
    state = context.state
    player = said.player or state.turn or state.pollyanna
    newest = next((step.move for step in reversed(context.referee.history.steps) if hasattr(step.move, "note")), None)
    if newest is None:
        context.refuse(Refusal("no_such_trouble"))
    elif isinstance(newest, m.CorrectNote):
        context.make(m.CorrectNote(player, newest.trouble, newest.answer, said.text))
    elif isinstance(newest, m.MakeTrouble):
        context.make(m.CorrectNote(player, state.troubles[-1].id, None, said.text))
    else:
        trouble = state.troubles[getattr(newest, "trouble", state.answered or 0)]
        context.make(
            m.CorrectNote(player, trouble.id, len(trouble.answers) - 1 if trouble.answers else None, said.text)
        )


def mendings(state: Orphanage, player: str, wrong: str, right: str) -> Iterator[Move]:
    """Each card that holds the wrong words, mended: the newest notes first, then names."""
    pattern = re.compile(rf"\b{re.escape(wrong)}\b", re.IGNORECASE)

    def mended(text: str) -> str:
        return pattern.sub(lambda _: right, text)

    names = [card.name for card in state.stakes] + [card.name for card in state.places]
    yield from (m.Rename(player, name, mended(name)) for name in names if pattern.search(name))
    for trouble in sorted(state.troubles, key=lambda trouble: (trouble.id != state.answered, -trouble.id)):
        facts: list[tuple[int | None, Trouble | Answer]] = [(None, trouble), *enumerate(trouble.answers)]
        for index, fact in reversed(facts):
            if pattern.search(f"{fact.note} {fact.text}"):
                yield m.CorrectNote(player, trouble.id, index, mended(fact.note), mended(fact.text))
