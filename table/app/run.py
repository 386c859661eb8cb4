"""Plugging a session into the real world: devices, screens and files. Whatever is opened here is closed here."""

import argparse
import signal
import sys
import threading
from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path
from typing import TextIO

import voice
from language import load_english
from language.mentions.matcher import warm_up
from table.app.ears import Ears
from table.basics.errors import TableError, plain
from table.basics.options import Options, named
from table.games import GAMES
from table.inputs import Composing, Input, feeds
from table.inputs.clock import Clock
from table.inputs.script import read_line
from table.inputs.textfile import read_text
from table.output.announcer import Announcer
from table.output.events import EventLog
from table.screens.terminal import Keyboard, PlainScreen, TerminalScreen, can_draw
from table.session.display import Display
from table.session.host import Host
from table.session.loop import Loop
from table.session.session import Session
from table.storage.journal import SavedGame
from table.storage.settings import Settings
from voice import VoiceError

GOODBYE_S = 5.0


def run_session(args: argparse.Namespace, options: Options, saved: SavedGame | None = None) -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) is signal.SIG_DFL:  # The terminal is closed.
        signal.signal(signal.SIGHUP, signal.default_int_handler)
    with ExitStack() as stack:
        run = Run(args, options, stack)
        try:
            run.play(saved)
        except KeyboardInterrupt:
            referee = run.session.dialogue.referee
            if referee and referee.journal.id and not (referee.over or referee.journal.problem):
                run.afterwords.append('The game is saved. "hearthside resume" takes it up again.')
            raise


class Run:
    def __init__(self, args: argparse.Namespace, options: Options, stack: ExitStack) -> None:
        self.args = args
        self.stack = stack
        self.afterwords: list[str] = []
        """What must still be readable once the live view has gone."""
        self.live = args.realtime or not (args.audio or args.script)
        self._resumed = False
        self.inbox = feeds.Inbox()
        self.playback = voice.Playback()
        self.display = Display()
        drawn = self.live and not args.plain and can_draw()
        self.terminal: TerminalScreen | PlainScreen = TerminalScreen() if drawn else PlainScreen()
        clock, settings = Clock(), Settings(options.assist, options.save)
        log = EventLog(clock)
        self.host = Host(options, clock, log, settings, Announcer(log, settings))
        self.session = Session(self.host, GAMES, None if args.web or args.phones else lambda: self.serve(phones=True))
        self.loop = Loop(self.session, self.display, self.live)
        self.ears = Ears(args, self.loop, self.warn)
        stack.callback(self._print_afterwords)

    def play(self, saved: SavedGame | None = None) -> None:
        """Everything that can fail on bad input is opened before a game is dealt or a word is said."""
        args, host = self.args, self.host
        self._resumed = saved is not None
        self._check_names()
        inputs = self._inputs()
        host.log.file = self._event_file()
        self._open_speakers()
        self.display.screens.append(self.terminal)
        self.stack.callback(self.display.close)
        if args.web or args.phones:
            self.serve(args.phones)
        for problem in (load_english().warning, host.settings.problem):
            self.warn(problem)
        deaf = inputs is None and not self.ears.listen(self.inbox.put, self.playback)
        self.stack.callback(self.ears.close)
        if self.live:  # Not sooner, or it would slow the timing by which the recogniser is fitted to the machine.
            threading.Thread(target=warm_up, name="warming", daemon=True).start()
        if inputs is None:
            inputs = feeds.from_inbox(self.inbox, keep_time=deaf)
        self._take_typing(deaf)
        self.stack.callback(self.session.close)
        if saved:
            self.session.resume(saved)
        else:
            self.session.open()
        self.loop.run(inputs)
        host.announcer.drain(GOODBYE_S)

    def _check_names(self) -> None:
        args = self.args
        for flag, pairs in (("--earbud", args.earbud), ("--voiceprint", args.voiceprint), ("--mic", args.seat_mics)):
            for player, _ in pairs:
                if self.host.players and not named(self.host.players, player):
                    raise TableError(f"{flag} names {player}, who is not playing. Check the name.")
        if args.voiceprint and (args.no_voices or args.script):
            raise TableError("--voiceprint needs sound, with voices on. Leave out --no-voices and --script.")

    def warn(self, problem: str | None) -> None:
        """Something is missing, but play can go on."""
        if problem and isinstance(self.terminal, TerminalScreen):
            self.host.notice = problem
            self.afterwords.append(problem)
        elif problem:
            print(f"hearthside: {plain(problem)}", file=sys.stderr)

    def _print_afterwords(self) -> None:
        for text in (*map(plain, self.afterwords), *self.host.saving.close()):
            print(f"hearthside: {text}", file=sys.stderr)

    def _inputs(self) -> Iterable[Input] | None:
        """A recording or a script. None means the microphone."""
        args = self.args
        if args.script == "-":
            feeds.post_standard_input(self.inbox)
        elif args.script:
            text = read_text(Path(args.script), "script")
            lines = [read_line(raw, f"{args.script}, line {number}") for number, raw in enumerate(text.split("\n"), 1)]
            for line in (*filter(None, lines), None):
                self.inbox.put(line)
        if args.script:
            return feeds.ScriptFeed(self.inbox, lambda: self.host.players, args.realtime)
        return feeds.from_recording(self.ears.recording(args.realtime), self.inbox) if args.audio else None

    def _take_typing(self, deaf: bool) -> None:
        args = self.args
        if not self.live or "-" in (args.script, args.audio) or (args.script and not sys.stdin.isatty()):
            return
        # With a microphone or pages, the end of standard input is not the end of the players.
        only_input = deaf and not self.display.seats_shown
        keyboard = Keyboard(
            self.inbox.put,
            on_key=lambda: self.inbox.put(Composing()),
            on_end=(lambda: self.inbox.put(None)) if only_input else None,
            screen=self.terminal if isinstance(self.terminal, TerminalScreen) else None,
        )
        keyboard.start()
        self.stack.callback(keyboard.close)

    def _event_file(self) -> TextIO | None:
        path = self.args.events
        if path == "-":
            self.terminal = PlainScreen(sys.stderr)
            return sys.stdout
        try:
            return self.stack.enter_context(Path(path).open("w", encoding="utf-8")) if path else None
        except OSError as error:
            raise TableError(f"--events: {path} cannot be written ({error.strerror}). Choose another file.") from None

    def _open_speakers(self) -> None:
        args, announcer = self.args, self.host.announcer
        if args.mute:
            return
        announcer.earbuds = {player.casefold(): self._speaker(device) for player, device in args.earbud}
        try:
            announcer.speaker = self._speaker(args.speaker, self.playback)
        except VoiceError as error:
            if args.speaker:
                raise
            self.warn(f"{error} Until then, there are captions.")
        else:
            self.warn(announcer.speaker.problem)

    def _speaker(self, device: str | None, playback: "voice.Playback | None" = None) -> "voice.Speaker":
        speaker = voice.Speaker(device, self.args.voice, playback)
        self.stack.callback(speaker.close)
        return speaker

    def serve(self, phones: bool) -> None:
        from table.app.shelf import SavedBooks
        from table.screens.web import WebScreen

        web = WebScreen(
            self.inbox.put,
            phones=phones,
            port=self.args.port,
            keep_seats=self._resumed,
            shelf=SavedBooks(),
            hear=None if self.args.audio or self.args.script else self.ears.hear_phone,
        )
        self.display.screens.append(web)
        self.display.seats_shown = True
        self.terminal.addresses = "\n".join(filter(None, (web.addresses(), web.qr())))
