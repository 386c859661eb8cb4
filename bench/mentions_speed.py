"""The matcher's time against 200 cards, beside spaCy's own parse: python -m bench.mentions_speed"""

import argparse
import time
from collections.abc import Callable
from pathlib import Path

from bench.commands import TALES
from decks import Deck, bundled_deck
from game import Card
from language import Matcher, load_english
from language.mentions.library import standard_library

CARDS = 200
STRETCH = 1000


def large_deck() -> Deck:
    cards = {card.name: card for card in bundled_deck().cards}
    others = [Card(e.name, e.category) for e in standard_library().elements.values() if e.name not in cards]
    return Deck((*cards.values(), *others[:: len(others) // (CARDS - len(cards))])[:CARDS], ())


def timed(work: Callable[[str], object], text: str) -> float:
    began = time.process_time()
    work(text)
    return time.process_time() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tales", type=Path, default=TALES, help="one sentence a line")
    lines = [line for line in parser.parse_args().tales.read_text("utf-8").splitlines() if line]
    english = load_english()
    matcher = Matcher(large_deck(), english)
    print("| sentences of one story | spaCy | matcher | ratio |\n" + "| --- " * 4 + "|")
    for start in range(0, 6 * STRETCH, STRETCH):
        parse = match = 0.0
        for text in lines[start : start + STRETCH]:
            # The matcher goes first, so that it is the one to meet each new word.
            match += timed(matcher.read, text)
            parse += timed(english.nlp, text)
        each = [f"{1000 * seconds / STRETCH:.1f} ms" for seconds in (parse, match)]
        print(f"| {start + 1} to {start + STRETCH} | {' | '.join(each)} | {match / parse:.2f} |", flush=True)


if __name__ == "__main__":
    main()
