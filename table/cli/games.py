"""`hearthside games`: list or delete saved games."""

import argparse
import json
from pathlib import Path
from typing import Any

from decks.words import counted
from table.basics.errors import TableError, plain
from table.games import RULEBOOK
from table.storage.journal import delete_game, find_game, list_games
from table.storage.journal.saved_games import ListedGame
from table.storage.journal.writer import games_folder


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("action", nargs="?", choices=("list", "delete"), default="list", help="list by default")
    parser.add_argument("games", nargs="*", metavar="GAME", help="a game to delete: its id, or enough of it")
    parser.add_argument("--delete", nargs="+", default=[], metavar="GAME", help=argparse.SUPPRESS)
    parser.add_argument("--all", action="store_true", help="delete every saved game")
    parser.add_argument("-y", "--yes", action="store_true", help="delete without asking")
    parser.add_argument("--json", action="store_true", help="list one JSON object for each game")


def run(args: argparse.Namespace) -> int:
    if args.action == "delete" or args.delete:
        delete(chosen([*args.games, *args.delete], args.all), ask=not args.yes)
    elif args.json:
        for listed in list_games(RULEBOOK):
            print(json.dumps(summary(listed)))
    else:
        show([summary(listed) for listed in list_games(RULEBOOK)])
    return 0


def summary(listed: ListedGame) -> dict[str, Any]:
    """What anybody may know of a game."""
    about = {"id": listed.path.stem, "path": str(listed.path), "problem": listed.problem}
    if not (game := listed.game):
        return about
    rules = game.history.rules
    return about | {
        "game": rules.name,
        "started": game.started.isoformat(),
        "players": game.sitting.get("players", []),
        "minutes": round(game.t / 60),
        "over": game.over,
        "winner": rules.referee_view(game.history.state).get("winner"),
    }


def show(games: list[dict[str, Any]]) -> None:
    if not games:
        print('There are no saved games yet. Start one with "hearthside play".')
        return
    rows = [[plain(game["id"]), *describe(game)] for game in games]
    widths = [max((len(row[i]) for row in rows if i < len(row) - 1), default=0) for i in range(4)]
    for row in rows:
        print("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=False)).rstrip())
    print(f"\nKept in {plain(str(games_folder()))}. Name a game after resume, story or games delete.")


def describe(game: dict[str, Any]) -> list[str]:
    if game["problem"]:
        return [plain(game["problem"])]
    result = "a draw" if game["winner"] == "draw" else f"won by {game['winner']}"
    return [
        plain(result if game["over"] else "unfinished"),
        f"{game['minutes']} min",
        plain(", ".join(game["players"])),
    ]


def chosen(names: list[str], everything: bool) -> list[Path]:
    if bool(names) == everything:
        raise TableError('Say which games to delete, or else --all. "hearthside games" lists them.')
    return (
        [listed.path for listed in list_games(RULEBOOK)] if everything else list(dict.fromkeys(map(find_game, names)))
    )


def delete(paths: list[Path], ask: bool) -> None:
    what = plain(paths[0].stem) if len(paths) == 1 else counted(len(paths), "game")
    if not paths:
        print("There are no saved games.")
    elif ask and not agreed(f"Delete {what} for good? [y/N] "):
        print("Nothing was deleted.")
    else:
        for path in paths:
            delete_game(path)
            print(f"Deleted {plain(path.stem)}.")


def agreed(question: str) -> bool:
    try:
        return input(question).strip().casefold() in ("y", "yes")
    except EOFError:
        print()
        raise TableError("Nothing was deleted, since nobody answered. Add --yes to delete without asking.") from None
