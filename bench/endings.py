"""How well endings are heard, beside a plain fuzzy match. Run: python -m bench.endings"""

import argparse
import tomllib
from collections.abc import Callable
from pathlib import Path

from rapidfuzz import fuzz, utils

from decks import bundled_deck
from language import says_ending

HERE = Path(__file__).parent
Judge = Callable[[str, str], bool]


def fuzzy(text: str, ending: str) -> bool:
    return fuzz.token_set_ratio(text, ending, processor=utils.default_process) >= 80


def rewordings(judge: Judge, part: str, show: bool) -> str:
    rows = tomllib.loads((HERE / "endings.toml").read_text(encoding="utf-8"))[part]
    counts = []
    for column, right in ((1, True), (2, False)):
        cases = [(text, row[0]) for row in rows for text in row[column]]
        taken = [case for case in cases if judge(*case)]
        counts.append(f"{len(taken)}/{len(cases)}")
        for case in cases if show else ():
            if (case in taken) != right:
                print("  missed:" if right else "  taken:", *case)
    return f"{counts[0]} rewordings heard, {counts[1]} lookalikes taken"


def tales(judge: Judge, sentences: list[str], show: bool) -> str:
    endings = bundled_deck().endings
    taken = [(text, ending) for text in sentences for ending in endings if judge(text, ending)]
    for case in taken if show else ():
        print("  taken:", *case)
    return f"{len(taken)} of {len(sentences) * len(endings)} pairs of a sentence and an ending taken"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tales", type=Path, default=HERE.parent.parent / "shared/tales/tales.txt")
    parser.add_argument("--every", type=int, default=1, help="use every Nth sentence of the tales")
    parser.add_argument("--show", action="store_true", help="list the mistakes, but for the held-out ones")
    options = parser.parse_args()
    sentences = [line for line in options.tales.read_text(encoding="utf-8").splitlines() if line][:: options.every]
    for name, judge in (("hearthside", says_ending), ("fuzzy", fuzzy)):
        show = options.show and judge is says_ending
        print(f"{name}, tuning: {rewordings(judge, 'tuning', show)}")
        print(f"{name}, held out: {rewordings(judge, 'held_out', False)}")
        print(f"{name}, tales: {tales(judge, sentences, show)}")


if __name__ == "__main__":
    main()
