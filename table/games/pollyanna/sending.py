"""The last round: sending a goblin away for good, and his chance to stay."""

from dataclasses import replace

from game.pollyanna import Phase
from game.pollyanna import moves as m
from language import pollyanna as speech
from table.games.pollyanna.context import PollyannaContext, Said
from table.output.lines import listed
from table.session.requests import option


class Sending:
    def __init__(self, context: PollyannaContext) -> None:
        self.context = context
        self._told_how = False

    def offer(self) -> None:
        """Said once, when she has nothing free left to do and the goblins still have something to lose."""
        state = self.context.state
        free = any(trouble.token and state.is_free(trouble) for trouble in state.troubles)
        theirs = state.tokens_on() + sum(state.hands[goblin] for goblin in state.goblins)
        if state.last_round and theirs and state.tokens(state.pollyanna) and not (free or self._told_how):
            self._told_how = True
            self.context.say("may_send")

    def send(self, said: Said, goblin: str | None = None) -> None:
        context, state = self.context, self.context.state
        present = [state.player(role) for role in state.goblins]
        named = speech.goblins_sent(state, said.words)
        goblin = goblin or next((name for name in named if name in present), next(iter(named), None))
        if goblin is None and len(present) > 1:
            self._ask_who(said, present)
            return
        goblin = goblin or next(iter(present), state.chief)
        if goblin in present and state.tokens(state.pollyanna) and speech.gives_no_fact(state, said.words):
            self._ask_how(goblin)
            return
        trouble, builds = speech.built_on(context.reader, state, said.words)
        allowed = m.SendAway(said.seat or state.pollyanna, goblin, trouble.id, said.text, speech.note(said.words))
        context.make(replace(allowed, builds=builds), said, allowed)

    def _ask_who(self, said: Said, present: list[str]) -> None:
        context, state = self.context, self.context.state

        def by_words(answer: Said) -> bool:
            named = speech.players_in(state, answer.words) if speech.is_short_answer(answer.words) else []
            if named:
                self.send(said, named[0])
            return bool(named)

        options = tuple(option(name, "player", player=name) for name in present)
        answers = {
            "player": lambda request: self.send(said, request.slots["player"]),
            **dict.fromkeys(("neither", "no"), lambda _: context.say("dropped")),
        }
        context.ask(
            context.say("which_goblin", goblins=listed(present, "or")), state.pollyanna, options, answers, by_words
        )

    def _ask_how(self, goblin: str) -> None:
        context, player = self.context, self.context.state.pollyanna

        def by_words(answer: Said) -> bool:
            if answer.seat in (None, player):
                self.send(answer, goblin)
            return answer.seat in (None, player)

        context.ask(
            context.say("ask_how", goblin=goblin), player, (), {"no": lambda _: context.say("unpaid")}, by_words
        )

    def ask_counter(self) -> None:
        self._await_counter(self.context.say("ask_counter", goblin=self.context.state.turn))

    def _await_counter(self, text: str) -> None:
        context, goblin = self.context, self.context.state.turn or ""

        def by_words(said: Said) -> bool:
            hers = (
                speech.is_glad(said.words)
                or speech.is_addition(said.words)
                or speech.is_sending(context.state, said.words)
            )
            if said.seat == goblin or (said.seat is None and (speech.is_yes_but(said.words) or not hers)):
                self.counter(said)
            elif said.seat not in (None, context.state.pollyanna):
                self._await_counter(text)
            else:
                return False
            return True

        answers = {
            "yes": lambda _: self._await_counter(context.say("go_on", player=goblin)),
            "no": lambda request: self.leave() if request.seat in (None, goblin) else self._await_counter(text),
        }
        context.ask(text, goblin, (), answers, by_words, self.leave)

    def counter(self, said: Said) -> None:
        self.context.make(
            m.Counter(said.seat or self.context.state.turn or "", said.text, speech.note(said.words)), said
        )

    def leave(self, seat: str | None = None) -> None:
        state = self.context.state
        if state.phase is Phase.COUNTER and seat in (None, state.turn):
            self.context.make(m.Leave(state.turn or ""))

    def afterthought(self, said: Said) -> bool:
        """A goblin with no token protests, or the sentence goes on."""
        context, latest = self.context, self.context.just_before(said)
        move = context.last_move
        if isinstance(move, m.SendAway) and context.state.phase is Phase.GLADNESS and speech.is_yes_but(said.words):
            context.say("cannot_counter", goblin=move.goblin)
            return True
        if latest is None or not isinstance(move, m.SendAway | m.Counter) or speech.is_yes_but(said.words):
            return False
        if speech.stands_alone(said.words) or speech.players_in(context.state, said.words):
            return False
        context.take_back()
        whole = context.join(latest.said, said)
        self.send(whole, move.goblin) if isinstance(move, m.SendAway) else self.counter(whole)
        return True
