"""One utterance, in the form that the cues of `locales/*/card_talk.toml` are written for."""

import re
from collections.abc import Iterable, Sequence

from language.locales import load
from language.text.numbers import NUMBERS
from language.text.tokens import Gap, Tokens, keys

A_NUMBER = f"(?:[0-9]{{1,2}}|{'|'.join(NUMBERS)})"
NAME, QUOTED = "Q", "_"
"""Neither can be a word's key, and both count as letters."""
CUES = {
    name: re.compile(cue.replace("N", A_NUMBER).replace("@", NAME))
    for name, cue in load("card_talk")["patterns"].items()
}
WORDS = {kind: frozenset(words.split()) for kind, words in load("card_talk")["words"].items()}
MARKS = {Gap.COMMA: ",", Gap.STOP: "."}


class CardTalk:
    """Places are indexes of `words`. What a character says is blanked out, since it is only story."""

    def __init__(self, text: str, players: Sequence[str] = ()) -> None:
        self.said = said = Tokens(text)
        self.words: list[str] = []
        self.players: dict[int, str] = {}
        self._tokens: list[int] = []
        names = {keys(player): player for player in players if keys(player)}
        at = 0
        while at < len(said):
            gap = max(said.gap(at), Gap.COMMA if {"(", ")"} & set(said.between(at)) else Gap.NONE)
            if at and gap in MARKS:
                self._add(MARKS[gap], at)
            word, length = QUOTED if said.tokens[at].quoted else said.key(at), 1
            for name, player in names.items() if word != QUOTED else ():
                if (written := said.keys[at : at + len(name)]) in (name, (*name[:-1], f"{name[-1]}s")):
                    word, length = NAME if written == name else f"{NAME}s", len(name)
                    self.players[len(self.words)] = player
            self._add(word, at)
            at += length
        self.line = " ".join(self.words)

    def _add(self, word: str, token: int) -> None:
        self.words.append(word)
        self._tokens.append(token)

    def __len__(self) -> int:
        return len(self.words)

    def has(self, cue: str) -> bool:
        return self.find(cue) is not None

    def find(self, cue: str) -> re.Match[str] | None:
        return CUES[cue].search(self.line)

    def place(self, offset: int) -> int:
        """The word that begins at this offset in `line`, or next after it."""
        return len(self.line[:offset].split())

    def past(self, cue: str, at: int) -> int | None:
        """Where the cue ends, if it begins at this place."""
        found = CUES[cue].match(self.line, sum(map(len, self.words[:at])) + at) if at < len(self) else None
        return self.place(found.end()) if found else None

    def is_break(self, at: int) -> bool:
        return not 0 <= at < len(self) or self.words[at] in MARKS.values()

    def is_stop(self, at: int) -> bool:
        return not 0 <= at < len(self) or self.words[at] == MARKS[Gap.STOP]

    def _token(self, at: int) -> int:
        return self._tokens[at] if at < len(self) else len(self.said)

    def written(self, start: int, end: int) -> str:
        """These words as they were written, with their punctuation."""
        start, end = self._token(start), self._token(end)
        return self.said.passage(start, end).strip(" ,;:—–-()") if start < end else ""

    def is_capitalised(self, at: int) -> bool:
        """In mid-sentence, where it means something."""
        return not self.is_stop(at - 1) and self.said.words(self._token(at), self._token(at) + 1)[:1].isupper()

    def named(self, cards: Iterable[str]) -> list[str]:
        """Those of these cards that it names."""
        return [card for card in cards if re.search(rf"(?<!\w){re.escape(' '.join(keys(card)))}s?(?!\w)", self.line)]

    def is_only(self, cards: Iterable[str]) -> bool:
        """Whether it is nothing but these cards' names and small words."""
        names = {word for card in cards for word in keys(card)}
        return bool(names) and set(self.said.keys) <= names | WORDS["determiners"] | WORDS["fillers"]

    def keeps_to(self, vocabulary: str, cards: Iterable[str]) -> bool:
        """Whether it is nothing but these cards' names and the words of that list."""
        return set(self.said.keys) <= WORDS[vocabulary].union(WORDS["fillers"], *map(keys, cards))

    @property
    def category(self) -> str | None:
        """The kind of interrupt card that it names."""
        found = self.find("by_category")
        word = found and (found["before"] or found["after"])
        return str(load("card_talk")["categories"].get(word, word)).title() if word else None

    def asks_the_meaning_of(self, cards: Iterable[str]) -> str | None:
        if not (found := self.find("what_it_means")):
            return None
        words = found["word"] or found["meant"] or found["unknown"]
        return next((card for card in cards if " ".join(keys(card)) in (words, words.removesuffix("s"))), None)

    def ending(self) -> tuple[str, str] | None:
        """What leads up to an ending that it declares, and the ending itself, where that is marked off."""
        before, after = self.find("before_the_ending"), self.find("after_the_ending")
        end = self.place(after.start()) if after else len(self)
        if before and self.past("not_an_ending", start := self.place(before.end())) is None:
            return self.written(0, self.place(before.start())), self.written(start, end)
        return (self.written(0, end), "") if after else None
