"""Where in an utterance the commands are. This is what keeps story talk from firing one."""

from dataclasses import dataclass, replace

from language.commands.deciding import LIKELY, SURE, is_plausible
from language.commands.matching import Fitter, Match
from language.commands.phrasebook import Reach
from language.commands.utterance import Gap, keys

FILLER = 0.01
MOST_FILLERS = 8
LONGEST_CHAIN = 40


@dataclass(frozen=True)
class Found:
    """Words meant for the host, fillers included, and their rival readings. With none, it was only called by name."""

    start: int
    end: int
    matches: tuple[Match, ...]

    @property
    def best(self) -> Match:
        return min(self.matches, key=lambda match: (match.phrasing.attempt, match.doubt, -match.phrasing.reach))


class Finder:
    def __init__(self, fitter: Fitter) -> None:
        self._fitter, self._said, self._book = fitter, fitter.said, fitter.book
        self._spans: dict[tuple[int, Reach], list[Found]] = {}

    def commands(self) -> list[Found]:
        whole = self._whole()
        if whole and not whole[0].best.phrasing.attempt:
            return whole
        found: list[Found] = []
        at = 0
        while at < len(self._said):
            span = self._called(at) or self._among_story(at, found[-1].end if found else 0)
            if span:
                found.append(span)
            at = span.end if span else at + 1
        return found if any(span.matches and span.best.slots for span in found) else whole or found

    def _whole(self) -> list[Found]:
        """The utterance as nothing but commands."""
        for span in self._spans_from(0, Reach.MISHEARD):
            if span.end == len(self._said):
                chain = self._chain(0) if span.best.doubt > SURE else []
                return chain if len(chain) > 1 else [span]
        return self._chain(0)

    def _chain(self, start: int) -> list[Found]:
        """Commands, one after another, from here to the end: "pass and discard Forest", or "yes, yes"."""
        if len(self._said) - start > LONGEST_CHAIN:
            return []
        chains: dict[int, list[Found]] = {start: []}
        for at in range(start, len(self._said)):
            if at not in chains:
                continue
            for span in self._spans_from(at, Reach.ALONE):
                if span.best.doubt <= SURE and not span.best.phrasing.attempt:
                    longer = self._joined(chains[at], span)
                    if longer and (span.end not in chains or len(longer) < len(chains[span.end])):
                        chains[span.end] = longer
        return chains.get(len(self._said), [])

    def _joined(self, chain: list[Found], span: Found) -> list[Found]:
        if not chain:
            return [span]
        last, new = chain[-1].best, span.best
        if last.phrasing.intent == new.phrasing.intent:
            if new.slots.items() <= last.slots.items():
                return [*chain[:-1], replace(chain[-1], end=span.end)]
            if last.slots.items() <= new.slots.items():
                return [*chain[:-1], replace(span, start=chain[-1].start)]
        if self._book.intents[new.phrasing.intent].general and not self._book.intents[last.phrasing.intent].general:
            return [*chain[:-1], replace(chain[-1], end=span.end)]  # "It was Ben, of course."
        distinct = min(last.phrasing.reach, new.phrasing.reach) >= Reach.SAY and "no" not in self._said.keys
        parted = self._said.gap(span.start) is not Gap.NONE
        return [*chain, span] if distinct or (parted and last.phrasing.intent != new.phrasing.intent) else []

    def _spans_from(self, start: int, least: Reach) -> list[Found]:
        """What can be read from this word on, with any fillers before and after, longest first."""
        if (start, least) not in self._spans:
            by_end: dict[int, list[Match]] = {}
            for begin, before in self._past_fillers(start, "before").items():
                for match in self._fitter.matches(begin, least) if begin < len(self._said) else ():
                    if not is_plausible(match) or self._is_quoted(match) or self._is_prose(match):
                        continue
                    for end, after in self._past_fillers(match.end, "after").items():
                        if match.phrasing.reach is not Reach.MISHEARD or before + after == 0:
                            by_end.setdefault(end, []).append(replace(match, doubt=match.doubt + before + after))
            self._spans[start, least] = [Found(start, end, tuple(by_end[end])) for end in sorted(by_end, reverse=True)]
        return self._spans[start, least]

    def _past_fillers(self, start: int, side: str) -> dict[int, float]:
        """Each word that can be reached over fillers alone, with the doubt that they add."""
        reached = {start: 0.0}
        for at in range(start, min(len(self._said), start + MOST_FILLERS)):
            if at not in reached or (side == "after" and self._is_new_sentence(at)):
                continue
            steps = dict.fromkeys(self._fitter.phrases(side, at), FILLER)
            if side == "before":
                asides = self._fitter.phrases("before_a_comma", at)
                steps |= {end: FILLER for end in asides if self._said.gap(end) is not Gap.NONE}
                steps |= dict.fromkeys(self._fitter.misheard_wake(at), 0.0)
            for kind in ("courtesies", "wake"):
                steps |= dict.fromkeys(self._fitter.phrases(kind, at), 0.0)
            for end, doubt in steps.items():
                reached[end] = min(reached.get(end, 1.0), reached[at] + doubt)
        return reached

    def _is_new_sentence(self, at: int) -> bool:
        return self._said.gap(at) is Gap.STOP and self._said.sentence_end(at) - at > 2

    def _is_quoted(self, match: Match) -> bool:
        """Recognisers sometimes put a command in quotation marks, but a character's cry never names a card."""
        named = match.phrasing.reach >= Reach.RUN_ON and "card" in match.slots
        whole = match.start == 0 and match.end == len(self._said)
        return self._said.tokens[match.start].quoted and not (
            named and (whole or match.phrasing.reach is Reach.ANYWHERE)
        )

    def _is_prose(self, match: Match) -> bool:
        """Whereas "play Shepherd" is a try at a command, "play with me" is not."""
        words = keys(match.slots.get("text", "")) if match.phrasing.attempt else ()
        return any(self._book.is_a("in_no_name", word) for word in words)

    def _called(self, at: int) -> Found | None:
        """The wake word, and what follows it."""
        said = self._said
        greeted = next(iter(self._fitter.phrases("greetings", at)), at)
        plainly = self._fitter.phrases("wake", greeted)
        misheard = self._fitter.misheard_wake(at)
        if not (plainly or misheard) or said.tokens[at].quoted:
            return None
        if said.gap(at) is Gap.NONE and self._book.is_a("before_a_noun", said.key(at - 1)):
            return None
        after = (plainly or misheard)[0]
        spans = self._spans_from(after, Reach.ALONE)
        closed = [span for span in spans if said.gap(span.end) is not Gap.NONE]
        run_on = [span for span in spans if plainly and span.best.phrasing.reach >= Reach.SAY]
        if closed or run_on:
            return replace(closed[0] if closed else self._without_trail(run_on), start=at)
        return Found(at, said.sentence_end(after), ()) if plainly and said.gap(at) is not Gap.NONE else None

    def _among_story(self, at: int, story_start: int) -> Found | None:
        said = self._said
        if said.gap(at) is not Gap.NONE or at == story_start:
            for span in self._spans_from(at, Reach.SAY):
                if self._stands_apart(span, story_start):
                    return span
        matches = [match for match in self._fitter.matches(at, Reach.RUN_ON) if self._runs_on(match, story_start)]
        if not matches:
            return None
        span = self._without_trail([Found(at, match.end, (match,)) for match in matches])
        if said.key(span.end) == "with" and "card" not in span.best.slots:
            attempt = replace(span.best.phrasing, attempt=True)
            end = min(len(said), span.end + 2)
            return Found(at, end, (replace(span.best, phrasing=attempt, end=end),))
        ends = [end for end in self._past_fillers(span.end, "after") if said.gap(end) is not Gap.NONE]
        begins = [at for at in range(max(story_start, at - 4), at) if self._leads_in(at, span.start, story_start)]
        return replace(span, start=min(begins, default=at), end=max(ends, default=span.end))

    def _leads_in(self, begin: int, command: int, story_start: int) -> bool:
        opens = begin == story_start or self._said.gap(begin) is not Gap.NONE
        return opens and command in self._past_fillers(begin, "before")

    @staticmethod
    def _without_trail(spans: list[Found]) -> Found:
        """With no punctuation to end it, a command is the reading that explains the most."""
        matches = [match for span in spans for match in span.matches if span.end == match.end]
        end = max(matches, key=lambda match: match.fit).end
        return Found(spans[0].start, end, tuple(match for match in matches if match.end == end))

    def _stands_apart(self, span: Found, story_start: int) -> bool:
        """Whether punctuation sets these words off from the story, and no character is saying them."""
        said, best = self._said, span.best
        before = Gap.STOP if span.start == story_start else said.gap(span.start)
        after = said.gap(span.end)
        if after is Gap.NONE or self._is_reported(span.start, span.end):
            return False
        if best.phrasing.reach is Reach.ANYWHERE and best.slots:
            return best.guess <= LIKELY or after is Gap.STOP
        if best.guess > SURE:
            return False
        if before is after is Gap.STOP and (best.phrasing.reach >= Reach.RUN_ON or "card" in best.slots):
            return True
        if best.phrasing.reach >= Reach.RUN_ON:
            return Gap.STOP in (before, after) and (span.start == story_start or self._ends_speech(span.end))
        if before is Gap.COMMA:  # "They let the carriage, and the horses, pass."
            plain = best.start == span.start and self._book.is_a("after_a_comma", said.key(span.start))
            return plain and span.end == len(said) and said.widest_gap(story_start, span.start) is Gap.NONE
        return after is Gap.STOP and (span.start == story_start or self._ends_speech(span.end))

    def _runs_on(self, match: Match, story_start: int) -> bool:
        """Whether these words are a command although no punctuation says so."""
        said, book = self._said, self._book
        if self._is_quoted(match):
            return False
        led_into = (
            match.start > story_start
            and said.gap(match.start) is Gap.NONE
            and not self._leads_in(story_start, match.start, story_start)
            and book.is_a("before_a_verb", said.key(match.start - 1))
        )
        if match.phrasing.reach is Reach.ANYWHERE:
            words = said.keys[match.start : match.end]
            if match.slots.keys() - {"player"}:
                prose = led_into and any(book.is_a("before_a_noun", word) for word in words if word != "my")
                return match.guess <= (LIKELY if said.gap(match.end) is not Gap.NONE else SURE + 0.08) and not prose
            takes_object = said.gap(match.end) is Gap.NONE and book.is_a("objects", said.key(match.end))
            return match.guess == 0 and not led_into and not takes_object
        if led_into or match.guess > 0.1 or said.widest_gap(match.start, match.end) is Gap.STOP:
            return False
        if self._is_reported(match.start, match.end):
            return False
        opens = self._leads_in(story_start, match.start, story_start)
        return self._ends_speech(match.end) or (opens and book.is_a("sentence_openers", said.key(match.end)))

    def _ends_speech(self, at: int) -> bool:
        return len(self._said) in self._past_fillers(at, "after") or bool(self._chain(at))

    def _is_reported(self, start: int, end: int) -> bool:
        """Whether a verb of speech hands these words to a character: `Pass, said the guard`."""
        said = self._said
        before = said.keys[max(0, start - (1 if said.gap(start) is Gap.STOP else 4)) : start]
        after = said.keys[end : end + (3 if said.gap(end) is Gap.NONE else 4)]
        new_sentence = said.gap(end) is Gap.STOP and "." in said.passage(end - 1, end)
        return any(self._book.is_a("speaking", word) for word in (*before, *(after[:2] if new_sentence else after)))
