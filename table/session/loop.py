"""The one loop. Speech, typing, taps and time arrive in order, and the screens follow."""

from collections.abc import Iterable

from table.basics import timings
from table.inputs import Adjust, Composing, Gesture, Input, Presence, Tap, Typed, Voiced
from table.inputs.origin import Origin
from table.session.display import Display
from table.session.interpreter import Interpreter
from table.session.requests import BRIEF, CHILDREN, Request
from table.session.session import Session
from voice import Heard, MicrophoneState, Partial, Pulse


class Loop:
    def __init__(self, session: Session, display: Display, live: bool = False) -> None:
        """When `live`, the host's speech takes time. Otherwise the game's clock waits until it has been said."""
        self.session = session
        self.host = session.host
        self.display = display
        self.live = live
        self.interpreter = Interpreter(session)
        self.dispatcher = self.interpreter.dispatcher
        self.expectation = self.interpreter.expectation()
        """What to listen for. The listener reads this from its own thread."""
        self._deaf = False
        self._seen: object = None

    def run(self, inputs: Iterable[Input]) -> None:
        self.catch_up()
        for item in inputs:
            self.take(item)
            if self.session.finished:
                return
        self.dispatcher.finish()
        self.catch_up()

    def take(self, item: Input) -> None:
        if getattr(item, "seat", None) not in (None, *self.host.players):
            return  # From a page that still shows an earlier game's players.
        match item:
            case Pulse():
                self._pulse(item)
            case Partial():
                if item.text:
                    self.host.announcer.heard_words()
                self.interpreter.overhear(item, self.dispatcher.speakers.at_microphone(item.microphone))
            case Heard():
                self._hear(item)
            case Voiced(heard, owner):
                self._hear(heard, owner)
            case MicrophoneState():
                self._microphone(item)
            case _:
                self._gesture(item)
        self.dispatcher.settle()
        self.catch_up(changed=not isinstance(item, Pulse | Partial | Composing))

    def _hear(self, heard: Heard, owner: str | None = None) -> None:
        speakers = self.dispatcher.speakers
        self.host.announcer.heard_words()
        speakers.before(heard, origin := speakers.origin_of(heard, owner))
        self.interpreter.hear(heard, origin)
        speakers.after()
        if heard.overlap:
            self._hear(heard.overlap)

    def _pulse(self, pulse: Pulse) -> None:
        host = self.host
        speaking = self.live and host.announcer.take_turns(player_talking=pulse.pending)
        host.clock.advance(pulse, stopped=speaking or host.paused)
        if not pulse.pending:
            self.interpreter.forget_partial()
        host.keep_peek()
        host.check_saving()
        self.dispatcher.tick()

    def _gesture(self, gesture: Gesture) -> None:
        host = self.host
        if isinstance(gesture, Typed | Tap):
            host.writing.pop(gesture.seat or "", None)
        match gesture:
            case Typed():
                self.interpreter.type(gesture)
            case Tap():
                self.interpreter.tap(gesture)
            case Composing(seat):
                # A listener who reaches for a hint must not hold the pause timer: that would betray a hand.
                if seat in (None, self.session.dialogue.status().turn) or host.question:
                    host.clock.stir(timings.COMPOSING)
                    host.writing |= {seat: host.clock.now + timings.COMPOSING} if seat else {}
            case Adjust():
                self._adjust(gesture)
            case Presence(seat, connected=True, earbud=True):
                self.dispatcher.handle(Request(BRIEF, {}, Origin.of_gesture(seat)))

    def _adjust(self, change: Adjust) -> None:
        host = self.host
        match change:
            case Adjust(seat, "paper", True):
                self.dispatcher.take(Request("paper", {}, Origin.of_gesture(seat), host.clock.now))
            case Adjust(seat, "scanning", on):
                host.scanning = host.scanning | {seat} if on else host.scanning - {seat}
            case Adjust(seat, "paper", _):
                host.announcer.say("paper_stays", seat)
            case Adjust(seat, setting, value):
                if not host.settings.change(seat, setting, value):
                    host.announcer.say("out_of_range", seat)
                elif setting == "child":
                    self.dispatcher.handle(Request(CHILDREN))

    def _microphone(self, state: MicrophoneState) -> None:
        host = self.host
        host.notice = state.problem
        if state.lost:
            self._deaf, host.paused = self._deaf or not host.paused, True
            host.say("microphone_lost")
        elif self._deaf:
            self._deaf = host.paused = False
            host.say("microphone_back")
        elif state.problem:
            host.say("plain", text=state.problem)
        host.changed()

    def catch_up(self, changed: bool = True) -> None:
        seen = (self.host.number, self.host.announcer.revision, self.host.writers)
        changed, self._seen = changed or seen != self._seen, seen
        if changed:
            self.expectation = self.interpreter.expectation()
        if changed or self.live:
            self.display.show(self.interpreter, changed)
        if not self.live:
            self.host.announcer.drain()
