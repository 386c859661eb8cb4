"""How many steps a path has."""

from collections.abc import Iterator
from itertools import pairwise

from language.locales import load
from language.pollyanna.lexicon import Words, entries, has, leads, skip
from language.pollyanna.words import noun_phrase, split, written

STEP_COUNTS: dict[str, int] = dict(load("speech")["step_counts"])
LONGEST_STEP = 5
PLAIN_STEP = "a step"
"""Stands for each step of a path that was only counted."""


def read_path(words: Words, place: tuple[int, int] = (0, 0)) -> tuple[str, ...]:
    """Each direction is a step, and arriving ("and into the attic") is none. `place` is where the words name it."""
    steps = []
    directions = [skip(part, "step_lead_ins") for part in parts(words)]
    for step, following in zip(directions, (*directions[1:], ()), strict=False):
        on_the_way = leads("arriving", step) and has("rooms", step) and leads("step_words", following)
        if leads("step_words", step) > max(leads("at_words", step) - 1, 0):
            steps.append(written(_step_alone(step)).lower())
        elif on_the_way and not any(word is own for word in step for own in words[slice(*place)]):
            steps.append(written(step).lower())
    return tuple(steps) or (PLAIN_STEP,) * counted_steps(words)


def listed_steps(words: Words) -> tuple[str, ...]:
    """A way that is only a list of what is passed: "hallway, back stairs, hatch"."""
    steps = [skip(part, "step_lead_ins", "conjunctions") for part in parts(words)]
    return tuple(written(step).lower() for step in steps if len(step) <= LONGEST_STEP and has("ways", step))


def _step_alone(step: Words) -> Words:
    """Without whatever an unpunctuated line runs on into."""
    at = leads("step_words", step)
    while at < len(step) and step[at].among("prepositions") and not step[at - 1].pause:
        at += 1
    return step[: at + len(noun_phrase(step, at))]


def parts(words: Words) -> Iterator[Words]:
    return split(words, (at for at in range(1, len(words)) if _begins_part(words, at)))


def _begins_part(words: Words, at: int) -> bool:
    word, before = words[at], words[at - 1]
    if before.pause or word.among("step_joiners"):
        return True
    if before.among("articles") or (word.forms & {"leave"} and before.has_content and not before.is_noun):
        return False
    directs = leads("step_words", words, at) or leads("at_words", words, at) or leads("arriving", words, at)
    follows_direction = before.among("prepositions") or bool(before.forms & entries("turning"))
    if before.among("whole_directions") and word.key != "to":
        follows_direction = False
    if word.key == "at" and before.is_noun and not has("rooms", words[at : at + 4]):
        return False
    ends_verb = word.among("prepositions") and before.among("resting_verbs") and word.key == "up"
    return bool(directs) and not follows_direction and not ends_verb


def counted_steps(words: Words) -> int:
    """As in "it's two steps away"."""
    for count, unit in pairwise(words):
        if unit.forms & {"step"} and (count.key in STEP_COUNTS or count.key.isdecimal()):
            return STEP_COUNTS.get(count.key) or min(int(count.key), 99)
    return 0


def only_path(words: Words) -> tuple[str, ...]:
    """The steps of a line that gives nothing but directions."""
    rest = skip(words, "second_thoughts", "step_lead_ins")
    directs = leads("step_words", rest) > leads("at_words", rest) or counted_steps(rest[:3])
    tells_more = any(word.among("auxiliaries") or word.among("about_her") for word in rest[1:])
    deeds = (skip(part, "step_lead_ins") for part in parts(rest))
    does_more = any(part and part[0].is_verb and not leads("step_words", part) for part in deeds)
    return read_path(rest) if directs and not (tells_more or does_more) else ()
