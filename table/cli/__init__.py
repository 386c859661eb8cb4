"""The `hearthside` command. Each subcommand is a module with `add_arguments` and `run`, imported only when named."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module, metadata
from typing import NoReturn

from table.basics.errors import TableError, discard_output, plain

SUBCOMMANDS = {
    "play": "play Once Upon a Time, or Pollyanna and the goblins",
    "resume": "carry on with a saved game",
    "demo": "hear a whole recorded game; needs no microphone",
    "story": "turn a saved game into a storybook",
    "games": "list or delete saved games",
    "deck": "check, start or print a deck",
    "match": "show which cards some sentences mention",
    "transcribe": "turn recordings into text",
    "doctor": "check the microphone, the speaker, the models and this machine's speed",
    "models": "list or fetch the models",
}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise TableError(f'{message}. See "{self.prog} --help".')


def parse(argv: Sequence[str]) -> argparse.Namespace:
    if not argv or (argv[0].startswith("-") and argv[0] not in ("-h", "--help", "--version")):
        argv = ["play", *argv]
    parser = Parser(
        prog="hearthside",
        description="An offline host for two storytelling games. With no command, it asks by voice what to play.",
    )
    parser.add_argument("--version", action="version", version=f"hearthside {metadata.version('hearthside')}")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in SUBCOMMANDS.items():
        subparser = subparsers.add_parser(name, help=summary, description=summary)
        if name == argv[0]:
            module = import_module(f"table.cli.{name}")
            module.add_arguments(subparser)
            subparser.set_defaults(run=module.run)
    return parser.parse_args(argv)


def expected_errors() -> tuple[type[Exception], ...]:
    """Errors whose message is written for the player."""
    from decks import DeckError
    from voice import ModelError, VoiceError

    return TableError, DeckError, VoiceError, ModelError


def main(argv: Sequence[str] | None = None) -> int:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # Not every terminal or pipe can take every letter.
    try:
        args = parse(sys.argv[1:] if argv is None else argv)
        return int(args.run(args) or 0)
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        discard_output(sys.stdout)
        return 0
    except Exception as error:
        if not isinstance(error, expected_errors()):
            raise
        print(f"hearthside: {plain(str(error))}", file=sys.stderr)
        return 2
