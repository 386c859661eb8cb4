"""Whether a mention matters to its sentence, or is only listed, compared, denied, supposed, quoted or said aside."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from game import Category
from language.mentions.library import NAMED_BY_NOUNS
from language.mentions.lists import listed_words
from language.mentions.mention import Role
from language.mentions.sentences import verb_after_subject
from language.mentions.speakers import spoken_words
from language.mentions.vocabulary import look_up
from language.mentions.words import CueWord, phrase_start

ROLE_OF_PHRASE = {"simile": Role.SIMILE, "supposing": Role.IMAGINED, "aside": Role.ASIDE}

Zone = tuple[Role, range]


class Weighing:
    """One sentence, with the stretches of it in which a mention does not matter."""

    def __init__(
        self, words: Sequence[CueWord], ending: str, phrases: Sequence[tuple[str, range]], mentioned: Sequence[range]
    ) -> None:
        self._words = words
        self._listed = listed_words(words, mentioned)
        self._zones = [
            *whole_sentence(words, ending, {kind for kind, _ in phrases}),
            *self._asides(),
            (Role.QUOTED, spoken_words(words)),
            *self._phrase_zones(phrases),
            *self._likenesses(),
        ]
        self._doubts = list(self._denials_and_wishes())

    def role(self, span: range, category: Category) -> Role:
        first, nominal = self._words[span.start], category in NAMED_BY_NOUNS
        if first.quoted or first.bracketed:
            return Role.QUOTED if first.quoted else Role.ASIDE
        if span.start in self._listed or span[-1] in self._listed:
            return Role.LIST
        for role, zone in self._zones:
            if span.start in zone:
                return role
        for role, zone, spares_the_known in self._doubts:
            if span.start in zone and not (spares_the_known and nominal and self._is_known(span)):
                return role
        if nominal:
            return self._role_of_noun(span)
        return Role.DESCRIPTION if category == Category.ASPECT else Role.ACTION

    def is_in_the_tale(self, span: range, role: Role) -> bool:
        """As in "Look, a frog!", "she wanted a key", "the dragon's tail" and "he never found the ring"."""
        words, clauses = self._words, (zone for kind, zone in self._zones if kind is not Role.QUOTED)
        if span.start in self._listed or any(span.start in zone for zone in clauses):
            return False
        if role is Role.QUOTED:
            return not any(kind is Role.NEGATED and span.start in zone for kind, zone, _ in self._doubts)
        if role is Role.MODIFIER:
            return any(word.is_("='s") for word in words[span.stop : span.stop + 1])
        return role is Role.IMAGINED or (role is Role.NEGATED and self._is_known(span))

    def _role_of_noun(self, span: range) -> Role:
        after = self._words[span.stop : span.stop + 1]
        if self._words[span[-1]].is_("@modifier") or (after and after[0].is_("='s")):
            return Role.MODIFIER
        start = phrase_start(self._words, span.start)
        if start and self._words[start - 1].is_("@in", "=to"):
            return Role.SETTING
        return Role.OBJECT if any(word.finite for word in self._words[:start]) else Role.SUBJECT

    def _is_known(self, span: range) -> bool:
        """The door that she could not open is there all the same."""
        return any(word.is_("=the", "@his") for word in self._words[phrase_start(self._words, span.start) : span.start])

    def _clause_from(self, start: int) -> range:
        words = self._words
        for place in range(start + 1, len(words)):
            word = words[place]
            joins = word.among("clause_joiners")
            new_subject = joins and verb_after_subject(words[place + 1 :]) is not None
            new_verb = word.is_("=and") and any(following.finite for following in words[place + 1 : place + 2])
            between_adjectives = word.pause == "," and words[place - 1].is_("@adj") and word.is_("@adj")
            if (word.pause and not between_adjectives) or word.is_("=but") or new_subject or new_verb:
                return range(start, place)
        return range(start, len(words))

    def _phrase_zones(self, phrases: Sequence[tuple[str, range]]) -> Iterator[Zone]:
        for kind, span in phrases:
            if kind == "correction":
                yield Role.CORRECTED, range(max(0, span.start - 2), span.start)
            elif kind in ROLE_OF_PHRASE and not (kind == "simile" and self._tells_time(span)):
                yield ROLE_OF_PHRASE[kind], self._clause_from(span.stop)

    def _tells_time(self, span: range) -> bool:
        return any(word.among("no_comparison") for word in self._words[span.start : span.stop])

    def _likenesses(self) -> Iterator[Zone]:
        words = self._words
        for place, word in enumerate(words[1:], 1):
            before = words[place - 1]
            there_is = place > 1 and before.is_("be") and words[place - 2].is_("=there")
            hesitates = there_is or any(is_action(after) for after in words[place + 1 : place + 2])
            liking = before.among("before_liking")
            if (word.among("likening") and not hesitates and not liking) or self._is_bare_likeness(place):
                yield Role.SIMILE, self._clause_from(place + 1)
        if words[0].is_("=like") and len(words) > 1 and words[1].is_("@a") and not words[1].pause:
            yield Role.SIMILE, range(next((at + 1 for at, word in enumerate(words) if word.is_("@noun")), 0))

    def _is_bare_likeness(self, place: int) -> bool:
        """The "as" of "quiet as a mouse", but not of "disguised as a beggar"."""
        before, word = self._words[place - 1 : place + 1]
        return word.is_("=as") and not word.pause and before.is_("@adj") and not before.is_("@verb")

    def _asides(self) -> Iterator[Zone]:
        words = self._words
        for place, word in enumerate(words):
            mark = "," if word.among("aside_openers") and "," in word.pause else dash_in(word.pause)
            closes = (at for at in range(place + 1, len(words)) if mark in words[at].pause and words[at].finite)
            if mark and (end := next(closes, None)):
                yield Role.ASIDE, range(place, end)

    def _denials_and_wishes(self) -> Iterator[tuple[Role, range, bool]]:
        words = self._words
        for place, (word, after) in enumerate(pairwise(words)):
            if after.pause:
                continue
            if word.among("denials") and not after.among("not_a_denial"):
                unable = place > 0 and words[place - 1].among("able")
                yield Role.NEGATED, self._clause_from(place + 1), unable
            elif looks_ahead(word, after):
                yield Role.IMAGINED, self._clause_from(place + 1), True


def is_action(word: CueWord) -> bool:
    return word.finite or (not word.is_("@the", "@he") and look_up(word.text).shares.get("v", 0) > 0.7)


def looks_ahead(word: CueWord, after: CueWord) -> bool:
    if word.is_("@modal"):
        return not word.among("able")
    return word.among("wishes") or (word.is_("@want") and after.is_("=to"))


def dash_in(pause: str) -> str:
    return next((mark for mark in "—-" if mark in pause), "")


def whole_sentence(words: Sequence[CueWord], ending: str, phrases: set[str]) -> Iterator[Zone]:
    everything = range(len(words))
    opening = [word for word in words[:6] if not word.among("lead_ins")]
    if phrases & {"table_talk", "dismissal"} or len(words) == 1 or is_about_the_players(opening):
        yield Role.ASIDE, everything
    if not words[-1].quoted and (is_question(opening) or ("?" in ending and not words[-1].pause)):
        yield Role.QUESTION, everything
    if opening and opening[0].is_("@if"):
        yield Role.IMAGINED, everything


def is_question(opening: Sequence[CueWord]) -> bool:
    rest = opening[1:] if opening and opening[0].among("question_words") else opening
    if len(rest) < 2 or not rest[0].is_("@auxiliary", "@modal") or rest[0].among("never_asking"):
        return False
    # A pause for breath can leave "was a king" on its own, so a noun after the verb proves nothing.
    return rest is not opening or rest[1].among("asked_about") or rest[0].is_("do", "@modal")


def is_about_the_players(opening: Sequence[CueWord]) -> bool:
    """A tale in the first person is told in the past; "I need a sword" is said to the table."""
    if len(opening) < 2 or not opening[0].among("players"):
        return False
    verb = opening[1]
    past = verb.tag == "VBD" or (not verb.tag and verb.text not in look_up(verb.text).bases.get("v", ()))
    return not past and not verb.among("musing")
