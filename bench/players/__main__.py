"""Whole games by simulated players: whether they reach a result, and how much mending it takes."""

import argparse
import os
import time
from collections import Counter
from pathlib import Path
from statistics import median

from bench.players.air import Sound, Text
from bench.players.evening import GAMES, Evening

COUNTS = ("repairs", "wrong moves", "checks", "missed", "given up", "lines")


def seeds(text):
    spans = [[int(end) for end in part.split("-")] for part in text.split(",")]
    return [seed for span in spans for seed in range(span[0], span[-1] + 1)]


def row(evening):
    counts = "".join(f"{evening.table.tally[name]:>{len(name) + 2}}" for name in COUNTS)
    result = f"FAILED, {evening.failure}" if evening.failure else f"won: {evening.winner}"
    return f"{evening.game:<10}{evening.seed:>4}{evening.size:>9}  {evening.hands or '':<7}{counts}  {result}"


def total(evenings):
    return sum((evening.table.tally for evening in evenings), Counter())


def summary(game, evenings):
    tally, games = total(evenings), len(evenings)
    yield f"{game}: {sum(not evening.failure for evening in evenings)} of {games} reached a result"
    yield "  a game: " + ", ".join(f"{tally[name] / games:.1f} {name}" for name in COUNTS)
    for hands in dict.fromkeys(evening.hands for evening in evenings):
        words = total(evening for evening in evenings if evening.hands == hands)
        host, players = words["host's words"], words["players' words"]
        kind = f", {hands} hands" if hands else ""
        yield f"  the host's share of the words spoken{kind}: {host / (host + players):.0%}"
    answers = [delay for evening in evenings for delay in evening.table.delays]
    if delays := [delay for delay in answers if delay is not None]:
        yield (
            f"  from the end of a whole answer to the reply: median {median(delays):.2f} s on the virtual clock; "
            f"{len(answers) - len(delays)} of {len(answers)} got none"
        )


def main():
    parser = argparse.ArgumentParser(prog="python -m bench.players", description=__doc__)
    parser.add_argument("--game", choices=GAMES, help="both by default")
    parser.add_argument("--seeds", type=seeds, default="1-20", help="such as 1-20 or 3,7")
    parser.add_argument("--text", action="store_true", help="no sound: the host gets the words as they were said")
    parser.add_argument("--full", action="store_true", help="whole hands, story between cards, and fresh stakes")
    parser.add_argument("--transcripts", type=Path, metavar="DIR", help="write each game here, line by line")
    parser.add_argument("--data", type=Path, default=Path(__file__).parents[3] / "shared", help="holds audio/")
    args = parser.parse_args()
    os.environ.setdefault("OMP_NUM_THREADS", "1")
    print(f"{'game':<10}seed  players  {'hands':<7}  {'  '.join(COUNTS)}  result")
    played = {game: [] for game in ([args.game] if args.game else GAMES)}
    for game, evenings in played.items():
        for seed in args.seeds:
            evening = Evening(game, seed, args.full).play(Text() if args.text else Sound(args.data, seed))
            evenings.append(evening)
            print(row(evening), flush=True)
            if args.transcripts:
                args.transcripts.mkdir(parents=True, exist_ok=True)
                (args.transcripts / f"{game}-{seed}.txt").write_text(
                    "\n".join(evening.table.transcript) + "\n", "utf-8"
                )
    for game, evenings in played.items():
        print("", *summary(game, evenings), sep="\n")
    print(f"\nprocessor time: {time.process_time():.0f} s")


if __name__ == "__main__":
    main()
