"""`hearthside demo`: a recording of synthesised players, recognised and refereed like any other game.

A demo is NAME.ogg in table/app/demos, with its players in NAME.json, and NAME-deal.json if the game has cards.
"""

import argparse
import json
from pathlib import Path

from table.basics.options import Hands, Options
from table.cli import arguments

DEMOS = Path(__file__).parent.parent / "app" / "demos"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    games = sorted(recording.stem for recording in DEMOS.glob("*.ogg"))
    parser.add_argument("game", nargs="?", default="once", choices=games, help="the game (default: once)")
    arguments.add_recognition(parser.add_argument_group("input"))
    arguments.add_output(parser)
    parser.set_defaults(script=None, mic=None, seat_mics=(), voiceprint=[])


def run(args: argparse.Namespace) -> int:
    from table.app.demo import run_demo

    cast = json.loads((DEMOS / f"{args.game}.json").read_text(encoding="utf-8"))
    deal = DEMOS / f"{args.game}-deal.json"
    options = Options(
        game=args.game,
        players=tuple(cast["players"]),
        first=cast["first"],
        seed=cast["seed"],
        deal=deal if deal.is_file() else None,
        save=False,
        **{"hands": Hands.OPEN, **arguments.table_choices(args)},
    )
    args.audio = str(DEMOS / f"{args.game}.ogg")
    run_demo(args, options)
    return 0
