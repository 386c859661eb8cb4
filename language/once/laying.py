"""Cards that a storyteller lays in her own words, among her story: "he met an old man, that's Old Man going down"."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from language.mentions.vocabulary import is_grammatical, look_up
from language.once.talk import NAME, QUOTED, WORDS, CardTalk
from language.text.numbers import NUMBERS
from language.text.tokens import keys

LONGEST_NAME = 5
LONGEST_UNHEARD_NAME = 3
LONGEST_UTTERANCE = 200
A_STEM = 5


@dataclass(frozen=True)
class Laid:
    cards: tuple[str, ...]
    """Empty if she lays a card without naming it."""


@dataclass(frozen=True)
class OnTheTable:
    """What is publicly known as she speaks."""

    cards: Collection[str]
    story: str = ""
    """The last few sentences."""
    mentioned: Collection[str] = ()
    """The cards that were heard in them."""
    any_name: bool = False
    """Her cards are real ones, which need not be among `cards`."""
    holding: bool = False
    """The speaker is surely the storyteller, so that "I've got Wolf" lays it too."""
    suspected: bool = False
    """The words sound like the playing of a card, so that an odd name is believed."""


@dataclass(frozen=True)
class Name:
    card: str
    known: bool
    told: bool
    """Whether it has been in the story."""
    capital: bool
    article: bool


@lru_cache(maxsize=4096)
def _forms(word: str) -> frozenset[str]:
    return frozenset((word, word[:A_STEM])).union(*look_up(word).bases.values())


@lru_cache(maxsize=4)
def _by_spelling(cards: tuple[str, ...]) -> dict[tuple[str, ...], str]:
    return {keys(card): card for card in cards}


class Reader:
    def __init__(self, talk: CardTalk, table: OnTheTable) -> None:
        self.talk = talk
        self.table = table
        self.cards = _by_spelling(tuple(table.cards))

    def _is_told(self, words: Sequence[str], before: int) -> bool:
        story = set().union(*map(_forms, (*keys(self.table.story), *self.talk.words[:before])))
        weighty = [word for word in words if not is_grammatical(word)]
        return bool(weighty) and all(not story.isdisjoint(_forms(word)) for word in weighty)

    def _length(self, at: int) -> int:
        """Of the name that begins here. One of the deck's may hold words that would end any other."""
        talk, end = self.talk, at
        while not talk.is_break(end) and talk.words[end] not in WORDS["after_a_name"]:
            end += 1
        lengths = range(LONGEST_NAME, 0, -1)
        known = next((n for n in lengths if tuple(talk.words[at : at + n]) in self.cards and at + n <= len(talk)), 0)
        capitals = next((n for n in range(LONGEST_NAME) if talk.is_break(at + n) or not talk.is_capitalised(at + n)), 0)
        if not self.table.any_name or (known and end - at > LONGEST_UNHEARD_NAME and capitals <= known):
            return known
        return max(known, capitals, end - at)

    def _name(self, at: int, start: int) -> tuple[Name, int] | None:
        talk = self.talk
        lead = talk.words[at] if at < len(talk) and talk.words[at] in WORDS["determiners"] else ""
        at += bool(lead)
        words = tuple(talk.words[at : at + (length := self._length(at))])
        known, capital = self.cards.get(words), bool(words) and talk.is_capitalised(at)
        titled = length > 1 and all(map(talk.is_capitalised, (at, at + length - 1)))
        unfit = not titled and any(word in WORDS["no_name"] or word in NUMBERS or word.isdigit() for word in words)
        if not known and (unfit or not 0 < length <= LONGEST_NAME or {NAME, f"{NAME}s", QUOTED} & set(words)):
            return None
        card = known or " ".join(word.capitalize() for word in talk.written(at, at + length).strip(".!?").split())
        told = card in self.table.mentioned or self._is_told(words, start)
        return Name(card, bool(known), told, capital, lead not in ("", "my")), at + length

    def _names(self, at: int, start: int) -> Iterator[tuple[list[Name], int]]:
        """Each longer list of names that begins here, and where it ends."""
        names: list[Name] = []
        while found := self._name(at, start):
            name, at = found
            if names and not (name.told or name.capital):
                return
            names = [*names, name]
            yield names, at
            at += self.talk.words[at : at + 1] == ["card"]
            joints = [
                joint for joint in ([",", "and"], ["and"], [","]) if self.talk.words[at : at + len(joint)] == joint
            ]
            if not joints:
                return
            at += len(joints[0])

    def laying_at(self, start: int) -> tuple[Laid, int] | None:
        talk = self.talk
        if not talk.is_break(start - 1) and talk.past("run_on", start) is None:
            return None
        leads = ("sure", "likely", "pointing", *(["held"] if self.table.holding else []))
        for at, lead in (*((talk.past(lead, start), lead) for lead in leads), (start, "")):
            for names, end in reversed(list(self._names(at, start))) if at is not None else ():
                tail = talk.past("tail", end)
                for stop in filter(None, (talk.past("trailing", tail or end), tail or end)):
                    if self._is_meant(names, lead, tail is not None, range(start, stop)):
                        return Laid(tuple(name.card for name in names)), stop
        end = talk.past("unnamed", start) or 0
        return (Laid(()), end) if end else None

    def _is_meant(self, names: Sequence[Name], lead: str, tail: bool, span: range) -> bool:
        talk, told = self.talk, all(name.told for name in names)
        capital, said_card = all(name.capital for name in names), "card" in talk.words[span.start : span.stop]
        if not WORDS["speaking"].isdisjoint(talk.words[span.stop : span.stop + 4]) and not talk.is_stop(span.stop):
            return False
        if lead == "sure" and talk.is_break(span.stop):
            short = all(len(name.card.split()) <= LONGEST_UNHEARD_NAME for name in names)
            return told or capital or said_card or (short and self.table.suspected)
        if lead == "sure" or not talk.is_break(span.stop):
            return lead == "sure" and told
        if lead == "pointing":
            return told and capital
        plain = all(name.capital or not name.article for name in names)
        if not lead:
            return told and (said_card or (plain and self._is_an_echo(names, tail, span)))
        if talk.words[span.start] == "my" and not (said_card or tail or talk.is_stop(span.stop)):
            return False  # "My child, you must go."
        titled = capital and all(name.known or " " in name.card for name in names)
        return (told and (plain or tail)) or titled or (said_card and all(name.known or name.capital for name in names))

    def _is_an_echo(self, names: Sequence[Name], tail: bool, span: range) -> bool:
        """A name with nothing before it: "Forest too", "Forest.", or "a storm (Storm) sank it"."""
        talk, before = self.talk, span.start - 2
        if not all(name.known or name.capital or len(name.card.split()) <= 2 for name in names):
            return False
        if tail or (talk.is_stop(span.start - 1) and talk.is_stop(span.stop)):
            return True
        again = before >= 0 and not talk.is_capitalised(before) and talk.words[before] in keys(names[0].card)
        return all(name.capital and (again or (name.known and talk.is_stop(span.stop))) for name in names)


def layings(talk: CardTalk, table: OnTheTable) -> list[str | Laid]:
    """The cards that are laid, and the words around them, in spoken order. Empty if none is laid."""
    reader, parts, start, at = Reader(talk, table), list[str | Laid](), 0, 0
    while at < min(len(talk), LONGEST_UTTERANCE):
        if not talk.is_break(at) and (found := reader.laying_at(at)):
            parts += [*filter(None, [talk.written(start, at)]), found[0]]
            start = at = found[1]
        else:
            at += 1
    return [*parts, *filter(None, [talk.written(start, len(talk))])] if parts else []


def echoed(talk: CardTalk, story: str) -> list[str]:
    """The names of things in the story that these words say again."""
    told = set().union(*map(_forms, keys(story)))
    unfit = WORDS["no_name"] | WORDS["after_a_name"] | WORDS["speaking"] | WORDS["claiming"]
    echoes = groupby(talk.words, lambda w: not (is_grammatical(w) or w in unfit or told.isdisjoint(_forms(w))))
    return list(dict.fromkeys(" ".join(words).title() for echo, words in echoes if echo))
