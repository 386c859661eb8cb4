"""What a sentence implies, given the story so far: a king's daughter is a Princess; a fox that speaks can talk."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from language.locales import load
from language.mentions.speakers import is_subject, opens_speech, speeches
from language.mentions.vocabulary import key_set
from language.mentions.words import CueWord

PLAIN, PROBABLE = 0.85, 0.7
TALKS = "This Can Talk"
HEIRS: dict[str, str] = load("mentions")["heirs"]
PRONOUN_OWNERS: dict[str, str] = load("mentions")["owners"]
BIRTH_LINGERS = 3
"""For this many sentences after a royal baby is spoken of, "it was a boy" makes a Prince."""

Implied = tuple[str, range, float]
"""An element of the library, the words that imply it, and a score."""


@dataclass(frozen=True)
class Memory:
    """All that is kept of the story so far. It does not grow with the story."""

    royal: frozenset[str] = frozenset()
    """Which of "his", "her" and "their" would now mean a king or a queen."""
    heirs: frozenset[str] = frozenset()
    """Whether the last son or daughter spoken of was royal."""
    royal_birth: int = 0
    writing: bool = False
    """Whether "it says" would now be said of a letter or a sign."""
    last_words: frozenset[str] = frozenset()
    named: frozenset[str] = frozenset()
    """Cards with long names that have been said in full, so that "the carpet" is now the Magic Carpet."""


def implied(words: Sequence[CueWord], memory: Memory) -> Iterator[Implied]:
    yield from royal_family(words, memory)
    yield from talkers(words, memory)


def remember(words: Sequence[CueWord], memory: Memory, found: Sequence[Implied]) -> Memory:
    royal = set()
    for owner in set(PRONOUN_OWNERS.values()):
        people = people_for(owner, words)
        if people[0].is_("@royal") if people else owner in memory.royal:
            royal.add(owner)
    spoken_of = {heir for kin, heir in HEIRS.items() if kin in key_set("children") and has(words, kin)}
    heirs = (memory.heirs - spoken_of) | ({element for element, _, _ in found} & spoken_of)
    birth = has(words, *key_set("birth"), "child") and (has(words, "@royal") or "their" in royal)
    things = [word for word in words if word.is_("@thing", "@animal", "@writing") and word.is_("@noun")]
    return replace(
        memory,
        royal=frozenset(royal),
        heirs=heirs,
        royal_birth=BIRTH_LINGERS if birth else max(0, memory.royal_birth - 1),
        writing=has(things, "@writing") if things else memory.writing,
        last_words=frozenset().union(*(word.keys for word in words)),
    )


def has(words: Sequence[CueWord], *keys: str) -> bool:
    return any(word.is_(*keys) for word in words)


def people_for(owner: str, words: Sequence[CueWord]) -> list[CueWord]:
    """Those in these words whom "his", "her" or "their" could mean."""
    other_sex = {"his": "@female", "her": "@male"}.get(owner, "")
    people = []
    for place, word in enumerate(words):
        titled = place > 0 and words[place - 1].is_("@person") and not word.pause
        named = word.tag == "NNP" and word.capital and not titled
        person = word.is_("@royal") or (word.is_("@person", "@animal") and not word.is_("@modifier") and not titled)
        several = word.tag == "NNS" and owner != "their"
        if (person or named) and not word.is_(other_sex, "@kin") and not several:
            people.append(word)
    return people


def royal_family(words: Sequence[CueWord], memory: Memory) -> Iterator[Implied]:
    for place, word in enumerate(words):
        if not word.is_("@kin") or has(words[place + 1 : place + 3], "=law"):
            continue
        heir = next((heir for kin, heir in HEIRS.items() if word.is_(kin)), None)
        newborn = has(words, *key_set("birth")) or has(words[max(0, place - 4) : place], "have")
        if word.among("spouses"):
            element, ruler = ("Queen", "@king") if word.is_("wife") else ("King", "@queen")
            link = royal_link(words, place, memory, ruler)
        elif heir and (word.among("children") or newborn or is_ranked(words, place)):
            element, link = heir, royal_link(words, place, memory, "@royal") or born_royal(words, place, memory)
        elif heir:
            element, link = heir, announced_birth(words, place, memory)
        else:
            continue
        if link:
            # A queen's husband need not be a king, so he is flagged and never played unasked.
            yield element, link[0], min(link[1], PROBABLE if element == "King" else PLAIN)
        elif element in memory.heirs and is_known_heir(words, place):
            yield element, range(place, place + 1), PROBABLE


def is_ranked(words: Sequence[CueWord], kin: int) -> bool:
    """The king's boy may be his page, but his only or eldest boy is his son."""
    return has(words[description_start(words, kin) : kin], *key_set("ranks"))


def description_start(words: Sequence[CueWord], noun: int) -> int:
    """Where the words that describe a noun begin, short of its owner."""
    start = noun
    while start and not words[start - 1].is_("='s", "@his"):
        before = words[start - 1]
        if not (before.describes or before.among("before_kin")) or before.is_("@royal"):
            break
        start -= 1
    return start


def royal_link(words: Sequence[CueWord], kin: int, memory: Memory, ruler: str) -> tuple[range, float] | None:
    """The words that tie this relative to a ruler: "the king's wife", "her son", "daughter of the sultan"."""
    start = description_start(words, kin)
    owner = words[start - 1] if start else words[kin]
    if owner.is_("='s") and start > 1:
        return (range(start - 2, kin + 1), PLAIN) if words[start - 2].is_(ruler) else None
    if owner.is_(ruler) and owner.among("bare_owners"):  # A recogniser may drop the apostrophe.
        return range(start - 1, kin + 1), PROBABLE
    if has(words[kin + 1 : kin + 2], "=of"):
        parent = next((at for at in range(kin + 2, len(words)) if not words[at].describes), kin)
        parent -= words[parent - 1].is_(ruler)
        return (range(kin, parent + 1), PLAIN) if words[parent].is_(ruler) else None
    if owner.is_("@his") and owner.text in PRONOUN_OWNERS:
        score = royalty_of(PRONOUN_OWNERS[owner.text], words[: start - 1], memory, ruler)
        return (range(start - 1, kin + 1), score) if score else None
    if owner.among("having") and not has(words[start:kin], "@not", "=the"):
        pronoun = next((word.text for word in reversed(words[:start]) if word.among("parent_pronouns")), "they")
        score = royalty_of(PRONOUN_OWNERS[pronoun], words[:start], memory, ruler)
        return (range(start, kin + 1), score) if score else None
    return None


def royalty_of(owner: str, before: Sequence[CueWord], memory: Memory, ruler: str) -> float:
    """How surely a pronoun means a ruler. With a miller and a king both in the sentence, it cannot be told."""
    people = people_for(owner, before)
    if people:
        return PLAIN if people[0].is_(ruler) and people[-1].is_("@royal") else 0
    return PROBABLE if owner in memory.royal else 0


def born_royal(words: Sequence[CueWord], kin: int, memory: Memory) -> tuple[range, float] | None:
    if has(words, *key_set("born")):
        parents = people_for("their", words)
        if has(parents, "@royal") if parents else "their" in memory.royal:
            return range(description_start(words, kin), kin + 1), PLAIN if parents else PROBABLE
    return announced_birth(words, kin, memory)


def announced_birth(words: Sequence[CueWord], kin: int, memory: Memory) -> tuple[range, float] | None:
    start = description_start(words, kin)
    before = words[max(0, start - 2) : start]
    announced = (has(before, "be") and has(before, "=it", *key_set("offspring"))) or has(words[:start], "=twins")
    expected = memory.royal_birth or (
        has(words[:start], "@royal") and has(words[:start], *key_set("birth"), *key_set("offspring"))
    )
    return (range(start, kin + 1), PROBABLE) if announced and expected else None


def is_known_heir(words: Sequence[CueWord], kin: int) -> bool:
    """ "The youngest daughter", once the king is known to have daughters."""
    start = description_start(words, kin)
    return words[kin].among("children") and words[start].is_("=the") and not has(words[kin + 1 : kin + 2], "=of")


def talkers(words: Sequence[CueWord], memory: Memory) -> Iterator[Implied]:
    for speaker, verb in speeches(words):
        span = range(min(speaker, verb), max(speaker, verb) + 1)
        who = words[meant_by(words, speaker)]
        named = who.capital and speaker > 0 and not words[speaker - 1].describes
        if who.is_("@writing") or (len(span) > 3 and has(words[speaker + 1 : verb], "@person", "@he")):
            continue
        direct = opens_speech(words, verb + 1) or speaker > verb or any(w.pause for w in words[verb + 1 : verb + 2])
        aloud = direct or words[verb].among("aloud")
        score = PLAIN if who is words[speaker] else PROBABLE
        if who.is_("@animal"):
            yield TALKS, span, score
        elif who.is_("@thing") and not named and (aloud or words[verb].among("replying")):
            yield TALKS, span, score if aloud else PROBABLE
        elif who.is_("=it") and aloud and not memory.writing and not has(words[:speaker], "@writing"):
            yield TALKS, span, PROBABLE


def meant_by(words: Sequence[CueWord], place: int) -> int:
    """The sentence's first subject, for a pronoun that can hardly mean anyone else."""
    if not words[place].among("singular_pronouns") or has(words[:place], "@person"):
        return place
    return next((at for at in range(place) if is_subject(words, at) and words[at].is_("@animal")), place)
