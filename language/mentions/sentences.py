"""Where one sentence ends and the next begins, in text with full stops and in speech without."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from language.mentions.words import CueWord
from language.text.tokens import TITLES

LONG_ENOUGH = 12
"""After this many words, a plain "and she…" in run-on speech begins a new sentence."""


def split_sentences(words: Sequence[CueWord], openers: dict[int, int], punctuated: bool) -> list[range]:
    """`openers` has the start and end of each phrase such as "and then"."""
    stops = [place for place in range(1, len(words)) if follows_full_stop(words[place - 1], words[place])]
    starts = []
    for start, end in pairwise([0, *stops, len(words)]):
        joints = list(run_on_joints(words, range(start, end), openers, punctuated))
        # A recogniser that writes full stops is trusted, unless it strings three sentences together.
        starts += [start, *(joints if len(joints) > 1 or not punctuated else [])]
    return [range(start, end) for start, end in pairwise([*starts, len(words)]) if start < end]


def follows_full_stop(before: CueWord, word: CueWord) -> bool:
    if before.text in TITLES or (before.quoted and word.quoted) or before.end + 1 == word.start:
        return False
    if '"' in word.pause and before.quoted and (not word.capital or word.is_("@say")):
        return False  # "Who is there?" asked the wolf.
    trails_off = "..." in word.pause or "…" in word.pause
    return word.capital if trails_off else any(mark in word.pause for mark in ".!?")


def run_on_joints(words: Sequence[CueWord], span: range, openers: dict[int, int], punctuated: bool) -> Iterator[int]:
    start = span.start
    for place in span:
        if place - start < 3 or words[place].quoted or not is_whole(words[start:place]):
            continue
        following = words[place : span.stop]
        if reels_off(words[start:place], following):
            joint = False
        elif place in openers:
            clause = words[openers[place] : span.stop]
            joint = verb_after_subject(clause) is not None and not clause[0].is_("@adj", "@number")
        elif words[place].is_("@and"):
            joint = place - start >= LONG_ENOUGH and verb_after_subject(following[1:]) is not None
        else:
            joint = (not punctuated or "," in words[place].pause) and begins_unjoined(words[start:place], following)
        if joint:
            yield (start := place)


def reels_off(before: Sequence[CueWord], words: Sequence[CueWord]) -> bool:
    """Saying "there was a king, there was a frog" again and again makes one list, not many sentences."""
    return any(word.is_("=there") for word in before[-5:-2]) and any(word.is_("=there") for word in words[:3])


def is_whole(words: Sequence[CueWord]) -> bool:
    """Whether these words have a main clause: "when the king came home" has none yet."""
    opening = [word for word in words[:3] if not word.among("and_then")][:2]
    leaning = bool(opening) and opening[0].is_("@when", "@if") and not opening[-1].among("after_once")
    return sum(word.finite for word in words) > leaning


def verb_after_subject(words: Sequence[CueWord]) -> int | None:
    """Where the verb is, if these words begin with a subject and its verb."""
    at = 0
    while at < min(len(words), 4) and words[at].describes and not words[at].finite:
        at += 1
    if at == len(words) or words[at].finite or not words[at].among("subjects"):
        return None
    at += 1
    if at < len(words) and words[at].among("before_the_verb") and not words[at].finite:
        at += 1
    return at if at < len(words) and words[at].finite and not words[at].pause else None


def begins_unjoined(before: Sequence[CueWord], words: Sequence[CueWord]) -> bool:
    """Whether a new sentence begins with no joining word, as in "the wolf ran off the king went home"."""
    if not words[0].among("subject_openers") or words[0].is_("=who"):
        return False
    last = before[-1]
    if last.among("never_last"):
        return False
    if any(word.is_("@think", "@say") and word.is_("@verb", "@adj") for word in before[-2:]):
        return False
    if any(word.among("telling") for word in before[-3:]):
        return False
    if last.is_("@preposition", "@verb") and not words[0].is_("@he", "=there") and not words[0].pause:
        return False
    verb = verb_after_subject(words)
    if verb is None or words[verb].tag == "VBN":
        return False
    # "The sword he had found" goes on with the same sentence.
    rest = words[verb + 1 : verb + 4]
    has_its_own_object = any(word.is_("@article", "@noun", "@adj") and not word.is_("@verb") for word in rest)
    return has_its_own_object or not last.among("antecedents")
