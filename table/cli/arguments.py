"""The options that `play`, `resume` and `demo` share."""

import argparse
import math
from collections.abc import Callable
from typing import Any

from table.basics.options import Hands


def seconds_or_off(text: str) -> float | str:
    if text.lower() == "off":
        return "off"
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds <= 3600:
        raise argparse.ArgumentTypeError('give a number of seconds up to 3600, or "off"')
    return seconds


def port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError("give a port from 1 to 65535, or 0 for any free one")
    return int(text)


def for_a_player(advice: str) -> Callable[[str], tuple[str, str]]:
    def pair(text: str) -> tuple[str, str]:
        player, _, value = (part.strip() for part in text.partition("="))
        if not (player and value):
            raise argparse.ArgumentTypeError(advice)
        return player, value

    return pair


earbud = for_a_player("write it as PLAYER=DEVICE, like Ada=headphones")


class Microphones(argparse.Action):
    def __call__(self, parser: Any, namespace: Any, values: Any, option_string: str | None = None) -> None:
        player, equals, device = (part.strip() for part in values.partition("="))
        if not equals or ":" in player:  # ALSA has names such as hw:CARD=USB.
            namespace.mic = values
        elif player and device:
            namespace.seat_mics = (*namespace.seat_mics, (player, device))
        else:
            raise argparse.ArgumentError(self, "write a seat's own as PLAYER=DEVICE, like Ada=headset")


def add_input(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("input")
    source = group.add_mutually_exclusive_group()
    source.add_argument("--audio", metavar="FILE", help='a recording in place of the microphone; "-" is standard input')
    source.add_argument("--script", metavar="FILE", help='lines of text in place of the microphone; "-" likewise')
    about = "the microphone, by any part of its name; PLAYER=NAME is a seat's own, and can be repeated"
    source.add_argument("--mic", action=Microphones, metavar="NAME", help=about)
    parser.set_defaults(seat_mics=())
    add_recognition(group)
    add_voiceprint(group)


def add_recognition(group: "argparse._ActionsContainer") -> None:
    group.add_argument("--realtime", action="store_true", help="take a recording or a script at its own pace")
    group.add_argument("--engine", choices=("whisper", "vosk"), default="whisper", help="the recogniser")
    group.add_argument("--model", metavar="NAME|DIR", help="tiny, base or small for Whisper, or a model's folder")
    group.add_argument("--no-voices", action="store_true", help="do not tell the players' voices apart")


def add_voiceprint(group: "argparse._ActionsContainer") -> None:
    about = "learn a player's voice from a recording; repeatable"
    kind = for_a_player("write it as PLAYER=FILE, like Ada=ada.wav")
    group.add_argument("--voiceprint", action="append", default=[], type=kind, metavar="PLAYER=FILE", help=about)


def add_output(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("output")
    group.add_argument("--mute", action="store_true", help="captions only: open no output device")
    group.add_argument("--speaker", metavar="NAME", help="the loudspeaker, by any part of its name")
    group.add_argument("--voice", default="system", metavar="NAME", help='"system", "piper", or a Piper voice')
    group.add_argument(
        "--earbud", action="append", default=[], type=earbud, metavar="PLAYER=DEVICE", help="a seat's private speech"
    )
    group.add_argument("--plain", action="store_true", help="print lines in place of the live view, for screen readers")
    group.add_argument("--web", action="store_true", help="serve the table's screen, and seats, on this computer only")
    group.add_argument("--phones", action="store_true", help="serve seats to phones on the local network too")
    group.add_argument("--port", type=port, metavar="N", help="the port to serve on; 0 picks a free one")
    group.add_argument("--events", metavar="FILE", help="write the referee's log, which shows hands, as JSON Lines")
    group = parser.add_argument_group("help for the players")
    group.add_argument("--hands", choices=[hands.value for hands in Hands], help="who sees the cards")
    group.add_argument("--assist", choices=("off", "hint", "auto"), help="for every seat, this once (default: hint)")
    group.add_argument("--stuck", type=seconds_or_off, metavar="SECONDS|off", help="the pause timer (default: 7)")


def table_choices(args: argparse.Namespace) -> dict[str, Any]:
    """The fields of `Options` that the output options set. A private channel makes hands private."""
    private = args.web or args.phones or args.earbud
    choices = {"hands": Hands(args.hands) if args.hands else Hands.PRIVATE if private else None, "assist": args.assist}
    given = {name: value for name, value in choices.items() if value is not None}
    return given if args.stuck is None else {**given, "stuck": None if args.stuck == "off" else args.stuck}
