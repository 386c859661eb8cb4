"""`hearthside resume`."""

import argparse
import sys
from typing import Any

from table.basics.errors import TableError
from table.basics.options import Hands, Options
from table.cli import arguments


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", nargs="?", metavar="GAME", help="a saved game; the latest unfinished one by default")
    arguments.add_input(parser)
    arguments.add_output(parser)


def run(args: argparse.Namespace) -> int:
    from pydantic import TypeAdapter, ValidationError

    from table.app.run import run_session
    from table.games import RULEBOOK
    from table.storage.journal import open_game

    saved = open_game(args.game, RULEBOOK, write=True, unfinished=True)
    rules = saved.history.rules
    try:
        chosen: dict[str, Any] = {**saved.sitting, "game": rules.name, **arguments.table_choices(args)}
        if rules.seating:
            chosen["players"] = rules.seating(saved.history.state).players
        chosen["taught_with"] = chosen.pop("decks", ())  # The game holds its own cards, and the files may have gone.
        if chosen.get("hands") == Hands.PRIVATE and "hands" not in arguments.table_choices(args):
            print("hearthside: hands were secret. Add --phones or --earbud, or ask for a peek.", file=sys.stderr)
        options = TypeAdapter(Options).validate_python(chosen)
        run_session(args, options, saved)
    except ValidationError:
        raise TableError(f"The saved game {saved.id} has damaged settings, and has been left as it is.") from None
    finally:
        saved.journal.close()
    return 0
