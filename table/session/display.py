"""Turning the session into scenes, and handing them to the screens."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from typing import Any

from table.basics.options import Hands
from table.output.scene import Hint, Offer, Scene, Screen
from table.session.interpreter import Interpreter
from table.session.requests import Button

REFRESH_S = 0.5  # Hints lapse with time alone.


def board(interpreter: Interpreter, seat: str | None) -> Mapping[str, Any]:
    referee = interpreter.session.dialogue.referee
    return asdict(referee.rules.view(referee.state, seat)) if referee else {}


def offers(interpreter: Interpreter, seat: str | None) -> tuple[Offer, ...]:
    return tuple({button.id: offer(button) for button in interpreter.buttons(seat)}.values())


def offer(button: Button) -> Offer:
    card, kind = (button.command.slots.get("card"), button.command.intent) if button.command else (None, None)
    return Offer(button.id, button.label, button.group, card, button.prompt, kind)


def with_hints(scene: Scene, hints: Sequence[Hint]) -> Scene:
    return replace(scene, hints=tuple(hint.text for hint in hints), hinted=tuple(hint.card for hint in hints))


def table_scene(interpreter: Interpreter) -> Scene:
    host, dialogue = interpreter.host, interpreter.session.dialogue
    referee, status = dialogue.referee, dialogue.status()
    shown = host.players if host.options.hands is Hands.OPEN else (host.peeking,) if host.peeking else ()
    return Scene(
        number=host.number,
        game=referee.rules.name if referee else None,
        players=host.players,
        turn=status.turn,
        status=status.text,
        paused=host.paused,
        over=interpreter.session.over,
        board=board(interpreter, None),
        open_hands={seat: board(interpreter, seat) for seat in shown if referee},
        question=host.question.text if host.question else None,
        sayable=interpreter.dispatcher.anytime.sayable(),
        offers=offers(interpreter, None),
        captions=tuple(host.announcer.audiences[None].captions),
        notice=host.notice or host.settings.problem,
        away=host.away,
        renames=host.renames,
        finished=interpreter.session.finished,
    )


def seat_scene(interpreter: Interpreter, table: Scene, seat: str) -> Scene:
    host, controls = interpreter.host, interpreter.session.dialogue.controls(seat)
    return replace(
        table,
        seat=seat,
        board=board(interpreter, seat),
        offers=offers(interpreter, seat),
        whispers=tuple(host.announcer.audiences[seat].captions),
        openers=tuple(controls.openers),
        phrases=tuple(controls.phrases),
        settings={**asdict(host.settings[seat]), "paper": controls.paper},
    )


class Display:
    def __init__(self) -> None:
        self.screens: list[Screen] = []
        self.seats_shown = False
        """Whether any screen draws the seats' scenes, which cost more to make."""
        self._table = Scene()
        self._seats: dict[str, Scene] = {}
        self._refreshed = 0.0

    def show(self, interpreter: Interpreter, changed: bool) -> None:
        """Between changes, only the level, the timer, the words being said and the hints move."""
        if not self.screens:
            return
        host, dialogue = interpreter.host, interpreter.session.dialogue
        host.announcer.has_screen = self.seats_shown
        if changed:
            self._table = table_scene(interpreter)
            seats = host.players if self.seats_shown else ()
            self._seats = {seat: seat_scene(interpreter, self._table, seat) for seat in seats}
        if changed or host.clock.now >= self._refreshed + REFRESH_S:
            self._refreshed = host.clock.now
            self._seats = {seat: with_hints(s, dialogue.controls(seat).hints) for seat, s in self._seats.items()}
        moving: dict[str, Any] = {
            "level": host.clock.level,
            "partial": interpreter.partial,
            "timer": interpreter.dispatcher.countdown(),
            "writing": host.writers,
        }
        table = replace(self._table, **moving)
        scenes = {seat: replace(scene, **moving) for seat, scene in self._seats.items()}
        for screen in self.screens:
            screen.show(table, scenes)

    def close(self) -> None:
        for screen in reversed(self.screens):
            screen.close()
