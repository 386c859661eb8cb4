"""Whether a declaration is good for Pollyanna and bad for the goblins.

People find endless ways to say either, so the lists only settle the clear cases. Otherwise a clause counts by whom it
is about: she hardly brings up the goblins but to say what they lose, or anything else but to say what she gains.
"""

from dataclasses import dataclass

from game.pollyanna import Orphanage, Trouble
from language.pollyanna.lexicon import Words, entries, has, leads, skip, spans
from language.pollyanna.reader import Reader
from language.pollyanna.talk import is_addition, is_glad
from language.pollyanna.troubles import players_in
from language.pollyanna.words import clauses, content


@dataclass(frozen=True)
class Verdict:
    good: bool = False
    bad: bool = False

    def __or__(self, other: "Verdict") -> "Verdict":
        return Verdict(self.good or other.good, self.bad or other.bad)


def judge(reader: Reader, state: Orphanage, trouble: Trouble, words: Words, glad: bool = False) -> Verdict:
    """`glad`: she is known to be declaring, whether or not her words say so."""
    fact = content(reader.words(f"{trouble.text} {trouble.place}"))
    verdict, hopeful = Verdict(), False
    theirs = False
    offset = 0
    for whole in clauses(words):
        before, offset = words[:offset], offset + len(whole)
        clause = skip(whole, "joiners", "additions", "glad_openers", "warm_ups")
        if not any(word.has_content or word.among("negations") or word.is_verb for word in clause):
            continue
        goblins = _goblins_in(reader, state, clause, before)
        carried = theirs and (clause[0].is_verb or clause[0].pos == "ADJ") and not goblins
        theirs = carried or any(not any(word.is_verb for word in clause[:at]) for at in goblins)
        premise = is_glad(whole) and not any(w.among("explaining") for w in whole)
        if goblins or carried:
            verdict |= _about_goblins(clause, fact, theirs, premise)
        else:
            found, may_be_good = _about_her(reader, state, clause, fact)
            verdict, hopeful = verdict | found, hopeful or may_be_good
    in_good_spirits = glad or is_glad(words) or is_addition(words) or verdict.bad
    return verdict | Verdict(good=hopeful and in_good_spirits)


def _goblins_in(reader: Reader, state: Orphanage, clause: Words, before: Words) -> list[int]:
    """Which words mean the goblins. In "they chase the goblins", "they" does not."""
    named = [
        at
        for at, word in enumerate(clause)
        if (word.among("goblin_words", "second_person") or players_in(state, (word,)))
        and not (at and clause[at - 1].key == "thank")
    ]
    pronouns = (at for at, word in enumerate(clause) if word.among("third_person"))
    return named or [at for at in pronouns if _means_goblins(reader, state, clause, (*before, *clause[:at]), at)]


def _means_goblins(reader: Reader, state: Orphanage, clause: Words, before: Words, at: int) -> bool:
    """A pronoun does, unless someone else was spoken of last. Even then it does if they come off badly."""
    plural = clause[at].key.startswith("the")
    suffers = (has("mishaps", clause) or has("routs", clause[:at]) or _is_thwarted(clause)) and not _is_spared(clause)
    for word in reversed(before):
        if word.among("goblin_words") or players_in(state, (word,)):
            return True
        several = (word.is_noun and len(word.forms) > 1 and word.key.endswith("s")) or word.among("odd_plurals")
        if several if plural else reader.stakes_in(state.stakes, (word,)):
            return suffers and not has("first_person", clause[:1])
    return plural or suffers or clause[at].among("masculine")


def _is_negated(clause: Words, at: int) -> bool:
    return any(word.among("negations") for word in clause[max(0, at - 3) : at])


def _plainly(kind: str, clause: Words) -> bool:
    return any(not _is_negated(clause, start) for start, _ in spans(kind, clause))


def _is_spared(clause: Words) -> bool:
    return any(_is_negated(clause, at) for kind in ("mishaps", "woes") for at, _ in spans(kind, clause)) or has(
        "mind", clause
    )


def _is_thwarted(clause: Words) -> bool:
    return any(_is_negated(clause, at) and not clause[at].among("auxiliaries") for at, _ in spans("reaching", clause))


def _about_goblins(clause: Words, fact: frozenset[str], theirs: bool, premise: bool) -> Verdict:
    """`theirs`: they are the subject. `premise`: this is what she is glad about, and not yet why."""
    favour = has("favours", clause)
    hers = has("first_person", clause)
    verb = next((at for at, word in enumerate(clause) if word.pos == "VERB"), None)
    negated = any(word.among("negations") for word in clause)
    passive = (
        verb is not None
        and any(word.forms & entries("passive_verbs") for word in clause[: verb + 1])
        and not clause[verb].key.endswith("ing")
    )
    own_doing = any(word.among("own_doing") for word in clause)
    retold = verb is not None and clause[verb].forms & fact and not any(word.among("modals") for word in clause)
    if theirs and retold and not (passive or negated or own_doing):
        return Verdict(good=favour)
    if _plainly("shelters", clause) or (_is_thwarted(clause) and not _is_spared(clause)):
        return Verdict(good=True, bad=True)
    if _plainly("routs", clause) and not (theirs and hers and not has("leaving", clause)):
        return Verdict(good=True, bad=True)
    gain = favour or (hers and not theirs and not _plainly("woes", clause[:4]))
    if _plainly("mishaps", clause) and not (theirs and _falls_on_her(clause)):
        return Verdict(good=gain or (theirs and hers and has("chores", clause)), bad=True)
    if negated:
        return Verdict(good=gain or hers, bad=not _is_spared(clause))
    if has("treats", clause) or favour:
        return Verdict(good=gain or hers)
    past = verb is not None and theirs and not passive and _is_past(clause, verb)
    if past and not own_doing and (premise or hers):
        return Verdict(good=hers and not premise and not has("woes", clause))
    return Verdict(good=gain, bad=not (theirs and hers and not own_doing))


def _falls_on_her(clause: Words) -> bool:
    """Of "you've spoiled my kite", the mishap is hers."""
    return any(leads("first_person", clause, end) for _, end in spans("mishaps", clause))


def _is_past(clause: Words, verb: int) -> bool:
    key = clause[verb].key
    inflected = len(clause[verb].forms) > 1 and not key.endswith(("s", "ing"))
    return inflected or key in entries("unchanged_pasts") or any(w.key == "did" for w in clause)


def _about_her(reader: Reader, state: Orphanage, clause: Words, fact: frozenset[str]) -> tuple[Verdict, bool]:
    """What a clause with no goblin in it shows, and whether it could be a gain for all that the lists know."""
    if _plainly("shelters", clause) or leads("shelters", clause):
        foils = (
            bool(reader.stakes_in(state.stakes, clause)) or has("reaching", clause) or clause[0].among("thing_subjects")
        )
        return Verdict(good=True, bad=foils), True
    if _plainly("alarms", clause):
        return Verdict(good=True, bad=True), True
    news = [word for word in clause if word.has_content and not word.forms & fact]
    woe = any(not _is_negated(clause, at) and not clause[at].forms & fact for at, _ in spans("woes", clause))
    unable = any(a.among("able") and b.key == "not" for a, b in zip(clause, clause[1:], strict=False))  # noqa: RUF007
    if woe or (unable and not _is_spared(clause) and not has("wait", clause)):
        return Verdict(), False
    gain = any(not clause[at].forms & fact for at, _ in spans("gains", clause))
    hers = any(word.key in entries("first_person") for word in clause[:2]) and any(word.is_verb for word in clause)
    return Verdict(good=gain), bool(news) or hers
