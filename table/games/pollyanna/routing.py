"""Whose line this is, and which move it makes. One microphone hears everyone, so the words have to tell."""

from dataclasses import replace

from game import Refusal
from game.pollyanna import Phase
from game.pollyanna import moves as m
from language import pollyanna as speech
from language.pollyanna import Ending
from table.games.pollyanna.answers import Answers
from table.games.pollyanna.context import PollyannaContext, Said
from table.games.pollyanna.opening import Opening
from table.games.pollyanna.rulings import Rulings
from table.games.pollyanna.sending import Sending
from table.games.pollyanna.troubles import Troubles


class Router:
    def __init__(self, context: PollyannaContext) -> None:
        self.context = context
        self.opening = Opening(context)
        self.troubles = Troubles(context)
        self.answers = Answers(context)
        self.sending = Sending(context)
        self.rulings = Rulings(context, self.answers)
        self._hinted_in = 0

    def prompt(self) -> None:
        """Ask for whatever comes next. In a practice round the coach does."""
        phase = self.context.state.phase
        if self.context.referee.practice:
            return
        if phase in (Phase.FRAMING, Phase.STAKES):
            self.opening.ask()
        elif phase is Phase.TROUBLE:
            self.troubles.ask()
        elif phase is Phase.GLADNESS:
            self.sending.offer()
            self.answers.ask()
        elif phase is Phase.COUNTER:
            self.sending.ask_counter()

    def ending(self, said: Said) -> Ending:
        """Whether to wait for more. A typist has finished, unless the line breaks off."""
        context, state = self.context, self.context.state
        ending = speech.ending(said.words, said.text)
        in_opening = state.phase in (Phase.FRAMING, Phase.STAKES)
        if ending is Ending.OPEN or state.phase is Phase.OVER:
            return ending if state.turn else Ending.CLOSED
        if state.phase is Phase.TROUBLE and not context.waiting and self._only_names_a_place(said):
            return Ending.OPEN
        if said.seat or (in_opening and not said.words[-1].among("prepositions")):
            return Ending.CLOSED
        if ending is Ending.CLOSED and state.phase is Phase.GLADNESS and speech.is_glad(said.words):
            return Ending.CLOSED if self.answers.would_win(said) else Ending.DOUBTFUL
        return ending

    def _only_names_a_place(self, said: Said) -> bool:
        """ "In the attic…", with the trouble still to come. After a trouble that named no place, it is that one's."""
        context, recent = self.context, self.context.just_before(said)
        place = context.state.place(speech.only_place(context.reader, context.state, said.words))
        if not (place or recent or said.seat) and speech.only_says_where(said.words):
            return not context.reader.stakes_in(context.state.stakes, said.words)
        if place not in context.state.open_places or speech.has_second_thoughts(said.words):
            return False
        return not (
            recent and said.text[0].islower() and not speech.places_in(context.reader, context.state, recent.said.words)
        )

    def route(self, said: Said) -> None:
        context = self.context
        if self.rulings.correct(said):
            return
        if again := speech.said_again(said.words):
            if context.latest and said.seat in (None, context.latest.move.player):
                context.take_back()
            said = replace(said, text=speech.written(again), words=again)
        if context.state.phase is Phase.COUNTER and self.sending.afterthought(said):
            return
        if context.settle(said):
            return
        if any(part.afterthought(said) for part in (self.opening, self.troubles, self.answers, self.sending)):
            return
        self._reopen_her_turn(said)
        phase = context.state.phase
        if phase is Phase.FRAMING:
            self._framing(said)
        elif self.opening.is_change(said):
            self.opening.change(said)
        elif phase is Phase.STAKES and self._in_turn(said):
            self.opening.stake(said)
        elif phase is Phase.TROUBLE:
            self._trouble(said)
        elif phase is Phase.GLADNESS:
            self._gladness(said)

    def _in_turn(self, said: Said) -> bool:
        turn = self.context.state.turn or ""
        if said.seat not in (None, turn):
            self.context.refuse(Refusal("not_now", {"turn": turn}))
        return said.seat in (None, turn)

    def _framing(self, said: Said) -> None:
        if self.opening.skips_to_stake(said):
            self.opening.close_frame()
            self.opening.stake(said)
        elif self._in_turn(said):
            self.opening.frame(said)

    def _reopen_her_turn(self, said: Said) -> None:
        """She said "done" too soon, or it was someone else who said it."""
        context, done = self.context, self.context.last_move
        if not isinstance(done, m.Done) or said.seat not in (None, done.player):
            return
        sending = context.state.phase is Phase.OVER and speech.sends_for_good(context.state, said.words)
        about_the_game = context.state.phase is not Phase.OVER or self.answers.would_win(said)
        if sending or (about_the_game and (speech.begins_glad(said.words) or speech.is_yes_but(said.words))):
            context.take_back("undo")
            context.say("reopened", player=done.player)

    def _trouble(self, said: Said) -> None:
        context, state = self.context, self.context.state
        hers = said.seat in (None, state.pollyanna)
        if hers and speech.begins_glad(said.words):
            context.say("not_yet", player=state.turn)
        elif hers and speech.is_yes_but(said.words):
            self.answers.soften(said)
        elif place := speech.only_place(context.reader, state, said.words):
            self.troubles.make(said, place)  # It cannot be an open one, so the rules say why not.
        elif (said.seat or speech.could_be_trouble(context.reader, state, said.words)) and self._in_turn(said):
            self.troubles.hear(said)

    def _gladness(self, said: Said) -> None:
        context, state = self.context, self.context.state
        glad = speech.is_glad(said.words)
        if self._is_next_trouble(said):
            context.make(m.Done(state.pollyanna))
            self._trouble(said)
        elif not self._in_turn(said):
            return
        elif speech.is_yes_but(said.words) and not glad and not (state.has_declared and said.words[0].key == "but"):
            self.answers.soften(said)
        elif speech.is_sending(state, said.words):
            self.sending.send(said)
        elif glad or speech.is_addition(said.words) or self._is_plain_declaration(said):
            self.answers.declare(said)
        elif said.seat or (self._hinted_in != state.round and not state.has_declared and len(said.words) > 4):
            self._hinted_in = state.round
            context.say("how_to_declare", player=state.pollyanna)

    def _is_plain_declaration(self, said: Said) -> bool:
        """Without the word "glad", it takes more to tell a declaration from talk."""
        context, verdict = self.context, self.answers.verdict(said)
        about = speech.trouble_named(context.reader, context.state, said.words) is not None
        adding = context.state.has_declared and speech.goes_on(said.words)
        if not context.state.has_declared and said.words[0].key == "and" and not said.seat:
            return False  # A goblin is still going on.
        return (verdict.good and verdict.bad) or (
            (verdict.good or verdict.bad) and (about or adding or bool(said.seat))
        )

    def _is_next_trouble(self, said: Said) -> bool:
        """The next chief has begun, and Pollyanna, who has nothing free left to say, never said "done"."""
        context, state = self.context, self.context.state
        if state.last_round or said.seat not in (None, state.pollyanna) or speech.begins_answer(said.words):
            return False
        spent = not any(trouble.token and state.is_free(trouble) for trouble in state.troubles)
        return (
            spent and speech.plainly_trouble(context.reader, state, said.words) and not self.answers.verdict(said).bad
        )
