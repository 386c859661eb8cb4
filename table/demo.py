"""An evening whose players are on tape."""

import argparse
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from pathlib import Path

import voice
from table import feeds
from table.evening import Evening, hold_evening
from table.loop import Input
from table.options import Options
from table.terminal import TerminalScreen
from voice.recital import recite


def hold_demo(args: argparse.Namespace, options: Options) -> None:
    """With nobody to hear or watch it, the demo runs as fast as it can."""
    watched = bool(args.realtime or args.web or args.phones)
    if args.mute and not watched:
        hold_evening(args, options)
        return
    with ExitStack() as stack:
        Recital(args, options, stack, watched).play()


class Recital(Evening):
    """The host behaves as it does live. The tape is heard from the same speaker, and stops for the host's words."""

    def __init__(self, args: argparse.Namespace, options: Options, stack: ExitStack, watched: bool) -> None:
        super().__init__(argparse.Namespace(**vars(args) | {"realtime": True}), options, stack)
        self.watched = watched or isinstance(self.terminal, TerminalScreen)

    def _inputs(self) -> Iterable[Input]:
        recogniser = voice.load_recogniser(self.args.engine, self.args.model)
        signals = voice.listen_to_recording(self.args.audio, recogniser, lambda: self.loop.expectation)
        return feeds.from_recording(self._aloud(signals), self.inbox)

    def _aloud(self, signals: Iterable[voice.Signal]) -> Iterator[voice.Signal]:
        speaker = self.host.voice.speaker  # It is open by the time that the first signal is asked for.
        yield from recite(signals, Path(self.args.audio), speaker) if speaker or self.watched else signals
