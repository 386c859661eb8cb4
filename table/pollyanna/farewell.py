"""The last round: sending a goblin away for good, and his chance to stay."""

from dataclasses import replace

from game.pollyanna import Phase
from game.pollyanna import moves as m
from language import pollyanna as speech
from table.lines import listed
from table.pollyanna.raid import Raid, Said
from table.talk import option


class Farewell:
    def __init__(self, raid: Raid) -> None:
        self.raid = raid
        self._told_how = False

    def offer(self) -> None:
        """Said once, when she has nothing free left to do and the goblins still have something to lose."""
        state = self.raid.state
        free = any(trouble.token and state.is_free(trouble) for trouble in state.troubles)
        theirs = state.tokens_on() + sum(state.hands[goblin] for goblin in state.goblins)
        if state.last_round and theirs and state.tokens(state.pollyanna) and not (free or self._told_how):
            self._told_how = True
            self.raid.say("may_send")

    def send(self, said: Said, goblin: str | None = None) -> None:
        raid, state = self.raid, self.raid.state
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
        trouble, builds = speech.built_on(raid.reader, state, said.words)
        allowed = m.SendAway(said.seat or state.pollyanna, goblin, trouble.id, said.text, speech.note(said.words))
        raid.make(replace(allowed, builds=builds), said, allowed)

    def _ask_who(self, said: Said, present: list[str]) -> None:
        raid, state = self.raid, self.raid.state

        def by_words(answer: Said) -> bool:
            named = speech.players_in(state, answer.words) if speech.is_short_answer(answer.words) else []
            if named:
                self.send(said, named[0])
            return bool(named)

        options = tuple(option(name, "player", player=name) for name in present)
        answers = {
            "player": lambda request: self.send(said, request.slots["player"]),
            **dict.fromkeys(("neither", "no"), lambda _: raid.say("dropped")),
        }
        raid.ask(raid.say("which_goblin", goblins=listed(present, "or")), state.pollyanna, options, answers, by_words)

    def _ask_how(self, goblin: str) -> None:
        raid, player = self.raid, self.raid.state.pollyanna

        def by_words(answer: Said) -> bool:
            if answer.seat in (None, player):
                self.send(answer, goblin)
            return answer.seat in (None, player)

        raid.ask(raid.say("ask_how", goblin=goblin), player, (), {"no": lambda _: raid.say("unpaid")}, by_words)

    def ask_counter(self) -> None:
        self._await_counter(self.raid.say("ask_counter", goblin=self.raid.state.turn))

    def _await_counter(self, text: str) -> None:
        raid, goblin = self.raid, self.raid.state.turn or ""

        def by_words(said: Said) -> bool:
            hers = (
                speech.is_glad(said.words)
                or speech.is_addition(said.words)
                or speech.is_sending(raid.state, said.words)
            )
            if said.seat == goblin or (said.seat is None and (speech.is_yes_but(said.words) or not hers)):
                self.counter(said)
            elif said.seat not in (None, raid.state.pollyanna):
                self._await_counter(text)
            else:
                return False
            return True

        answers = {
            "yes": lambda _: self._await_counter(raid.say("go_on", player=goblin)),
            "no": lambda request: self.leave() if request.seat in (None, goblin) else self._await_counter(text),
        }
        raid.ask(text, goblin, (), answers, by_words, self.leave)

    def counter(self, said: Said) -> None:
        self.raid.make(m.Counter(said.seat or self.raid.state.turn or "", said.text, speech.note(said.words)), said)

    def leave(self, seat: str | None = None) -> None:
        state = self.raid.state
        if state.phase is Phase.COUNTER and seat in (None, state.turn):
            self.raid.make(m.Leave(state.turn or ""))

    def afterthought(self, said: Said) -> bool:
        """A goblin with no token protests, or the sentence goes on."""
        raid, latest = self.raid, self.raid.just_before(said)
        move = raid.last_move
        if isinstance(move, m.SendAway) and raid.state.phase is Phase.GLADNESS and speech.is_yes_but(said.words):
            raid.say("cannot_counter", goblin=move.goblin)
            return True
        if latest is None or not isinstance(move, m.SendAway | m.Counter) or speech.is_yes_but(said.words):
            return False
        if speech.stands_alone(said.words) or speech.players_in(raid.state, said.words):
            return False
        raid.take_back()
        whole = raid.join(latest.said, said)
        self.send(whole, move.goblin) if isinstance(move, m.SendAway) else self.counter(whole)
        return True
