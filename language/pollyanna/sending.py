"""The last round: whether a line sends a goblin away, and whether it builds on the story."""

from itertools import pairwise

from game.pollyanna import Orphanage, Trouble
from language.pollyanna.lexicon import Words, has, spans
from language.pollyanna.reader import Reader
from language.pollyanna.talk import is_addition, is_glad
from language.pollyanna.troubles import nearness, players_in, shared
from language.pollyanna.words import content
from language.text.sounds import similarity

MISHEARD = 0.75
BUILDS = 0.56
"""How near in meaning a word must be to one of an established fact."""


def is_sending(state: Orphanage, words: Words) -> bool:
    """In doubt it is a declaration, which is free. Before the last round, only a plain attempt is one."""
    named, for_good = bool(players_in(state, words)), has("for_good", words)
    goblin = named or any(has(kind, words) for kind in ("goblin_words", "third_person", "second_person"))
    could_declare = any(trouble.token and state.is_free(trouble) for trouble in state.troubles)
    goblin = goblin or (state.last_round and for_good and has("leaving", words) and not is_glad(words))
    if not goblin or not (for_good or has("leaving", words)):
        return False
    if not state.last_round:
        return named and for_good and not is_glad(words) and not is_addition(words)
    if is_glad(words) or is_addition(words):
        return for_good and (named or not could_declare)
    return for_good or named or not could_declare


def goblins_sent(state: Orphanage, words: Words) -> list[str]:
    """Whom a line sends away. Where a name must stand, a word that only sounds like one will do: "blows been away"."""
    objects = [word.key for word, after in pairwise(words) if after.among("sent_away")]
    goblins = map(state.player, state.goblins)
    return players_in(state, words) or [g for g in goblins if any(similarity(w, g) >= MISHEARD for w in objects)]


def sends_for_good(state: Orphanage, words: Words) -> bool:
    return has("for_good", words) and is_sending(state, words)


def _means(state: Orphanage, words: Words) -> Words:
    """The words that say how, and not who or that he goes."""
    going = {at for kind in ("leaving", "for_good") for a, b in spans(kind, words) for at in (a, b - 1)}
    return tuple(
        word
        for at, word in enumerate(words)
        if word.has_content
        and at not in going
        and not word.among("goblin_words", "spending")
        and not players_in(state, (word,))
    )


def gives_no_fact(state: Orphanage, words: Words) -> bool:
    """As in "I send Cy away"."""
    return not _means(state, words)


def built_on(reader: Reader, state: Orphanage, words: Words) -> tuple[Trouble, bool]:
    """The trouble that a fact comes nearest to, and whether it builds on anything established."""
    rooms = content(reader.words(" ".join(place.name for place in state.places)))
    means = tuple(word for word in _means(state, words) if not word.forms & rooms)
    things = tuple(word for word in means if word.is_noun)

    def strength(trouble: Trouble) -> float:
        told = [reader.words(text) for text in (trouble.text, *(answer.text for answer in trouble.answers))]
        return max(max(shared(means, fact), nearness(reader, things, fact) / BUILDS) for fact in told)

    trouble = max(reversed(state.troubles), key=strength)
    if strength(trouble) >= 1:
        return trouble, True
    if staked := reader.stakes_in(state.stakes, words):
        return next((t for t in reversed(state.troubles) if t.place == staked[0].place), trouble), True
    return trouble, state.setting is not None and shared(things, reader.words(state.setting.text)) >= 1
