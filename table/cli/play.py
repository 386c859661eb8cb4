"""`hearthside play`, which is also what `hearthside` alone does."""

import argparse
from dataclasses import replace
from pathlib import Path

from table.basics.errors import TableError, plain
from table.basics.options import Hands, Options, named
from table.cli import arguments
from table.session.names import trouble_with_names


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", nargs="?", metavar="once|pollyanna", help="the game; asked by voice if left out")
    group = parser.add_argument_group("the table")
    group.add_argument("--players", metavar="Ada,Ben,Cy", help="two to eight names, in seating order")
    group.add_argument("--first", metavar="NAME", help="the first storyteller, or the first goblin chief")
    group.add_argument("--deck", action="append", default=[], metavar="FILE", help='can be repeated; "default" is ours')
    group.add_argument("--seed", type=int, metavar="N", help="the same number gives the same shuffle")
    group.add_argument("--deal", type=Path, metavar="FILE", help="fix hands, endings and the top of the draw pile")
    group.add_argument("--paper", metavar="Ben,Cy|all", help="players who hold real cards")
    group.add_argument("--no-auto-play", action="store_true", help="play a card only when the storyteller asks")
    group.add_argument("--stuck-ends-turn", action="store_true", help="house rule: the pause timer ends a turn")
    group.add_argument("--gentle", action="store_true", help="house rule: Pollyanna needs only one of her conditions")
    group.add_argument("--fresh-stakes", action="store_true", help="house rule: a new stake each round, four at most")
    group.add_argument("--children", action="store_true", help="small easy hands, longer timers and no penalties")
    group.add_argument("--no-save", action="store_true", help="keep nothing on disk")
    arguments.add_input(parser)
    arguments.add_output(parser)


def names_in(text: str | None) -> tuple[str, ...]:
    return tuple(name for part in (text or "").split(",") if (name := plain(part)))


def player_called(name: str, players: tuple[str, ...], flag: str) -> str:
    if not players:
        raise TableError(f"{flag} needs --players as well, like --players Ada,Ben,Cy.")
    if player := named(players, name):
        return player
    raise TableError(f"{flag} names {name}, who is not playing. Choose from {', '.join(players)}.")


def options_from(args: argparse.Namespace) -> Options:
    players = names_in(args.players)
    if args.players is not None and (trouble := trouble_with_names(players)):
        raise TableError(f"--players: {trouble} List them like --players Ada,Ben,Cy.")
    paper = players if args.paper == "all" and players else names_in(args.paper)
    options = Options(
        game=args.game,
        players=players,
        first=None if args.first is None else player_called(args.first, players, "--first"),
        decks=tuple(args.deck),
        seed=args.seed,
        deal=args.deal,
        paper=tuple(dict.fromkeys(player_called(name, players, "--paper") for name in paper)),
        stuck_ends_turn=args.stuck_ends_turn,
        auto_play=not args.no_auto_play,
        gentle=args.gentle,
        fresh_stakes=args.fresh_stakes or (False if args.first or args.script or args.audio else None),
        children=args.children,
        save=not args.no_save,
        **arguments.table_choices(args),
    )
    settled = options.first or (players and options.paper == players)
    return replace(options, hands=Hands.OPEN) if settled and options.hands is None else options


def run(args: argparse.Namespace) -> int:
    from table.app.run import run_session
    from table.games import GAMES

    if args.game not in (None, *GAMES):
        raise TableError(f'There is no game called "{args.game}". Choose {" or ".join(GAMES)}.')
    options = options_from(args)
    for game in [GAMES[args.game]] if args.game else GAMES.values():
        game.check(options)
    run_session(args, options)
    return 0
