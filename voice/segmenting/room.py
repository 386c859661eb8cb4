"""Listening to the table's microphone and the seats' together, with one recogniser."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from voice.audio.samples import FRAME, Samples, silence
from voice.audio.signals import Heard, Partial, Pulse, Signal
from voice.segmenting.listener import Listener
from voice.sources.channels import Channels

NOTHING = silence(1)[:FRAME]


class Room:
    """`listener_for_a_seat` is given the number of frames that have passed."""

    def __init__(self, table: Listener, listener_for_a_seat: Callable[[int], Listener]) -> None:
        self.channels = Channels()
        self._table, self._new_listener = table, listener_for_a_seat
        self._seats: dict[str, Listener] = {}
        self._pulses: dict[str, Pulse] = {}
        self._frames = 0

    def hear(self, block: Samples) -> Iterator[Signal]:
        """Sound from the table's microphone. The seats' goes to `channels` as it comes."""
        for moment in self.channels.add_table(block):
            for seat in moment.near.keys() - self._seats.keys():
                self._seats[seat] = self._new_listener(self._frames)
            self._frames += 1
            for seat, listener in self._seats.items():
                yield from self._from(seat, listener.hear(moment.near.get(seat, NOTHING), seat not in moment.near))
            yield from map(self._with_the_seats, self._table.hear(moment.table, muted=bool(moment.near)))

    def results(self) -> Iterator[Signal]:
        yield from self._table.results()
        for seat, listener in self._seats.items():
            yield from self._from(seat, listener.results())

    def _from(self, seat: str, signals: Iterator[Signal]) -> Iterator[Signal]:
        for signal in signals:
            if isinstance(signal, Pulse):
                self._pulses[seat] = signal
            elif isinstance(signal, Heard | Partial):
                yield replace(signal, microphone=seat)

    def _with_the_seats(self, signal: Signal) -> Signal:
        if not isinstance(signal, Pulse) or not self._pulses:
            return signal
        all_ = (signal, *self._pulses.values())
        quiet_since = min(max(one.quiet_since for one in all_), signal.t)
        return Pulse(signal.t, max(one.level for one in all_), quiet_since, any(one.pending for one in all_))
