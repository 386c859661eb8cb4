"""People pause to think in mid-sentence. Words that sound unfinished are held until the rest arrives."""

from collections.abc import Callable

from language import pollyanna as speech
from language.pollyanna import Ending
from table.games.pollyanna.context import PollyannaContext, Said

MAYBE_MORE_S = 3.5
"""How long words that may be unfinished wait before they are taken as they are."""
GO_ON_S = 6.0
"""How long half a sentence waits before its speaker is invited to go on. It is kept for as long as it takes."""


class Floor:
    def __init__(
        self, context: PollyannaContext, ending: Callable[[Said], Ending], act: Callable[[Said], object]
    ) -> None:
        self.context = context
        self.ending = ending
        self.act = act
        self.held: Said | None = None
        self.open = False
        """Whether the held words cannot stand as they are."""
        self._invited = False

    def take(self, said: Said) -> None:
        held = self.held
        if held and self._continues(held, said):
            said = said if speech.restarts(held.words, said.words) else self.context.join(held, said)
            self.held = None
        self.release()
        ending = self.ending(said)
        if ending is Ending.CLOSED:
            self.act(said)
        else:
            self.held, self.open, self._invited = said, ending is Ending.OPEN, False

    def _continues(self, held: Said, said: Said) -> bool:
        if held.seat != said.seat:
            return False
        if self.open or speech.restarts(held.words, said.words):
            return True
        if speech.is_glad(held.words) or speech.is_addition(held.words):
            # All that she says before the host replies is one declaration.
            state = self.context.state
            sending = speech.players_in(state, said.words[:1]) or speech.sends_for_good(state, said.words)
            return not (speech.begins_answer(said.words) or sending)
        return not speech.stands_alone(said.words)

    def release(self) -> None:
        """Act on whatever is held, if there is enough of it."""
        held, self.held = self.held, None
        if held and not (self.open and speech.is_only_a_start(self.context.reader, self.context.state, held.words)):
            self.act(held)

    def drop(self) -> bool:
        held, self.held = self.held, None
        return held is not None

    def tick(self) -> None:
        host, player = self.context.host, self.context.state.turn
        if self.held is None or player is None:
            return
        if not self.open and host.clock.silent_for(host.wait_for([player], MAYBE_MORE_S) or GO_ON_S * 2):
            host.announcer.new_reply()
            self.release()
        elif self.open and not self._invited and host.clock.silent_for(host.wait_for([player], GO_ON_S)):
            self._invited = True
            hers = speech.begins_answer(self.held.words)
            self.context.say("go_on", player=self.held.seat or (self.context.state.pollyanna if hers else player))
