"""`hearthside deck`: check, start or print a deck."""

import argparse
import json
import os
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

from decks import DEFAULT, Listing, list_deck
from decks.starter import WRITERS, starter
from decks.words import counted
from game import MIN_PLAYERS
from table.basics.errors import TableError, plain
from table.output.printing import save
from table.output.printing.cards import sheets

if TYPE_CHECKING:
    from table.output.deck_report import Report

MATCHES_SHOWN = 8


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(title="actions", metavar="ACTION", dest="action", required=True)
    checking = actions.add_parser("check", help="show how a deck is read, and what to mend")
    starting = actions.add_parser("new", help="write a deck to start from")
    printing = actions.add_parser("print", help="make sheets of cards to cut out")
    taught = actions.add_parser("learnt", help="list the words that the table has taught, or forget some")
    taught.add_argument("--forget", metavar="WORDS|CARD", help="forget those words, or all that count as that card")
    for action in (checking, printing, taught):
        action.add_argument("files", nargs="*", metavar="FILE", help=f'deck files; "{DEFAULT}", or none, means ours')
        action.add_argument("--deck", action="append", default=[], metavar="FILE", help="the same as naming FILE")
    checking.add_argument("--json", action="store_true", help="print one JSON object")
    starting.add_argument("file", nargs="?", metavar="FILE", help=f"{', '.join(WRITERS)}; my-deck.csv by default")
    starting.add_argument("--out", metavar="FILE", help="the same as naming FILE")
    starting.add_argument("--full", action="store_true", help="start from the whole bundled deck")
    printing.add_argument("--out", default="cards.html", metavar="FILE.html", help="cards.html by default")
    printing.add_argument("--large", "--large-print", action="store_true", help="four cards a page, in large type")


def run(args: argparse.Namespace) -> int:
    {"check": check, "new": start, "print": print_cards, "learnt": lessons}[args.action](args)
    return 0


def read(args: argparse.Namespace) -> Listing:
    from language import guess_category

    return list_deck([*args.files, *args.deck], guess_category)


def check(args: argparse.Namespace) -> None:
    from table.output.deck_report import report_on

    listing = read(args)
    report = report_on(listing)
    if args.json:
        cards = [{"name": card.name, "category": card.category, "interrupt": card.interrupt} for card in listing.cards]
        rows = {"cards": cards, "endings": [ending.name for ending in listing.endings], "warnings": report.warnings}
        print(json.dumps(rows | asdict(report) | {"playable": bool(report.players) and not listing.problems}))
    else:
        for line in (*card_lines(listing, report), *balance_lines(report), *report.warnings, verdict(listing, report)):
            print(line)


def card_lines(listing: Listing, report: "Report") -> list[str]:
    width = min(24, max((len(card.name) for card in listing.cards), default=0))
    lines = [f"{'Card':{width}}  {'Category':21}  Will match"] if listing.cards else []
    for card in listing.cards:
        kind = f"{card.category or '?'}{', interrupt' if card.interrupt else ''}"
        matches = report.matches.get(card.name, ())
        more = f", and {len(matches) - MATCHES_SHOWN} more" if len(matches) > MATCHES_SHOWN else ""
        lines.append(f"{card.name:{width}}  {kind:21}  {', '.join(matches[:MATCHES_SHOWN])}{more}".rstrip())
    endings = [f"  {ending.name}" for ending in listing.endings]
    return [*lines, "", "Endings" if endings else "It has no endings, so it will borrow ours.", *endings, ""]


def balance_lines(report: "Report") -> list[str]:
    lines = (
        f"  {category:12}{counted(cards, 'card'):>11}, {counted(report.interrupts[category], 'interrupt')}"
        for category, cards in report.balance.items()
    )
    return ["Balance", *lines, ""]


def verdict(listing: Listing, report: "Report") -> str:
    size = f"{counted(sum(report.balance.values()), 'story card')} and {counted(len(listing.endings), 'ending')}"
    serves = f"{MIN_PLAYERS} to {report.players}" if report.players > MIN_PLAYERS else f"{MIN_PLAYERS}"
    enough = f"enough for {serves} players." if report.players else f'too few to play without "--deck {DEFAULT}".'
    mend = f" Mend {counted(len(listing.problems), 'line')} before playing." if listing.problems else ""
    return ("\n" if report.warnings else "") + f"{size}: {enough}{mend}"


def lessons(args: argparse.Namespace) -> None:
    from table.storage.learnt import Learnt

    learnt, sources = Learnt(), [*args.files, *args.deck]
    if args.forget and not learnt.problem and not learnt.forget(sources, args.forget):
        raise TableError(f'Nothing was learnt about "{args.forget}" for that deck. Leave out --forget to see what was.')
    if learnt.problem:
        raise TableError(learnt.problem)
    lines = [f"{card}: {', '.join(words)}" for card, words in learnt.cues(sources).items() if words]
    print("\n".join(map(plain, lines)) or "Nothing has been learnt for that deck.")


def start(args: argparse.Namespace) -> None:
    path = Path(args.file or args.out or "my-deck.csv").expanduser()
    if path.suffix.lower() not in WRITERS:
        raise TableError(f"End the name {path} in one of {', '.join(WRITERS)}.")
    if os.path.lexists(path):
        raise TableError(f"{path} is there already, and has been left as it is. Choose another name.")
    save(path, starter(path.suffix.lower(), full=args.full))
    print(plain(f'Wrote {path}. Put in your own cards, then run "hearthside deck check" on it.'))


def print_cards(args: argparse.Namespace) -> None:
    out = Path(args.out).expanduser()
    if out.suffix.lower() not in (".html", ".htm"):
        raise TableError(f"The cards are a web page, which a browser prints or saves as PDF. End {out} in .html.")
    listing = read(args)
    save(out, sheets(listing, large=args.large))
    doubts = f' "hearthside deck check" has {counted(len(listing.warnings), "warning")}.' if listing.warnings else ""
    print(plain(f"Wrote {out}. Open it in a browser, and print it at 100%.{doubts}"))
