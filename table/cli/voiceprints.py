"""`--voiceprint NAME=FILE`, for the commands that listen."""

import argparse


def add_voiceprint(parser: argparse.ArgumentParser) -> None:
    about = "learn a player's voice from a recording; repeatable"
    parser.add_argument("--voiceprint", action="append", default=[], type=_pair, metavar="NAME=FILE", help=about)


def _pair(text: str) -> tuple[str, str]:
    name, _, file = text.partition("=")
    if not (name.strip() and file):
        raise argparse.ArgumentTypeError("give a name and a recording, such as Ada=ada.wav")
    return name.strip(), file
