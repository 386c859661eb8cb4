"""`hearthside story`: a saved game as a storybook."""

import argparse
from dataclasses import replace
from pathlib import Path

from table.basics.errors import TableError, plain
from table.games import GAMES, RULEBOOK
from table.output.printing import save
from table.output.storybook import Book, as_html, as_markdown
from table.storage.journal import SavedGame, open_game

FORMATS = {".html": as_html, ".htm": as_html, ".md": as_markdown, ".markdown": as_markdown}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", nargs="?", metavar="GAME", help="a game's id or file; the latest by default")
    parser.add_argument("--out", metavar="FILE", help='FILE.html or FILE.md, or "-" to show it; GAME.html by default')
    parser.add_argument("--title", help="in place of the one that is made from the cards")


def run(args: argparse.Namespace) -> int:
    if args.out not in (None, "-") and Path(args.out).suffix.lower() not in FORMATS:
        raise TableError(f"A storybook is HTML or Markdown. End the name {args.out} in .html or .md.")
    game = open_game(args.game, RULEBOOK)
    book = book_of(game)
    book = replace(book, title=plain(args.title or "") or book.title)
    if args.out == "-":
        print(as_markdown(book), end="")
        return 0
    out = Path(args.out or f"{game.id}.html").expanduser()
    save(out, FORMATS[out.suffix.lower()](book))
    print(plain(f'"{book.title}" is in {out}.'))
    return 0


def book_of(game: SavedGame) -> Book:
    book = GAMES[game.history.rules.name].book(game.history)
    return replace(book, date=f"{game.started.day} {game.started:%B %Y}")
