"""A run whose players are on tape."""

import argparse
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from pathlib import Path

import voice
from table.app.run import Run, run_session
from table.basics.options import Options
from table.inputs import Input, feeds
from table.screens.terminal import TerminalScreen
from voice.speaking.play_along import play_along


def run_demo(args: argparse.Namespace, options: Options) -> None:
    """With nobody to hear or watch it, the demo runs as fast as it can."""
    watched = bool(args.realtime or args.web or args.phones)
    if args.mute and not watched:
        run_session(args, options)
        return
    with ExitStack() as stack:
        DemoRun(args, options, stack, watched).play()


class DemoRun(Run):
    """The host behaves as it does live. The tape is heard from the same speaker, and stops for the host's words."""

    def __init__(self, args: argparse.Namespace, options: Options, stack: ExitStack, watched: bool) -> None:
        super().__init__(argparse.Namespace(**vars(args) | {"realtime": True}), options, stack)
        self.watched = watched or isinstance(self.terminal, TerminalScreen)

    def _inputs(self) -> Iterable[Input]:
        return feeds.from_recording(self._aloud(self.ears.recording(realtime=False)), self.inbox)

    def _aloud(self, signals: Iterable[voice.Signal]) -> Iterator[voice.Signal]:
        speaker = self.host.announcer.speaker  # It is open by the time that the first signal is asked for.
        yield from play_along(signals, Path(self.args.audio), speaker) if speaker or self.watched else signals
