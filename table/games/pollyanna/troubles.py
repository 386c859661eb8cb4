"""The goblins' turn: where a trouble is, and whether it keeps the no-harm rule."""

from dataclasses import replace

from game.pollyanna import moves as m
from language import Command
from language import pollyanna as speech
from table.games.pollyanna import wording
from table.games.pollyanna.awaited import Draft
from table.games.pollyanna.context import PollyannaContext
from table.games.pollyanna.steps import PASSED_OVER
from table.output.lines import words
from table.session.question import numbered
from table.session.requests import Request, answer_button

MOST_NAMED = 3


def ask(context: PollyannaContext) -> None:
    state = context.state
    if not state.fresh_troubles:
        context.say("ask_first_trouble", player=state.turn, places=wording.where_trouble_can_go(state))
        return
    others = [place for place in state.open_places if place.name != state.fresh_troubles[-1].place]
    places = wording.the_places(others) if len(others) <= MOST_NAMED else words("pollyanna.inward")
    context.say("ask_trouble" if others else "ask_worse", player=state.turn, places=places)


def make(context: PollyannaContext, said: Request) -> None:
    reader, state, told = context.reader, context.state, context.words(said)
    place = said.slots.get("place")
    if place is None:
        found = speech.find_place(reader, state, told)
        if not found.sure:
            _ask_where(context, said, found.place)
            return
        place = found.place
    allowed = m.MakeTrouble(said.player or state.turn or "", place, said.text, speech.note(told))
    victim, safe = speech.harmed(reader, state, told), speech.meddled(reader, state, told)
    harms = wording.the(victim) if state.stake(victim) else victim
    context.make(replace(allowed, harms=harms, meddles=safe.name if safe else ""), said, allowed)


def pass_over(context: PollyannaContext, request: Request) -> None:
    context.await_(draft=Draft(), held=None)
    context.make(m.Pass(context.state.turn or ""))


def _ask_where(context: PollyannaContext, said: Request, likeliest: str) -> None:
    state, places = context.state, context.state.open_places
    answers = numbered([Command("trouble", {"place": place.name}) for place in places])
    answers |= dict.fromkeys(("neither", "no"), Command("prompt"))
    answers[PASSED_OVER] = Command("trouble", {"place": likeliest})
    buttons = [answer_button(place.name.capitalize(), "number", number=str(n)) for n, place in enumerate(places, 1)]
    text = context.say("where", player=state.turn, places=wording.the_places(places))
    context.ask("where", text, said, answers, buttons, state.turn)
