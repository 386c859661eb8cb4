"""`hearthside story`: a saved game as a storybook."""

import argparse
from dataclasses import replace
from pathlib import Path

from table.app.shelf import FORMATS, latest_story, manuscript_of
from table.basics.errors import TableError, plain
from table.games import RULEBOOK
from table.output.printing import save
from table.output.storybook import as_markdown
from table.storage.journal import open_game


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "game", nargs="?", metavar="GAME", help="a game's id or file; the latest with a story by default"
    )
    parser.add_argument(
        "--out", metavar="FILE", help='FILE.html, .md or .epub, or "-" to show it; GAME.html by default'
    )
    parser.add_argument("--title", help="in place of the one that is made from the cards")


def run(args: argparse.Namespace) -> int:
    if args.out not in (None, "-") and Path(args.out).suffix.lower() not in FORMATS:
        raise TableError(f"A storybook is HTML, Markdown or EPUB. End the name {args.out} in .html, .md or .epub.")
    game = open_game(args.game, RULEBOOK) if args.game else latest_story()
    book = manuscript_of(game).book()
    book = replace(book, title=plain(args.title or "") or book.title)
    if args.out == "-":
        print(as_markdown(book), end="")
        return 0
    out = Path(args.out or f"{game.id}.html").expanduser()
    save(out, FORMATS[out.suffix.lower()](book))
    print(plain(f'"{book.title}" is in {out}.'))
    return 0
