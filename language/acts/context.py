"""Whether words that fit a phrasing are a command where they stand. This is what keeps story talk from firing one."""

from collections.abc import Callable
from dataclasses import dataclass

from language.acts.deciding import LIKELY, SURE, UNRIVALLED
from language.acts.matching import Match
from language.acts.phrasebook import Phrasebook, Reach
from language.text.tokens import Gap, Tokens, keys

PLAINLY_HEARD = 0.1


def is_quoted(said: Tokens, match: Match) -> bool:
    """Recognisers sometimes put a command in quotation marks, but a character's cry never names a card."""
    named = match.phrasing.reach >= Reach.RUN_ON and "card" in match.slots
    whole = match.start == 0 and match.end == len(said)
    return said.tokens[match.start].quoted and not (named and (whole or match.phrasing.reach is Reach.ANYWHERE))


def is_prose(book: Phrasebook, match: Match) -> bool:
    """Whereas "play Shepherd" is a try at a command, "play with me" is not."""
    words = keys(match.slots.get("text", "")) if match.phrasing.attempt else ()
    return any(book.is_a("in_no_name", word) for word in words)


@dataclass(frozen=True)
class Context:
    """A match among story. `start` and `end` take in its fillers, and the story before it began at `story_start`."""

    said: Tokens
    book: Phrasebook
    match: Match
    start: int
    end: int
    story_start: int
    opens: Callable[[], bool]
    """Whether only fillers come between `story_start` and it."""
    closes: Callable[[], bool]
    """Whether no story comes after it."""

    def stands_apart(self) -> bool:
        """Punctuation sets it off from the story, and no character is saying it."""
        said, match, reach = self.said, self.match, self.match.phrasing.reach
        first = self.start == self.story_start
        before, after = Gap.STOP if first else said.gap(self.start), said.gap(self.end)
        if after is Gap.NONE or self._is_reported():
            return False
        if reach is Reach.ANYWHERE and match.slots:
            return match.guess <= LIKELY or after is Gap.STOP
        if match.guess > SURE or (after is Gap.COMMA and said.widest_gap(match.start, match.end) is Gap.STOP):
            return False
        if before is after is Gap.STOP and (reach >= Reach.RUN_ON or "card" in match.slots):
            return True
        if reach >= Reach.RUN_ON:
            return Gap.STOP in (before, after) and (first or self.closes())
        if before is Gap.COMMA:  # Not "they let the carriage, and the horses, pass".
            plain = match.start == self.start and self.book.is_a("last_words", said.key(self.start))
            listed = self._follows("letting", 12) and said.widest_gap(self.story_start, self.start) is not Gap.NONE
            return plain and self.end == len(said) and not listed
        return after is Gap.STOP and (first or self.closes())

    def runs_on(self) -> bool:
        """It is a command although no punctuation says so."""
        said, match = self.said, self.match
        if is_quoted(said, match):
            return False
        if match.phrasing.reach is Reach.ANYWHERE:
            return self._breaks_in()
        if self._is_led_into() or self._is_reported() or match.guess > PLAINLY_HEARD:
            return False
        if match.phrasing.reach is Reach.SAY:  # "He went home pass", but not "they crossed the mountain pass".
            before = said.key(self.start - 1)
            ended = self.book.is_a("clause_ends", before) or (
                before.endswith("ed") and not self._follows("before_a_noun", 2)
            )
            return ended and said.gap(self.start) is Gap.NONE and not self._follows("letting", 10)
        watched = self._follows("letting", 3) and not self.book.is_a("speakers", said.key(self.start))
        if said.widest_gap(self.start, self.end) is Gap.STOP or (watched and not self.opens()):
            return False
        if "card" in match.slots and said.key(self.end - 1) in said.keys[self.story_start : self.start]:
            return True  # "She found a ring play the ring": she is naming what she has just told.
        if self._has_article() and "card" in match.slots and said.key(self.end - 1) != "card" and not self.opens():
            return False
        after = said.key(self.end)
        takes_object = not match.slots and self.book.is_a("before_a_noun", after)  # "I pass the old mill".
        return self.closes() or (self.opens() and self.book.is_a("sentence_openers", after) and not takes_object)

    def _breaks_in(self) -> bool:
        """An interrupt lands anywhere in another's sentence, so it counts unless the sentence needs the word."""
        closed = self.said.gap(self.end) is not Gap.NONE
        if self.match.slots.keys() - {"player"}:
            prose = self._is_led_into() and self._has_article()
            return self.match.guess <= (LIKELY if closed else UNRIVALLED) and not prose
        takes_object = not closed and self.book.is_a("objects", self.said.key(self.end))
        named = self._follows("naming_a_word", 1) and self.said.gap(self.start) is not Gap.STOP
        return self.match.guess < PLAINLY_HEARD and not (self._is_led_into() or takes_object or named)

    def _has_article(self) -> bool:
        return any(
            word != "my" and self.book.is_a("before_a_noun", word) for word in self.said.keys[self.start : self.end]
        )

    def _is_led_into(self) -> bool:
        return self.said.gap(self.start) is Gap.NONE and self._follows("before_a_verb", 1) and not self.opens()

    def _follows(self, kind: str, within: int) -> bool:
        before = self.said.keys[max(self.story_start, self.start - within) : self.start]
        return any(self.book.is_a(kind, word) for word in before)

    def _is_reported(self) -> bool:
        """Whether a verb of speech hands these words to a character: `Pass, said the guard`."""
        said = self.said
        new_sentence = said.gap(self.end) is Gap.STOP and "." in said.passage(self.end - 1, self.end)
        after = said.keys[self.end : self.end + (1 if new_sentence else 3 if said.gap(self.end) is Gap.NONE else 4)]
        introduced = self._follows("speaking", 1 if said.gap(self.start) is Gap.STOP else 4)
        return introduced or any(self.book.is_a("speaking", word) for word in after)
