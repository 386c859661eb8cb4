"""The `--script` format: one utterance a line, on a virtual clock."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from table.basics import timings
from table.basics.errors import TableError
from table.basics.options import named
from table.inputs import Typed, Voiced
from voice import Heard, Pulse

LONGEST_PAUSE_S = 24 * 60 * 60
IN_A_VOICE = re.compile(r"\[([^][]{1,40})\]\s*(\S.*)")


@dataclass(frozen=True)
class ScriptLine:
    """Words, or that many seconds of silence."""

    text: str = ""
    pause: float = 0.0


def read_line(raw: str, where: str) -> ScriptLine | None:
    """None for a comment or a blank line. `where` names the line in an error."""
    text = raw.strip()
    if not text or text.startswith("#"):
        return None
    if not text.startswith("@"):
        return ScriptLine(text)
    directive, *arguments = text.lower().split()
    try:
        (length,) = arguments
        seconds = float(length.removesuffix("s").replace(",", "."))
    except ValueError:
        seconds = math.nan
    if directive != "@pause" or not 0 <= seconds <= LONGEST_PAUSE_S:
        raise TableError(f'{where}: "{text[:40]}" is not a pause. Write its seconds like this: "@pause 8".')
    return ScriptLine(pause=seconds)


class ScriptPlayer:
    """Turns lines into what the microphone and the seats would have sent."""

    def __init__(self) -> None:
        self.t = 0.0
        self._spoke = 0.0

    def silence(self, seconds: float) -> Iterator[Pulse]:
        yield from (Pulse(t, quiet_since=self._spoke) for t in self._pass(seconds))

    def perform(self, line: ScriptLine, players: Sequence[str]) -> Iterator[Pulse | Heard | Voiced | Typed]:
        if not line.text:
            yield from self.silence(line.pause)
            return
        name, colon, rest = line.text.partition(":")
        seat = named(players, name) if colon else None
        text, start = rest.strip() if seat else line.text, self.t
        voiced = IN_A_VOICE.fullmatch(line.text)
        owner = voiced and (named(players, voiced[1]) or (voiced[1] if voiced[1].istitle() else None))
        text = voiced[2] if voiced and owner else text
        for t in self._pass(len(text.split()) * timings.SCRIPT_WORD):
            self._spoke = t
            yield Pulse(t, 0.0 if seat else 0.5, t, pending=True)
        heard = Heard(text, start, self.t)
        yield Typed(text, seat, start) if seat else Voiced(heard, owner) if owner else heard
        yield from self.silence(timings.SCRIPT_GAP)

    def _pass(self, seconds: float) -> Iterator[float]:
        end = round(self.t + seconds, 6)
        while self.t < end:
            self.t = min(round(self.t + timings.PULSE, 6), end)
            yield self.t
