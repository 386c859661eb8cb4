"""Examples for Pollyanna's judgements, put together from the clauses in `examples/judging`."""

import random
import re
from collections.abc import Iterator
from functools import cache

from scripts.reader.examples import EXAMPLES, Example

COUNTS = {"declarations": 1200, "troubles": 600, "yes-buts": 400}
VERDICTS = {(True, True): "good_and_bad", (True, False): "only_good", (False, True): "only_bad"}
KINDS = {"gain": 30, "loss": 26, "both": 10, "nothing": 26, "woe": 6}
JOINTS = (", and ", ", and ", " and ", ", so ", ". ", ", but ", ", plus ", " and also ", ", and now ", ", while ")


@cache
def clauses(file: str) -> dict[str, list[str]]:
    _, *sections = re.split(r"^\[(\w+)\]$", (EXAMPLES / "judging" / f"{file}.txt").read_text("utf-8"), flags=re.M)
    return {name: lines.strip().splitlines() for name, lines in zip(sections[::2], sections[1::2], strict=True)}


def declaration(rng: random.Random) -> Example:
    of = clauses("declarations")
    kinds = rng.choices(list(KINDS), list(KINDS.values()), k=rng.choice([1, 1, 2, 2, 2, 2, 3]))
    kinds = kinds if "woe" not in kinds else [kind for kind in kinds if kind not in ("gain", "both")]
    line = rng.choice(of["opener"])
    if "glad" in line and rng.random() < 0.75:
        line += f" {rng.choice(of['subject'])}"
    if rng.random() < 0.03:
        kinds = []
    for number, kind in enumerate(kinds):
        joint = rng.choice(JOINTS if number else (", because ", " because ", ", because ", ", ", " 'cause ", ", now "))
        line += joint + re.sub(r"(?<=\w )\{they\}", "{them}", rng.choice(of[kind]))
    line = re.sub(r"\{the[ym]\}", lambda slot: _goblins(slot[0], rng), line)
    verdict = VERDICTS.get(("gain" in kinds or "both" in kinds, "loss" in kinds or "both" in kinds), "neither")
    return Example(verdict, ("judging_gladness",), f"{line}.")


def _goblins(slot: str, rng: random.Random) -> str:
    name = rng.choice(clauses("declarations")["they"])
    return "them" if name == "they" and slot == "{them}" and rng.random() < 0.7 else name


def trouble(rng: random.Random) -> Example:
    of, kind = clauses("troubles"), rng.choice(["harm", "fair"])
    parts = [rng.choice(of[kind]), *([rng.choice(of["fair"])] if rng.random() < 0.25 else [])]
    line = f"{rng.choice(of['where'])} " * (rng.random() < 0.5) + ", and ".join(rng.sample(parts, len(parts)))
    line = line.replace("{it}", rng.choice(of["it"]))
    return Example("harms" if kind == "harm" else "allowed", ("judging_trouble",), f"{line}.")


def yes_but(rng: random.Random) -> Example:
    of, cancels = clauses("yes-buts"), rng.random() < 0.45
    fact, *answers = rng.choice(of["answered"]).split(";")
    particular = answers[3:] if cancels else answers[:3]
    answer = rng.choice(particular if rng.random() < 0.55 else of["cancels" if cancels else "softens"])
    line = f"{fact}. {rng.choice(of['opener'])} {answer}."
    return Example("cancels" if cancels else "allowed", ("judging_yes_but",), line)


def judgements(rng: random.Random) -> Iterator[Example]:
    for make, count in zip((declaration, trouble, yes_but), COUNTS.values(), strict=True):
        yield from (make(rng) for _ in range(count))
