"""The story so far, in its own sentences."""

import math
from collections import Counter
from collections.abc import Collection, Sequence
from functools import lru_cache

from language.mentions.gist import RELATED, Term, kinship, terms
from language.mentions.vocabulary import key_set
from language.text.sounds import similarity
from language.text.tokens import keys

FULL_SENTENCE = 4
"""With fewer words of substance than this, a sentence says little when read out by itself."""
LONG_SENTENCE = 30
SAME_NAME = 0.85


def recap(sentences: Sequence[str], key: Collection[int] = (), limit: int = 3) -> tuple[str, ...]:
    """How the story began, its weightiest moments, and where it stands. `key` marks sentences that played a card."""
    told = [at for at in dict(zip(sentences, range(len(sentences)), strict=True)).values() if keys(sentences[at])]
    told.sort()
    if len(told) <= limit or limit <= 0:
        return tuple(sentences[at] for at in told) if limit > 0 else ()
    telling = [at for at in told if len(_substance(sentences[at])) >= 2 or at in key]
    told = telling if len(telling) >= limit else told
    chosen = [told[-1], told[0]][:limit]
    themes = Counter(_theme(term) for at in told for term in _substance(sentences[at]))
    middle, stretches = told[1:-1], limit - len(chosen)
    for stretch in range(stretches):
        part = middle[len(middle) * stretch // stretches : len(middle) * (stretch + 1) // stretches]
        covered = {_theme(term) for at in chosen for term in _substance(sentences[at])}
        chosen.append(max(part, key=lambda at: (at in key, _weight(sentences[at], themes, covered))))
    return tuple(sentences[at] for at in sorted(chosen))


def sentences_about(subject: str, sentences: Sequence[str], limit: int = 3) -> tuple[str, ...]:
    """The sentences that say most about a subject, in story order. The subject may be a word or a whole sentence."""
    wanted = _substance(subject)
    others = [sentence for sentence in dict.fromkeys(sentences) if len(wanted) < 2 or sentence != subject]
    scores = [0.0] * len(others)
    for want in wanted:
        credits = _credits(want, others)
        rarity = 1 + 1 / math.sqrt(1 + sum(map(bool, credits)))
        scores = [
            score + credit * rarity * (1.3 if want.being else 1) for score, credit in zip(scores, credits, strict=True)
        ]
    best = max(scores, default=0.0)
    found = [at for at, score in enumerate(scores) if score > 0 and score >= best * (0.45 if len(wanted) > 1 else 0)]
    # Where the subject first came in is usually what the table has forgotten. After that, the newest matters most.
    ranked = sorted(found, key=lambda at: (-round(scores[at], 3), at != found[0], -at))
    return tuple(others[at] for at in sorted(ranked[: max(0, limit)]))


@lru_cache(maxsize=8192)
def _substance(sentence: str) -> tuple[Term, ...]:
    return tuple(dict.fromkeys(term for term in terms(keys(sentence)) if not term.slight and "not" not in term.roots))


def _theme(term: Term) -> str:
    return min(term.roots, key=lambda root: (len(root), root))


def _weight(sentence: str, themes: Counter[str], covered: set[str]) -> float:
    """High for a sentence that stands by itself, and brings in what the story keeps coming back to."""
    own = [_theme(term) for term in _substance(sentence)]
    weight = sum(math.log(0.2 + themes[theme]) * (0.6 if theme in covered else 1) for theme in own)
    weight /= math.sqrt(max(FULL_SENTENCE, len(own))) * max(1, len(keys(sentence)) / LONG_SENTENCE)
    return weight * (0.6 if _leans_on_the_last(sentence) or "?" in sentence else 1)


def _leans_on_the_last(sentence: str) -> bool:
    return next((word for word in keys(sentence) if word not in key_set("sentence_joiners")), "") in key_set(
        "leaning_pronouns"
    )


def _credits(want: Term, sentences: Sequence[str]) -> list[float]:
    """How surely each sentence speaks of this term."""
    substances = [_substance(sentence) for sentence in sentences]
    credits = [max((kinship(want, term) for term in substance), default=0.0) for substance in substances]
    if max(credits, default=0.0) > RELATED:
        credits = [credit if credit > RELATED else 0.0 for credit in credits]
    elif not any(credits):  # A name that the recogniser spelt another way.
        alike = {term for term in set().union(*substances) if similarity(want.word, term.word) >= SAME_NAME}
        credits = [RELATED * any(term in alike for term in substance) for substance in substances]
    for at in range(len(sentences) - 1, 0, -1):  # "The king was old. He had no children."
        alone = sum(term.being for term in substances[at - 1]) == 1
        if want.being and alone and not credits[at] and _leans_on_the_last(sentences[at]):
            credits[at] = credits[at - 1] / 2
    return credits
