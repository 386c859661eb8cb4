"""The limits on a fact: trouble harms nobody outright and leaves a safe stake alone, and "yes, but" cancels nothing."""

from collections.abc import Iterator

from game.pollyanna import Orphanage, Stake, Trouble
from language.pollyanna.lexicon import Word, Words, entries, has, leads, skip, spans
from language.pollyanna.reader import Reader
from language.pollyanna.words import clauses, content, noun_phrase

POLLYANNA = "Pollyanna"


def harmed(reader: Reader, state: Orphanage, words: Words) -> str:
    """The stake, or Pollyanna, that a trouble harms at once and directly. A threat harms nobody."""
    offset, threat = 0, False
    for clause in clauses(words):
        carried = threat and clause[0].among("and_or") and not has("subjects", clause)
        for at, victim in _blows(reader, state, words, offset, len(clause)):
            before = words[offset:at]
            purpose = bool(before) and before[-1].key == "to" and not has("intending", before[-2:])
            if not (carried or purpose or has("threatening", before) or (before[:1] and before[0].among("not_yet"))):
                return victim
        threat = carried or has("threatening", clause)
        offset += len(clause)
    return ""


def _blows(reader: Reader, state: Orphanage, words: Words, start: int, length: int) -> Iterator[tuple[int, str]]:
    for at in range(start, start + length):
        verb_like = at == 0 or not words[at - 1].among("articles")
        for kind in ("destroying", "hurting", "manhandling", "dooming") if verb_like else ():
            if size := leads(kind, words, at):
                begin = at + size
                begin += (
                    begin < len(words)
                    and words[begin].among("particles")
                    and not words[at].among("keeping_their_particle")
                )
                phrase = noun_phrase(words, begin)
                victim = _victim(reader, state, words, begin, phrase)
                if victim and _does_harm(kind, victim, words[at], phrase, words[begin + len(phrase) : start + length]):
                    yield at, victim
        if leads("destroyed", words, at) and (victim := _subject(reader, state, words, start, at)):
            yield at, victim


def _does_harm(kind: str, victim: str, verb: Word, phrase: Words, rest: Words) -> bool:
    if kind == "dooming":
        fed = "feed" in verb.forms and bool(rest) and rest[0].key == "to"
        torn_off = bool(phrase[-1].forms & entries("body")) and bool(rest) and rest[0].among("tearing_off")
        return fed or torn_off or any(leads("dooms", rest, at) for at in range(2))
    if kind == "manhandling":
        return victim == POLLYANNA
    return victim == POLLYANNA or kind == "destroying" or not has("nipping", (verb,))


def _victim(reader: Reader, state: Orphanage, words: Words, at: int, phrase: Words) -> str:
    """Who or what a phrase names. A stake's limb is the stake, but its string or its icing is not."""
    if not phrase:
        return ""
    last = phrase[-1]
    if last.among("her_objects") or last.among("her_names"):
        return POLLYANNA
    if last.among("thing_objects") or (last.among("stand_ins") and has("wholes", phrase)):
        return _antecedent(reader, state, words[:at])
    of = next((i for i, word in enumerate(phrase) if word.key == "of"), None)
    if last.forms & entries("body"):
        after = words[at + len(phrase) :]
        whole = noun_phrase(skip(after, "prepositions")) if after and after[0].among("parting_from") else ()
        owner = next((stake.name for stake in reader.stakes_in(state.stakes, (*phrase, *whole))), "")
        return owner or (POLLYANNA if phrase[0].among("her_possessives") or phrase[0].among("her_names") else "")
    if of is not None and not has("wholes", phrase[:of]):
        phrase = phrase[:of]
    named = reader.stakes_in(state.stakes, phrase[-1:] if phrase[-1].is_noun else phrase[-2:])
    return next((stake.name for stake in reader.stakes_in(named, phrase)), "")


def _antecedent(reader: Reader, state: Orphanage, before: Words) -> str:
    """What "it" is: the last thing that was acted on, in this line or else in the last trouble."""
    if not any(word.is_noun and not word.among("rooms") for word in before) and state.fresh_troubles:
        before = reader.words(state.fresh_troubles[-1].text)
    for at in reversed(range(len(before))):
        if before[at].pos == "VERB":
            phrase = noun_phrase(skip(before[at + 1 :], "prepositions", "all_over"))
            if (
                phrase
                and phrase[-1].has_content
                and phrase[0].key != "its"
                and not has("dooms", before[at + 1 : at + 5])
            ):
                return next((stake.name for stake in reader.stakes_in(state.stakes, phrase[-1:])), "")
    return next((stake.name for stake in reader.stakes_in(state.stakes, before)), "")


def _subject(reader: Reader, state: Orphanage, words: Words, start: int, at: int) -> str:
    """Of "the kite is torn" or "the kitten dies", who suffers."""
    clause = skip(words[start:at], "conjunctions", "adverbs")
    phrase = noun_phrase(clause)
    between = clause[len(phrase) :]
    if not phrase or any(word.has_content or word.among("prepositions", "determiners") for word in between):
        return ""
    if not between and noun_phrase(words, at + 1) and not words[at].pause and words[at + 1].among("determiners"):
        return ""
    victim = _victim(reader, state, words, at - len(clause), phrase)
    return POLLYANNA if phrase[-1].key == "she" else victim


def meddled(reader: Reader, state: Orphanage, words: Words) -> Stake | None:
    """A safe stake that a trouble does not leave alone. It may still serve as a landmark."""
    named = reader.stakes_in(state.stakes, words)
    for stake in (stake for stake in named if stake.safe):
        own = reader.heads(stake.name)
        if any(
            not other.safe and content(reader.heads(other.name)) & content(own) for other in named[: named.index(stake)]
        ):
            continue
        for at in reader.mentions(stake, words):
            its_own = words[at].forms & content(own) or any(w.among("owning") for w in words[max(0, at - 2) : at])
            another = any(word.among("another") for word in words[max(0, at - 2) : at])
            if its_own and not another and not has("landmarks", words[max(0, at - 4) : at]):
                return stake
    return None


def cancels(reader: Reader, trouble: Trouble, words: Words) -> bool:
    """Whether a "yes, but" denies its fact or undoes it, where it should only add a condition."""
    words = skip(words, "yes_buts")
    fact = reader.words(trouble.text)
    for clause in clauses(words):
        denial = next((at for at, word in enumerate(clause) if word.among("denials")), None)
        denied = clause[denial + 1 :] if denial is not None else ()
        if (
            denied
            and has("softening", denied)
            and not has("cancelling", [w for w in denied if w.key != "all"])
            and not has("utterly", denied)
        ):
            continue
        if has("reversing", clause) or any(_is_denial(clause, end, fact) for _, end in spans("cancelling", clause)):
            return True
        first = next((word for word in denied if word.has_content), None)
        if first and first.forms & content(fact) and _only_repeats(denied, fact):
            return True
    return False


def _is_denial(clause: Words, end: int, fact: Words) -> bool:
    """ "You didn't" denies the fact, and "you didn't see the mouse" adds to it."""
    return not clause[end - 1].among("open_denials") or _only_repeats(clause[end:], fact)


def _only_repeats(words: Words, fact: Words) -> bool:
    known = content(fact)
    return all(
        word.forms & known or word.among("adverbs") or word.among("first_place") for word in words if word.has_content
    )
