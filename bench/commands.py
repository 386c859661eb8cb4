"""How often story talk fires a command, beside a keyword spotter. Run: python -m bench.commands [--games]"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from rapidfuzz import fuzz, process

from decks import bundled_deck
from language import Command, CommandReader, Story

TALES = Path(__file__).parent.parent.parent / "shared/tales/tales.txt"
PLAYERS = ["Ada", "Ben", "Cy"]
MOVES = {
    "play",
    "pass",
    "discard",
    "keep",
    "interrupt",
    "take_back",
    "challenge",
    "objection",
    "ending",
    "undo",
    "not_me",
}
OTHERS = {
    *("repeat", "help", "recap", "whose_turn", "pause", "resume", "quiet", "slower", "faster", "quit", "about"),
    *("rules", "read_story", "teach", "new_game", "my_cards", "my_ending", "hand_sizes", "the_line", "hint", "peek"),
    *("auto_play", "set_assist", "set_grace", "set_timers", "set_pause", "pronounce", "paper"),
}
Judge = Callable[[str], list[str]]


def bare(sentence: str) -> list[str]:
    """As Vosk writes."""
    return [" ".join(re.findall(r"[a-z]+(?:'[a-z]+)?", sentence.lower()))]


def clauses(sentence: str) -> list[str]:
    """A halting teller: every clause of up to five words as an utterance of its own, with no quotation marks."""
    pieces = (piece.strip(" '") for piece in re.split(r'[,;:.!?"]|--', sentence))
    return [piece for piece in pieces if 0 < len(piece.split()) <= 5]


FORMS: dict[str, Callable[[str], list[str]]] = {"punctuated": lambda text: [text], "bare": bare, "clauses": clauses}


def judges() -> dict[str, Judge]:
    reader = CommandReader([card.name for card in bundled_deck().cards], PLAYERS)
    keywords = {wording.lower(): intent for intent in MOVES | OTHERS for wording in reader.wordings({intent})}

    def ours(text: str) -> list[str]:
        parts = [part for part in reader.read(text, MOVES | OTHERS) if not isinstance(part, Story)]
        return [kind(part.intent) if isinstance(part, Command) else "questions" for part in parts]

    def spotter(text: str) -> list[str]:
        """Any run of one to three words that is spelt nearly like a command."""
        words = bare(text)[0].split()
        runs = [" ".join(words[at : at + length]) for length in (1, 2, 3) for at in range(len(words))] or [""]
        scores = process.cdist(runs, list(keywords), scorer=fuzz.ratio, score_cutoff=90).max(axis=0)
        return [kind(intent) for intent, score in zip(keywords.values(), scores, strict=True) if score][:1]

    return {"hearthside": ours, "keywords": spotter}


def kind(intent: str) -> str:
    return "moves" if intent in MOVES else "other commands"


def through_the_reader(utterances: list[str], show: bool) -> None:
    for name, judge in judges().items():
        began, fired = time.process_time(), Counter[str]()
        for text in utterances:
            fired.update(kinds := judge(text))
            if show and kinds and name == "hearthside":
                print(f"    {kinds}: {text}")
        each = (time.process_time() - began) / len(utterances)
        counts = ", ".join(f"{fired[key]} {key}" for key in ("moves", "questions", "other commands"))
        print(f"  {name}: {counts}; {each * 1000:.1f} ms each")


def as_games(utterances: list[str], show: bool, length: int = 400) -> None:
    """The real program. Cards are not played for the teller, so any move, and any word from the host, is a mistake."""
    moves = replies = heard = kept = 0
    for start in range(0, len(utterances), length):
        events, book = play(["auto play off", *utterances[start : start + length]])
        kept += sum(
            fuzz.partial_ratio(bare(text)[0], book, score_cutoff=90) > 0 for text in utterances[start:][:length]
        )
        told = [at for at, event in enumerate(events) if event["type"] == "heard"][1:]
        heard += len(told)
        for at in range(told[0], len(events)):
            moves += events[at]["type"] == "move"
            replies += events[at]["type"] == "said"
            if show and events[at]["type"] in ("move", "said"):
                print(f"    {events[max(line for line in told if line <= at)]['text']} -> {events[at]}")
    print(f"  as games: {heard} utterances heard, {moves} moves, {replies} lines from the host, {kept} in the book")


def play(lines: list[str]) -> tuple[list[dict], str]:
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder) / "events.jsonl"
        command = [str(Path(sys.executable).with_name("hearthside")), "play", "once", "--players", ",".join(PLAYERS)]
        command += ["--first", "Ada", "--seed", "1", "--assist", "off", "--stuck", "off", "--mute", "--script", "-"]
        subprocess.run(
            [*command, "--events", str(log)],
            input="\n".join(lines).encode(),
            env={**os.environ, "HEARTHSIDE_HOME": folder},
            stdout=subprocess.DEVNULL,
            check=True,
        )
        story = [command[0], "story", "--out", "-"]
        book = subprocess.check_output(story, env={**os.environ, "HEARTHSIDE_HOME": folder}, text=True)
        return [json.loads(line) for line in log.read_text(encoding="utf-8").splitlines()], bare(book)[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tales", type=Path, default=TALES, help="one sentence a line")
    parser.add_argument("--forms", nargs="+", choices=FORMS, default=list(FORMS))
    parser.add_argument("--games", action="store_true", help="go through `hearthside play once` itself")
    parser.add_argument("--every", type=int, default=1, help="use every Nth sentence")
    parser.add_argument("--show", action="store_true", help="list what fired")
    options = parser.parse_args()
    sentences = [line for line in options.tales.read_text(encoding="utf-8").splitlines() if line][:: options.every]
    for form in options.forms:
        utterances = [text for sentence in sentences for text in FORMS[form](sentence) if text]
        print(f"{form}, {len(utterances)} utterances", flush=True)
        (as_games if options.games else through_the_reader)(utterances, options.show)


if __name__ == "__main__":
    main()
