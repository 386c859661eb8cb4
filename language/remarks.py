"""What people mention beside their answer: that they are new, who cannot read, who sits where.

It needs no model. The cues are in `locales/*/remarks.toml`.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from language.locales import load, patterns
from language.text.tokens import Gap, Tokens, keys

CUES = patterns("remarks")
WORDS = {kind: frozenset(words.split()) for kind, words in load("remarks")["words"].items()}
NAME = "@"
WAYS_TO_SEE = ("private", "open", "peek", "paper")
SHORTEST_TERM = 4


@dataclass(frozen=True)
class Clause:
    text: str
    """Its words' keys, with a mark for each name."""
    names: tuple[str, ...]

    def has(self, cue: str) -> bool:
        return bool(CUES[cue].search(self.text))

    def affirms(self, cue: str) -> bool:
        found = CUES[cue].search(self.text)
        return bool(found) and not self.denies(cue) and not self.enquires

    @property
    def enquires(self) -> bool:
        """ "Is it hard?" wants to know something, whereas "can we?" wants it done."""
        return self.has("question") or self.has("enquiry")

    def denies(self, cue: str) -> bool:
        found = CUES[cue].search(self.text)
        return found is not None and bool(
            CUES["denial"].search(self.text[: found.start()]) or CUES["denied_after"].search(self.text[found.end() :])
        )

    def keeps_to(self, vocabulary: str) -> bool:
        return WORDS[vocabulary].issuperset(self.text.split())

    def split(self, found: re.Match[str]) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """The names before a cue, and those from it on."""
        count = self.text[: found.start()].count(NAME)
        return self.names[:count], self.names[count:]


class Remark:
    """One utterance, in clauses."""

    def __init__(self, text: str, players: Sequence[str] = ()) -> None:
        self.text = text
        self.players = tuple(players)
        self.clauses = tuple(_clauses(Tokens(text), players))

    def has(self, cue: str) -> bool:
        return any(clause.has(cue) for clause in self.clauses)

    def affirms(self, cue: str) -> bool:
        return any(clause.affirms(cue) for clause in self.clauses)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(name for clause in self.clauses for name in clause.names)

    @property
    def enquires(self) -> bool:
        return any(clause.enquires for clause in self.clauses)

    @property
    def asks(self) -> bool:
        return self.enquires or self.text.rstrip().endswith("?")

    def asks_about(self, question: str) -> bool:
        """Whether it asks about one of the words of the host's question."""
        terms = {word for word in keys(question) if len(word) >= SHORTEST_TERM} - WORDS["unimportant"]
        terms -= {word for name in self.players for word in keys(name)}
        asked = (word for clause in self.clauses if clause.has("question") for word in clause.text.split())
        return any(word.startswith(tuple(terms)) for word in asked)

    def subject(self, cue: str, speaker: str | None) -> str | None:
        """Of whom the cue is said: the nearest name or "I" before it. "He" is whoever was named last."""
        subject, named, names = None, None, iter(self.names)
        for clause in self.clauses:
            found = CUES[cue].search(clause.text)
            words = clause.text[: clause.text.find(" ", found.start()) if found else None].split()
            for word in words:
                if word.startswith(NAME):
                    subject = named = next(names)
                elif word in WORDS["first_person"] and (word != "my" or found):
                    subject = None if word == "my" else speaker or named
                elif word in WORDS["third_person"]:
                    subject = named
            if found:
                return subject or (speaker if not words or words == ["and"] else None)
        return None

    def ways_wanted(self) -> tuple[str, ...]:
        """The ways to see cards that are spoken for. A peek is on the screen too, and so are a phone's cards."""
        ways = [way for way in WAYS_TO_SEE if self.affirms(f"way_{way}")]
        hidden = any(c.has("way_open") and (c.affirms("way_peek") or c.affirms("way_private")) for c in self.clauses)
        return tuple(way for way in ways if way != "open" or not hidden)

    def ways_refused(self) -> tuple[str, ...]:
        return tuple(way for way in WAYS_TO_SEE if any(clause.denies(f"way_{way}") for clause in self.clauses))

    def ways_asked_about(self) -> tuple[str, ...]:
        asking = [clause for clause in self.clauses if clause.enquires]
        return tuple(way for way in WAYS_TO_SEE if any(clause.has(f"way_{way}") for clause in asking))

    def reseated(self, order: Sequence[str], speaker: str | None) -> tuple[str, ...]:
        """The order once "Ben is between Ada and me" has been acted on. Empty if it places nobody."""
        cues = ("between", "after", "before", "at_the_start", "at_the_end")
        placings = [(c, cue, found) for c in self.clauses for cue in cues if (found := CUES[cue].search(c.text))]
        if len(placings) != 1:
            return ()
        clause, cue, found = placings[0]
        if (mover := self.subject(cue, speaker)) not in order:
            return ()
        others = [name for name in order if name != mover]
        beside = [name for name in clause.split(found)[1] if name in others]
        if WORDS["first_person"].intersection(clause.text[found.start() :].split()) or not beside:
            beside.append(speaker if speaker and speaker in others else others[0])
        seats = sorted(map(others.index, beside))
        between = seats[0] + 1 if seats[-1] - seats[0] <= 1 else len(others)
        at = {"between": between, "after": seats[0] + 1, "before": seats[0], "at_the_start": 0}.get(cue, len(others))
        return (*others[:at], mover or "", *others[at:])


def questions_in(text: str) -> list[str]:
    parts = (part.strip(" ,") for part in CUES["between_questions"].split(text))
    return [part for part in parts if Remark(part).asks or CUES["asks_who"].search(part)]


def word_asked_about(text: str) -> str | None:
    """The "moat" of "what's a moat?"."""
    found = CUES["naming_a_word"].search(" ".join(keys(text)))
    return found["word"] if found else None


def title_in(text: str, players: Sequence[str]) -> tuple[str, bool]:
    """The title that is proposed, as it was written, and whether the words say that it is one."""
    for cue in ("titling", "like_a_title"):
        found = CUES[cue].search(text.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'"))
        title = CUES["around_a_title"].sub("", text[slice(*found.span("title"))]) if found else ""
        remark = Remark(title, players)
        only_names = all(clause.keeps_to("small_talk") or clause.text == NAME for clause in remark.clauses)
        if title and not remark.has("no_title") and (cue == "titling" or not only_names):
            return title, cue == "titling"
    return "", False


def _clauses(said: Tokens, players: Sequence[str]) -> Iterator[Clause]:
    spellings = sorted(((keys(name), name) for name in players if keys(name)), key=lambda pair: -len(pair[0]))
    words: list[str] = []
    names: list[str] = []
    at = 0
    while at < len(said):
        breaks = said.key(at) in WORDS["clause_breaks"]
        if words and (breaks or said.gap(at) is not Gap.NONE):
            yield Clause(" ".join(words), tuple(names))
            words, names = [], []
        word, length = said.key(at), 1
        for spelling, name in spellings:
            written = said.keys[at : at + len(spelling)]
            if written in (spelling, (*spelling[:-1], f"{spelling[-1]}s")):
                word, length = NAME if written == spelling else f"{NAME}s", len(spelling)
                names.append(name)
                break
        words += [] if breaks else [word]
        at += length
    if words:
        yield Clause(" ".join(words), tuple(names))
