"""The goblins' turn: where a trouble is, and whether it keeps the no-harm rule."""

from dataclasses import replace

from game.pollyanna import moves as m
from language import pollyanna as speech
from table.games.pollyanna import wording
from table.games.pollyanna.context import PollyannaContext, Said
from table.session.requests import Option, Request, option

MOST_NAMED = 3


class Troubles:
    def __init__(self, context: PollyannaContext) -> None:
        self.context = context
        self._misplaced: Said | None = None
        """A trouble that needs only a different place."""

    def ask(self) -> None:
        context, state = self.context, self.context.state
        self._misplaced = None
        if not state.fresh_troubles:
            context.say("ask_first_trouble", player=state.turn, places=self.where_now())
            return
        others = [place for place in state.open_places if place.name != state.fresh_troubles[-1].place]
        places = wording.the_places(others) if len(others) <= MOST_NAMED else wording.several("inward")[0]
        context.say("ask_trouble" if others else "ask_worse", player=state.turn, places=places)

    def where_now(self) -> str:
        state = self.context.state
        anywhere = len(state.open_places) == len(state.places) > 2
        return wording.several("anywhere")[0] if anywhere else wording.wherever(state.open_places)

    def hear(self, said: Said) -> None:
        context = self.context
        found = speech.find_place(context.reader, context.state, said.words)
        if found.sure:
            self.make(said, found.place)
        else:
            self._ask_where(said, found.place)

    def make(self, said: Said, place: str) -> None:
        context, state = self.context, self.context.state
        allowed = m.MakeTrouble(said.seat or state.turn or "", place, said.text, speech.note(said.words))
        victim, safe = (
            speech.harmed(context.reader, state, said.words),
            speech.meddled(context.reader, state, said.words),
        )
        harms = f"the {victim}" if state.stake(victim) else victim
        made = context.make(replace(allowed, harms=harms, meddles=safe.name if safe else ""), said, allowed)
        self._misplaced = None if made or state.place(place) in state.open_places else said

    def _ask_where(self, said: Said, likeliest: str) -> None:
        context, state = self.context, self.context.state
        places = state.open_places

        def by_number(request: Request) -> None:
            index = int(request.slots["number"]) - 1
            self.make(said, places[index].name) if 0 <= index < len(places) else self._ask_where(said, likeliest)

        def by_words(answer: Said) -> bool:
            if answer.seat not in (None, state.turn):
                return False
            if place := speech.only_place(context.reader, state, answer.words):
                self.make(said, place)
            elif speech.says_again(context.reader, said.words, answer.words):
                self.hear(answer)
            elif not speech.stands_alone(answer.words):
                self.hear(context.join(said, answer))
            else:
                return False
            return True

        options: list[Option] = [option(p.name.capitalize(), "number", number=str(n)) for n, p in enumerate(places, 1)]
        text = context.say("where", player=state.turn, places=wording.the_places(places))
        answers = {"number": by_number, "neither": lambda _: self.ask(), "no": lambda _: self.ask()}
        context.ask(text, state.turn or "", tuple(options), answers, by_words, lambda: self.make(said, likeliest))

    def afterthought(self, said: Said) -> bool:
        """Another place for the last trouble, or the rest of its sentence."""
        context, state = self.context, self.context.state
        place = speech.only_place(context.reader, state, said.words)
        if place and self._misplaced and speech.has_second_thoughts(said.words):
            self.make(self._misplaced, place)
            return True
        latest, recent = context.latest, context.just_before(said)
        if latest is None or not isinstance(latest.move, m.MakeTrouble):
            return False
        if place:
            guessed = not speech.places_in(context.reader, state, latest.said.words)
            if not (
                speech.has_second_thoughts(said.words)
                or (recent and guessed and not state.waiting)
                or (recent and guessed and said.text[0].islower())
            ):
                return False
            context.take_back()
            self.make(latest.said, place)
            return True
        another_waits = bool(state.waiting) and said.seat is None
        if not recent or not speech.is_rest_of_trouble(
            context.reader, state, latest.said.text, said.text, another_waits
        ):
            return False
        context.take_back()
        self.hear(context.join(latest.said, said))
        return True
