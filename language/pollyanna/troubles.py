"""Which trouble Pollyanna is answering."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.pollyanna import Orphanage, Trouble
from language.pollyanna.lexicon import Words, skip, synonyms
from language.pollyanna.places import places_in
from language.pollyanna.reader import Reader
from language.pollyanna.talk import is_addition, is_glad
from language.pollyanna.words import content, written
from language.text.sounds import similarity

SURE_LEAD = 0.1
MOST_WORDS = 20
NAMED = 0.9
NAME_SOUND = 0.9


@dataclass(frozen=True)
class Answered:
    ranked: tuple[Trouble, ...]
    """Likeliest first."""
    sure: bool


def find_trouble(reader: Reader, state: Orphanage, words: Words, among: Sequence[Trouble]) -> Answered:
    scores = {t.id: _evidence(reader, state, words, t) + _expectation(state, words, t) for t in among}
    ranked = sorted(among, key=lambda trouble: (-scores[trouble.id], -trouble.id))
    best, *others = ranked
    # Between two troubles at one place little is at stake, so that is not worth a question.
    rivals = [other for other in others if other.place != best.place and other.token]
    sure = not rivals or scores[best.id] - scores[rivals[0].id] >= SURE_LEAD
    if not best.token and not is_addition(words):
        # A trouble and its worsening are one mess. With one token won, more about that mess is meant for the other.
        standing = (other for other in others if other.token and (other.place, other.round) == (best.place, best.round))
        best = next(standing, best)
    return Answered((best, *(trouble for trouble in ranked if trouble is not best)), sure)


def _told(reader: Reader, trouble: Trouble) -> Words:
    return reader.words(f"{trouble.text} {trouble.note}")


def shared(words: Words, other: Words) -> float:
    """How many telling words two lines share. Things count for more than doings."""
    theirs = {same for form in content(other) for same in synonyms(form)}
    return sum(
        {word.key: 1.0 if word.is_noun else 0.7 for word in words if word.has_content and word.forms & theirs}.values()
    )


def _evidence(reader: Reader, state: Orphanage, words: Words, trouble: Trouble) -> float:
    """In shared nouns. The other weights were fitted to the tuning lines."""
    stakes = [stake for stake in state.stakes if stake.place == trouble.place]
    names = content(reader.words(" ".join((trouble.place, *(stake.name for stake in state.stakes)))))
    own = tuple(word for word in reader.words(trouble.text) if not word.forms & names)
    rest = tuple(word for word in words if word.has_content and not word.forms & names)
    answers = reader.words(" ".join(answer.text for answer in trouble.answers))
    by_words = min(shared(rest, _told(reader, trouble)), 3) + 0.5 * min(shared(rest, answers), 2)

    card = reader.words(" ".join((trouble.text, trouble.place, *(stake.name for stake in stakes))))
    gist = written(
        word for word in skip(words, "glad_openers", "yes_buts", "joiners") if not word.among("goblin_words")
    )
    kin = sorted((nearness(reader, (word,), own) for word in rest[:MOST_WORDS]), reverse=True)[:3]
    whole = reader.meanings.likeness(gist, trouble.text) if reader.meanings else 0.0
    by_meaning = 1.8 * whole + 1.4 * reader.likeness(words, card) + 0.55 * sum(kin)

    staked = reader.stakes_in(stakes, words)
    by_name = 1.5 * (trouble.place in places_in(reader, state, words)) + 0.8 * bool(staked)
    by_name += 0.5 * bool(reader.stakes_in(staked, reader.words(trouble.text)))
    by_name += 0.8 * (state.player(trouble.goblin) in players_in(state, words))
    return by_words + by_meaning + by_name


def _expectation(state: Orphanage, words: Words, trouble: Trouble) -> float:
    """She is likeliest to answer a new trouble that still holds its token, or to add to what she has just said."""
    fresh = 0.7 * (trouble.round == state.round)
    if is_addition(words) and state.has_declared and trouble.id == state.answered:
        return fresh + (2.0 if trouble.token else 1.7) - 1.2 * is_glad(words)
    return fresh + 0.5 * trouble.token + 0.35 * (state.is_free(trouble) or not state.free_declarations)


def players_in(state: Orphanage, words: Words) -> list[str]:
    """The goblins' players whom a line names, in the order that it names them."""
    goblins = [player for player in state.players if player not in state.pollyannas]
    named = []
    for word in words:
        exact = [player for player in goblins if word.key in player.casefold().split()]
        alike = [player for player in goblins if word.pos == "PROPN" and similarity(word.key, player) >= NAME_SOUND]
        named += (exact or alike) if word.is_noun or word.has_content else []
        if word.key == "chief":
            named.append(state.chief)
    return list(dict.fromkeys(named))


def nearness(reader: Reader, words: Words, other: Words) -> float:
    """How near in meaning the nearest two words of two lines are: "breeze" and "gale"."""
    ones, others = ([word for word in line if word.has_content] for line in (words, other))
    return max((reader.likeness((one,), (another,)) for one in ones for another in others[:MOST_WORDS]), default=0.0)


def trouble_named(reader: Reader, state: Orphanage, words: Words) -> Trouble | None:
    """The trouble that a line points at in so many words, if it does."""
    words = skip(words, "second_thoughts")
    places = [*places_in(reader, state, words), *(stake.place for stake in reader.stakes_in(state.stakes, words))]
    named = [t for t in state.troubles if t.place in places or shared(words, _told(reader, t)) >= NAMED]
    return find_trouble(reader, state, words, named).ranked[0] if named else None
