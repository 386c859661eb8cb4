"""The table has the last word: overruling the host, and putting right what it misheard."""

import re
from collections.abc import Iterator

from game import Move, Refusal
from game.pollyanna import Answer, Orphanage, Trouble, latest_declaration
from game.pollyanna import moves as m
from language import pollyanna as speech
from table.games.pollyanna.answers import Answers
from table.games.pollyanna.context import PollyannaContext, Said
from table.session.requests import YES_NO, Question, Request

ACCEPTED = (m.MakeTrouble, m.YesBut, m.SendAway)


class Rulings:
    def __init__(self, context: PollyannaContext, answers: Answers) -> None:
        self.context = context
        self.answers = answers

    @property
    def counted(self) -> bool | None:
        """How the host's newest judgement went, if it can still be overruled."""
        context = self.context
        if context.refused:
            return False
        if isinstance(context.last_move, ACCEPTED):
            return True
        answer = latest_declaration(context.state)
        if answer is None or context.state.answered is None:
            return None
        return True if answer.took_token else False if context.state.troubles[context.state.answered].token else None

    def overrule(self, request: Request, counts: bool | None = None) -> None:
        context, state, counted = self.context, self.context.state, self.counted
        if counted is None or counts == counted:
            context.say("nothing_judged" if counted is None else "judged_so_already")
        elif context.refused:
            context.say("overruled")
            context.make(*context.refused)
        elif isinstance(context.last_move, ACCEPTED):
            context.take_back("overrule")
            context.say("struck")
            context.prompt()
        else:
            trouble = state.troubles[state.answered or 0]
            stake = self.answers.stake_meant(trouble, trouble.answers[-1].text)
            context.say("overruled")
            context.make(m.Overrule(request.seat or state.pollyanna, not counted, stake))

    def explain(self) -> None:
        context, counted, answer = self.context, self.counted, latest_declaration(self.context.state)
        if counted is None or context.refused:
            context.say("nothing_to_explain" if counted is None else "not_allowed")
        elif counted or answer is None:
            context.say("counted")
        else:
            context.say("only_good" if answer.good else "only_bad" if answer.bad else "neither")

    def doubt(self, request: Request) -> None:
        """A bare "no" after a verdict may dispute it, or mean "nothing more". It changes nothing unconfirmed."""
        context, latest = self.context, self.context.latest
        fresh = (
            latest
            and isinstance(latest.move, m.Declare)
            and context.just_before(Said("", (), latest.said.seat, context.host.clock.story(request.start)))
        )
        if self.counted is not None and (context.refused or fresh):
            answers = {"yes": self.overrule, "no": lambda _: None}
            context.host.ask(Question(context.say("ask_overrule"), answers, YES_NO, silence=lambda: None, patience=1))

    def correct(self, said: Said) -> bool:
        """Whether the line was a correction of a note or a name."""
        context, state = self.context, self.context.state
        player = said.seat or state.turn or state.pollyanna
        if note := speech.new_note(said.words):
            self.rewrite_note(player, speech.written(note))
            return True
        for wrong, right in speech.corrections(said.words):
            if said.words[0].key == "change" and not state.troubles and any(wrong in s.name for s in state.stakes):
                return False  # That is her one change.
            if move := next(mendings(state, player, wrong, right), None):
                context.make(move)
                return True
        return False

    def rewrite_note(self, player: str, note: str) -> None:
        state = self.context.state
        newest = next((s.move for s in reversed(self.context.referee.history.steps) if hasattr(s.move, "note")), None)
        if newest is None:
            self.context.refuse(Refusal("no_such_trouble"))
        elif isinstance(newest, m.CorrectNote):
            self.context.make(m.CorrectNote(player, newest.trouble, newest.answer, note))
        elif isinstance(newest, m.MakeTrouble):
            self.context.make(m.CorrectNote(player, state.troubles[-1].id, None, note))
        else:
            trouble = state.troubles[getattr(newest, "trouble", state.answered or 0)]
            self.context.make(
                m.CorrectNote(player, trouble.id, len(trouble.answers) - 1 if trouble.answers else None, note)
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
