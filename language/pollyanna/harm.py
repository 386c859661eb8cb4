"""The limits on a fact: trouble harms nobody outright and leaves a safe stake alone, and "yes, but" cancels nothing."""

from collections.abc import Iterator

from game.pollyanna import Orphanage, Stake, Trouble
from language.pollyanna.lexicon import has, leads, singles, skip, spans
from language.pollyanna.reader import Reader
from language.pollyanna.words import Words, clauses, content, noun_phrase

POLLYANNA = "Pollyanna"
PARTICLES = ("up", "down", "apart", "off", "on", "through", "open", "out", "over")


def harmed(reader: Reader, state: Orphanage, words: Words) -> str:
    """The stake, or Pollyanna, that a trouble harms at once and directly. A threat harms nobody."""
    offset, threat = 0, False
    for clause in clauses(words):
        carried = threat and clause[0].key in ("and", "or") and not has("subjects", clause)
        for at, victim in _blows(reader, state, words, offset, len(clause)):
            before = words[offset:at]
            purpose = bool(before) and before[-1].key == "to" and not has("intending", before[-2:])
            if not (
                carried or purpose or has("threatening", before) or before[:1] and before[0].key in ("until", "when")
            ):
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
                    and words[begin].key in PARTICLES
                    and words[at].key not in ("put", "set", "turn", "hold")
                )
                phrase = noun_phrase(words, begin)
                victim = _victim(reader, state, words, begin, phrase)
                if victim and _does_harm(kind, victim, words[begin + len(phrase) : start + length]):
                    yield at, victim
        if leads("destroyed", words, at) and (victim := _subject(reader, state, words, start, at)):
            yield at, victim


def _does_harm(kind: str, victim: str, rest: Words) -> bool:
    if kind == "dooming":
        return any(leads("dooms", rest, at) for at in range(2))
    if kind == "manhandling":
        return victim == POLLYANNA
    return True


def _victim(reader: Reader, state: Orphanage, words: Words, at: int, phrase: Words) -> str:
    """Who or what a phrase names. A part of a stake, or a thing of hers, is not the stake itself."""
    if not phrase:
        return ""
    last = phrase[-1]
    if last.key in ("her", "you") or last.among("her_names"):
        return POLLYANNA
    if (
        last.forms & singles("body")
        and (phrase[0].key in ("her", "your") or phrase[0].among("her_names"))
        and len(phrase) < 4
    ):
        return (
            POLLYANNA if not reader.stakes_in(state.stakes, phrase) else reader.stakes_in(state.stakes, phrase)[0].name
        )
    if last.key in ("it", "them", "him") or (last.key in ("thing", "lot") and has("wholes", phrase)):
        return _antecedent(reader, state, words[:at])
    of = next((i for i, word in enumerate(phrase) if word.key == "of"), None)
    if of is not None and not has("wholes", phrase[:of]):
        phrase = phrase[:of]
    named = reader.stakes_in(state.stakes, phrase[-1:]) or (
        reader.stakes_in(state.stakes, phrase[-2:-1]) if not phrase[-1].is_noun else []
    )
    return next((stake.name for stake in reader.stakes_in(named, phrase)), "")


def _antecedent(reader: Reader, state: Orphanage, before: Words) -> str:
    """What "it" is: the last thing that was taken hold of, in this line or else the last trouble."""
    if not any(word.is_noun and not word.forms & singles("rooms") for word in before) and state.fresh_troubles:
        before = reader.words(state.fresh_troubles[-1].text)
    for at in reversed(range(len(before))):
        if before[at].is_verb and not before[at].among("auxiliaries"):
            begin = at + 1 + (at + 1 < len(before) and before[at + 1].key in PARTICLES)
            phrase = noun_phrase(before, begin)
            if phrase and phrase[-1].has_content:
                return next((stake.name for stake in reader.stakes_in(state.stakes, phrase[-1:])), "")
    return ""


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
            its_own = words[at].forms & content(own) or any(
                w.key in ("her", "your", "'s") for w in words[max(0, at - 2) : at]
            )
            another = any(word.key in ("a", "an", "some", "another") for word in words[max(0, at - 2) : at])
            if its_own and not another and not has("landmarks", words[max(0, at - 4) : at]):
                return stake
    return None


def cancels(reader: Reader, trouble: Trouble, words: Words) -> bool:
    """Whether a "yes, but" denies its fact or undoes it, where it should only add a condition."""
    words = skip(words, "yes_buts")
    fact = reader.words(trouble.text)
    for clause in clauses(words):
        denial = next((at for at, word in enumerate(clause) if word.key in ("not", "never", "no")), None)
        denied = clause[denial + 1 :] if denial is not None else ()
        if (
            denied
            and has("softening", denied)
            and not has("cancelling", [w for w in denied if w.key != "all"])
            and "at all" not in " ".join(w.key for w in denied)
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
    return clause[end - 1].key not in ("not", "never", "you", "even") or _only_repeats(clause[end:], fact)


def _only_repeats(words: Words, fact: Words) -> bool:
    known = content(fact)
    return all(
        word.forms & known or word.among("adverbs") or word.key in ("first", "place")
        for word in words
        if word.has_content
    )
