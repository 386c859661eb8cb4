"""Where in an utterance the commands are."""

from dataclasses import dataclass, replace

from language.acts.context import Context, is_prose, is_quoted
from language.acts.deciding import SURE, is_plausible
from language.acts.matching import Fitter, Match
from language.acts.phrasebook import Reach
from language.text.tokens import Gap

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


class CommandFinder:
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
        if self._book.intents[last.phrasing.intent].general and self._said.gap(span.start) is Gap.COMMA:
            return [*chain[:-1], replace(span, start=chain[-1].start)]  # "Nope, neither."
        distinct = min(last.phrasing.reach, new.phrasing.reach) >= Reach.SAY and "no" not in self._said.keys
        parted = self._said.gap(span.start) is not Gap.NONE
        return [*chain, span] if distinct or (parted and last.phrasing.intent != new.phrasing.intent) else []

    def _spans_from(self, start: int, least: Reach) -> list[Found]:
        """What can be read from this word on, with any fillers before and after, longest first."""
        if (start, least) not in self._spans:
            by_end: dict[int, list[Match]] = {}
            for begin, before in self._past_fillers(start, "before").items():
                for match in self._fitter.matches(begin, least) if begin < len(self._said) else ():
                    if not is_plausible(match) or is_quoted(self._said, match) or is_prose(self._book, match):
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
                if self._context(span.best, span, story_start).stands_apart():
                    return span
        last_word = at == len(said) - 1 and self._book.is_a("last_words", said.key(at))
        fits = [
            Found(at, fit.end, (fit,)) for fit in self._fitter.matches(at, Reach.SAY if last_word else Reach.RUN_ON)
        ]
        fits = [fit for fit in fits if self._context(fit.best, fit, story_start).runs_on()]
        if not fits:
            return None
        span = self._without_trail(fits)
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

    def _ends_speech(self, at: int) -> bool:
        return len(self._said) in self._past_fillers(at, "after") or bool(self._chain(at))

    def _context(self, match: Match, span: Found, story_start: int) -> Context:
        return Context(
            self._said,
            self._book,
            match,
            span.start,
            span.end,
            story_start,
            opens=lambda: self._leads_in(story_start, span.start, story_start),
            closes=lambda: self._ends_speech(span.end),
        )
