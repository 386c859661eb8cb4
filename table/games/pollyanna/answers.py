"""Pollyanna's answers to trouble: "yes, but", and declarations free or paid."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from game import Refusal
from game.pollyanna import Phase, Trouble
from game.pollyanna import moves as m
from language import pollyanna as speech
from table.games.pollyanna.context import PollyannaContext, Said
from table.output.lines import counted, words
from table.session.requests import YES_NO, Request, option

MOST_CHOICES = 3
Answering = Callable[[Said, Trouble], object]


class Answers:
    def __init__(self, context: PollyannaContext) -> None:
        self.context = context

    def ask(self) -> None:
        context, state = self.context, self.context.state
        standing = [trouble for trouble in state.troubles if trouble.token]
        free = counted(state.free_declarations, "free declaration")
        if any(state.is_free(trouble) for trouble in standing):
            key = "ask_more" if state.has_declared else "ask_gladness"
            context.say(key, player=state.pollyanna, free=free.capitalize() if state.has_declared else free)
        else:
            context.say(
                "ask_paid" if standing and state.tokens(state.pollyanna) else "ask_finish", player=state.pollyanna
            )

    def soften(self, said: Said, trouble: Trouble | None = None) -> None:
        context, state = self.context, self.context.state
        if not state.fresh_troubles:
            context.refuse(Refusal("old_trouble" if state.troubles else "no_such_trouble"))
        elif trouble is None:
            # Said while the goblins are still at it, it answers the newest trouble unless it names another.
            at_once = state.phase is Phase.TROUBLE or state.has_declared or not state.tokens(state.pollyanna)
            self._about(said, state.fresh_troubles, self.soften, ask=not at_once)
        else:
            allowed = m.YesBut(said.seat or state.pollyanna, trouble.id, said.text, speech.note(said.words))
            context.make(replace(allowed, cancels=speech.cancels(context.reader, trouble, said.words)), said, allowed)

    def declare(self, said: Said, trouble: Trouble | None = None, paid: bool = False) -> None:
        context, state = self.context, self.context.state
        if trouble is None:
            self._about(said, state.troubles, self.declare)
            return
        verdict = speech.judge(context.reader, state, trouble, said.words, glad=paid)
        stake = self.stake_meant(trouble, said.text)
        note = speech.glad_note(said.words)
        move = m.Declare(
            said.seat or state.pollyanna, trouble.id, said.text, note, verdict.good, verdict.bad, stake, paid
        )
        ruling = context.referee.rules.apply(state, move)
        if isinstance(ruling, Refusal) and ruling.reason == "costs_a_token":
            self._price(said, trouble)
        else:
            context.make(move, said)

    def stake_meant(self, trouble: Trouble, text: str) -> str:
        """Of several stakes at one place, the one that she or the goblin spoke of."""
        reader, in_danger = self.context.reader, self.context.state.in_danger(trouble.place)
        named = (stake for line in (text, trouble.text) for stake in reader.stakes_in(in_danger, reader.words(line)))
        return next((stake.name for stake in named), "")

    def would_win(self, said: Said) -> bool:
        verdict = self.verdict(said)
        return verdict.good and verdict.bad

    def verdict(self, said: Said) -> speech.Verdict:
        context, state = self.context, self.context.state
        if not state.troubles:
            return speech.Verdict()
        trouble = speech.find_trouble(context.reader, state, said.words, state.troubles).ranked[0]
        return speech.judge(context.reader, state, trouble, said.words)

    def _price(self, said: Said, trouble: Trouble) -> None:
        context, state = self.context, self.context.state

        def pay(request: Request) -> None:
            if request.seat in (None, state.pollyanna):
                self.declare(said, trouble, paid=True)
            else:
                self._price(said, trouble)

        def by_words(answer: Said) -> bool:
            if speech.agrees_to_pay(answer.words):
                pay(Request("yes", {}, answer.seat, answer.start))
            elif answer.seat == said.seat and not speech.stands_alone(answer.words):
                self.declare(context.join(said, answer), trouble)
            else:
                return self._retarget(said, answer, self.declare)
            return True

        adding = speech.is_addition(said.words) or state.free_declarations or state.answered == trouble.id
        goblin, tokens = state.player(trouble.goblin), state.tokens(state.pollyanna)
        text = context.say("price" if adding else "price_no_free", goblin=goblin, tokens=tokens)
        answers = {
            "yes": pay,
            "no": lambda _: context.say("unpaid"),
            "other_trouble": lambda _: self._ask_which(said, self._others(said, trouble), self.declare),
        }
        context.ask(text, state.pollyanna, YES_NO, answers, by_words)

    def _about(self, said: Said, among: Sequence[Trouble], then: Answering, ask: bool = True) -> None:
        found = speech.find_trouble(self.context.reader, self.context.state, said.words, among)
        if found.sure or not ask:
            then(said, found.ranked[0])
        else:
            likely = [trouble for trouble in found.ranked if trouble.token or trouble is found.ranked[0]]
            self._ask_which(said, likely, then)

    def _ask_which(self, said: Said, ranked: Sequence[Trouble], then: Answering) -> None:
        context, choices = self.context, sorted(ranked[:MOST_CHOICES], key=lambda trouble: trouble.id)
        if len(choices) == 1:
            then(said, choices[0])
            return

        def by_number(request: Request) -> None:
            index = int(request.slots["number"]) - 1
            then(said, choices[index]) if 0 <= index < len(choices) else self._ask_which(said, ranked, then)

        def by_words(answer: Said) -> bool:
            if answer.seat not in (None, context.state.pollyanna):
                return False
            if speech.is_short_answer(answer.words):
                then(said, speech.find_trouble(context.reader, context.state, answer.words, ranked).ranked[0])
            elif speech.says_again(context.reader, said.words, answer.words):
                self._about(answer, ranked, then, ask=False)
            else:
                return False
            return True

        labels = [words("pollyanna.choice", number=n, note=trouble.note) for n, trouble in enumerate(choices, 1)]
        options = tuple(option(label, "number", number=str(n)) for n, label in enumerate(labels, 1))
        answers = {"number": by_number, "neither": lambda _: context.say("dropped")}
        text = context.say("which", choices=". ".join(labels))
        context.ask(text, context.state.pollyanna, options, answers, by_words, lambda: then(said, ranked[0]))

    def _others(self, said: Said, wrong: Trouble) -> Sequence[Trouble]:
        state = self.context.state
        among = state.fresh_troubles if speech.is_yes_but(said.words) else state.troubles
        others = [trouble for trouble in among if trouble.id != wrong.id]
        others = [trouble for trouble in others if trouble.token] or others or [wrong]
        return speech.find_trouble(self.context.reader, state, said.words, others).ranked

    def _retarget(self, said: Said, answer: Said, then: Answering, before: Callable[[], object] = lambda: None) -> bool:
        """ "No, I meant the flour"."""
        context = self.context
        if not (speech.has_second_thoughts(answer.words) and speech.is_short_answer(answer.words)):
            return False
        meant = speech.trouble_named(context.reader, context.state, answer.words)
        if meant:
            before()
            then(said, context.state.troubles[meant.id])
        return meant is not None

    def other_trouble(self, request: Request) -> None:
        context, latest = self.context, self.context.latest
        if latest is None or not isinstance(latest.move, m.Declare | m.YesBut):
            context.refuse(Refusal("nothing_judged"))
            return
        context.take_back()
        then: Answering = self.declare if isinstance(latest.move, m.Declare) else self.soften
        self._ask_which(latest.said, self._others(latest.said, context.state.troubles[latest.move.trouble]), then)

    def afterthought(self, said: Said) -> bool:
        """The rest of her sentence, or the trouble that she really meant."""
        context, latest = self.context, self.context.latest
        if latest is None or not isinstance(move := latest.move, m.Declare | m.YesBut):
            return False

        def again(whole: Said, trouble: Trouble) -> None:
            self.declare(whole, trouble, move.paid) if isinstance(move, m.Declare) else self.soften(whole, trouble)

        if self._retarget(latest.said, said, again, context.take_back):
            return True
        afresh = speech.is_glad(said.words) or speech.is_yes_but(said.words)
        if afresh or len(said.words) < 2 or not context.just_before(said):
            return False
        if isinstance(move, m.Declare):
            # Once she has been told what a declaration lacks, supplying it is an addition, and has its price.
            if not context.state.troubles[move.trouble].answers[-1].took_token or not speech.goes_on(said.words):
                return False
        elif speech.stands_alone(said.words) or (context.state.waiting and speech.sounds_like_worsening(said.words)):
            return False
        context.take_back()
        again(context.join(latest.said, said), context.state.troubles[move.trouble])
        return True
