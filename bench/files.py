"""How the time to read a deck, reopen a game and make its book grows with size.

    python -m bench.files

Each figure is the best of five, in processor time, after one run to warm up. The caches of a deck's words are emptied
before each run, since only the smaller deck would fit in them.
"""

import os
import random
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from decks import bundled_deck, list_deck, words
from decks.starter import WRITERS
from game import Category, once
from game.once import moves
from language import guess_category
from table.games.once.book import book
from table.output.deck_report import report_on
from table.output.storybook import as_html, as_markdown
from table.storage.journal import open_game
from tests.table_tests.evenings import PLAYERS, RULEBOOK, Evening

USUAL_TURNS = 40  # Of five sentences each: about half an hour.


def best(job: Callable[[], object], runs: int = 5) -> float:
    times = []
    for _ in range(runs + 1):
        words.column.cache_clear()
        words._label.cache_clear()
        began = time.process_time()
        job()
        times.append(time.process_time() - began)
    return min(times[1:])


def compare(label: str, small: float, large: float) -> None:
    print(f"{label:34}{small * 1000:9.1f} ms{large * 1000:9.1f} ms{large / small:7.1f} times")


def long_game(turns: int) -> str:
    """Every turn has five sentences and a pass. Cards are played while they last, and every fifth pass is undone."""
    deck = bundled_deck()
    evening = Evening(once.RULES, once.deal(PLAYERS, deck.cards, deck.endings, 1, first="Ada"), deck)
    for turn in range(turns):
        tale = evening.history.state
        hand = tale.seat(tale.storyteller).hand
        for _ in range(4):
            evening.tell("And on they went, over the hill and down the other side, talking all the way.")
        card = hand[0].name if len(hand) > 1 else None
        evening.tell("There they found just what they needed.", play=card)
        if turn % 5 == 0:
            evening.make(moves.Pass(tale.storyteller)).undo()
        evening.make(moves.Pass(tale.storyteller), moves.Keep(tale.storyteller))
    return str(evening.close().journal.path)


def games() -> None:
    paths = [long_game(USUAL_TURNS * times) for times in (1, 10)]
    jobs = {
        "reopen": lambda path: open_game(path, RULEBOOK),
        "reopen and export HTML": lambda path: as_html(book(open_game(path, RULEBOOK).history)),
        "reopen and export Markdown": lambda path: as_markdown(book(open_game(path, RULEBOOK).history)),
    }
    print(f"Games of {' and '.join(str(len(open_game(path, RULEBOOK).history.steps)) for path in paths)} moves")
    for label, job in jobs.items():
        compare(label, *(best(partial(job, path)) for path in paths))


def deck_file(folder: Path, suffix: str, count: int) -> Path:
    rng = random.Random(count)
    names: set[str] = set()
    while len(names) < count:
        names.add("".join(rng.choice("bdfgklmnprstvz") + rng.choice("aeiou") for _ in range(4)).title())
    rows = [[name, rng.choice(list(Category)).value, "no", ""] for name in sorted(names)]
    path = folder / f"{count}{suffix}"
    plain_list = "".join(f"{name} ({category})\n" for name, category, *_ in rows).encode()
    path.write_bytes(WRITERS[suffix]([*rows, ["So it ended.", "Ending", "", ""]]) if suffix in WRITERS else plain_list)
    return path


def decks(folder: Path) -> None:
    print("Decks of 500 and 5,000 cards")
    for suffix in (*WRITERS, ".txt"):
        files = [deck_file(folder, suffix, count) for count in (500, 5000)]
        compare(f"read {suffix}", *(best(partial(list_deck, [path], guess_category)) for path in files))
    compare("check", *(best(partial(report_on, list_deck([path])), runs=2) for path in files))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["HEARTHSIDE_HOME"] = scratch
        games()
        decks(Path(scratch))
