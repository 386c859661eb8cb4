"""Choosing words for an intention, from `words/`."""

import re
import tomllib
from collections import defaultdict
from pathlib import Path


def read(name):
    return tomllib.loads((Path(__file__).parent / "words" / f"{name}.toml").read_text("utf-8"))


INTENTIONS = read("table") | read("once") | read("pollyanna")
MATERIAL = read("material")
QUESTIONS = read("questions")
DOCUMENTED_TRY = 2


def holds(text, words):
    return re.search(rf"\b{re.escape(words)}", text, re.IGNORECASE) is not None


def asks(text, topic):
    """Whether the host's question is on that topic."""
    return re.search(QUESTIONS["topics"][topic], text or "", re.IGNORECASE) is not None


class Wordings:
    def __init__(self, rng):
        self.rng = rng
        self._left = defaultdict(list)

    def deal(self, pile, choices):
        """None comes twice before all have come."""
        left = self._left[pile]
        left += [] if left else self.rng.sample(choices, len(choices))
        return left.pop()

    def material(self, pile):
        return self.deal(pile, MATERIAL[pile])

    def words(self, kind, slots, tries=0):
        """For a first try, then in other words, and only then as the manual has it."""
        ways = INTENTIONS[kind]
        if tries == DOCUMENTED_TRY and "documented" in ways:
            wording = ways["documented"]
        else:
            pile = "again" if tries and "again" in ways else "say"
            wording = self.deal((kind, pile), ways[pile])
        text = wording.format(**slots)
        return re.sub(r"(^|[.!?] )([a-z])", lambda found: found[1] + found[2].upper(), text)
