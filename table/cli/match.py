"""`hearthside match`: which cards each line of standard input mentions, by the game's own matcher."""

import argparse
import json
import sys
from collections.abc import Iterator, Sequence
from dataclasses import asdict

from decks import DEFAULT, as_deck, list_deck
from language import Matcher, Mention, Sentence, guess_category, load_english
from table.basics.errors import TableError, plain
from table.storage.learnt import Learnt


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Reads one utterance a line from standard input. A blank line begins a new story."
    parser.add_argument(
        "--deck", action="append", default=[], metavar="FILE", help=f'a deck file; repeat to mix; "{DEFAULT}" is ours'
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object for each utterance")


def run(args: argparse.Namespace) -> int:
    listing = list_deck(args.deck, guess_category)
    if not listing.cards:
        raise TableError(f'That deck has no story cards. Add some, or mix in ours with "--deck {DEFAULT}".')
    english = load_english()
    for warning in filter(None, [*listing.problems[:1], english.warning]):
        print(f"hearthside: {plain(warning)}", file=sys.stderr)
    matcher = Matcher(Learnt().taught(as_deck(listing), args.deck), english)
    if sys.stdin.isatty():
        print("Type a sentence of a story, and press Enter. Ctrl-C ends.", file=sys.stderr)
    for text in lines():
        if not text:
            matcher.new_story()
            continue
        mentions = one_for_each_card(matcher.read(text))
        answer = {"text": text, "mentions": [asdict(mention) for mention in mentions]}
        print(json.dumps(answer) if args.json else in_words(text, mentions), flush=True)
    return 0


def lines() -> Iterator[str]:
    """UTF-8 whatever the locale. A stray byte spoils one letter, not the run."""
    return (line.decode("utf-8-sig", "replace").strip() for line in sys.stdin.buffer)


def one_for_each_card(sentences: Sequence[Sentence]) -> list[Mention]:
    best: dict[str, Mention] = {}
    for mention in (mention for sentence in sentences for mention in sentence.mentions):
        best[mention.card] = max(best.get(mention.card, mention), mention, key=Mention.weight)
    return list(best.values())


def in_words(text: str, mentions: Sequence[Mention]) -> str:
    notes = [
        f'{m.card}: "{m.words}" ({m.score:.2f}, {m.role}{"" if m.important else ", in passing"})' for m in mentions
    ]
    return "\n  ".join(map(plain, [text, *(notes or ["no card"])]))
