"""Several things said in one breath: story and then a card, an answer and then a word to a child.

The utterance has been read as a whole. That reading stands, unless its sentences surely say something else.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from language.acts.inventory import ACTS, ASIDE, STORY, WORDS, group
from language.acts.parts import Meaning
from language.acts.sentences import has_speech, heads, is_personal, sentences, tails
from language.text.tokens import keys

PROBABLY = 0.7
PLAINLY = 0.9
BEYOND_DOUBT = 0.98
A_SENTENCE, A_REQUEST = 4, 3
"""Fewer words than these could be a piece of anything."""
MOST_SENTENCES = 12
MOST_TALK = 3
"""A request among more sentences of talk than this is more talk."""
AMID_STORY, QUOTING, ENQUIRIES, ANSWERS = map(group, ("amid_story", "quoting", "enquiries", "answers"))
HARDLY, UNLIKELY = 0.02, 0.1
"""A sentence is parted from the story if its chance of being story is under the first; one with "I" or "you" in it, at
either end, under the second."""


def is_told(one: object) -> bool:
    if not isinstance(one, Meaning) or one.intent != WORDS:
        return False
    return one.confidence >= (PROBABLY if one.act == STORY else PLAINLY) and len(keys(one.text)) >= A_SENTENCE


def is_story(one: object) -> bool:
    return isinstance(one, Meaning) and one.act == STORY and is_told(one)


def is_request(one: Meaning) -> bool:
    return one.intent not in (WORDS, ASIDE)


def stands_alone(one: Meaning) -> bool:
    """Whether a sentence is a request, whatever is said around it."""
    if one.act in ANSWERS:
        return one.confidence >= PLAINLY
    enough = len(keys(one.text)) >= A_REQUEST or (one.act in ("claim", "play") and "card" in one.slots)
    return is_request(one) and one.confidence >= BEYOND_DOUBT and enough


@dataclass(frozen=True)
class Breath:
    read: Callable[[str], Meaning]
    names_a_player: Callable[[str], bool]

    def pieces(self, text: str) -> tuple[Meaning, ...]:
        whole, said = self.read(text), sentences(text)
        if len(said) > MOST_SENTENCES or whole.act in QUOTING:
            return (whole,)
        each = [piece for sentence in said for piece in self._clauses(self.read(sentence))]
        if len(each) == 1:
            return (whole,)
        if whole.act == "names" and any(one.act == "names" for one in each):
            return (whole,)
        if _kin(each[-1]) == "challenges" and stands_alone(each[-1]) and each[-1].sure:
            return (each[-1],)  # What came before it was quoted.
        if any(map(is_told, each)) or (not is_request(whole) and any(map(_is_surely_words, each))):
            return self._around_words(whole, each)
        return _requests(whole, each)

    def _clauses(self, sentence: Meaning) -> list[Meaning]:
        """A sentence of story may begin or end with words for the table."""
        if sentence.intent == WORDS and sentence.act != STORY:
            return [sentence]
        for cuts, wanted in ((heads, ("claim", "play")), (tails, ("play", "pass", *ENQUIRIES))):
            for clause, rest in cuts(sentence.text):
                if not (is_personal(clause) or self.names_a_player(clause)) or has_speech(rest):
                    continue
                turn = self.read(clause)
                if turn.own_words >= HARDLY or not is_story(story := self.read(rest)):
                    continue
                if any(self.read(part).own_words > PROBABLY for part in clause.split(",") if len(keys(part)) > 2):
                    continue
                if not (turn.act in wanted and turn.sure and _is_meant(turn)):
                    if sentence.act != STORY:
                        continue
                    turn = replace(turn, act=ASIDE, intent=ASIDE)
                return [turn, story] if cuts is heads else [story, turn]
        return [sentence]

    def _around_words(self, whole: Meaning, each: Sequence[Meaning]) -> tuple[Meaning, ...]:
        """Whatever does not surely stand apart from a player's own words is more of them."""
        apart: list[bool] = []
        for _, places in groupby(range(len(each)), lambda at: each[at].intent == WORDS):
            alone = [self._is_apart(each, at, whole) for at in places]
            apart += [any(alone)] * len(alone)
        if whole.intent == ASIDE and whole.confidence >= BEYOND_DOUBT and not _opens_or_closes(each):
            return (whole,)
        if whole.act == "claim" and whole.sure and each[-1].intent != WORDS and each[0].intent == WORDS and _echo(each):
            return (whole,)
        if not any(apart):
            spoken = is_request(whole) and is_told(each[0]) and _hands_over(each[0].text)
            return (replace(each[0], text=whole.text) if spoken else whole,)
        pieces: list[Meaning] = []
        for is_apart, pairs in groupby(zip(apart, each, strict=True), lambda pair: pair[0]):
            run = [one for _, one in pairs]
            together = self.read(" ".join(one.text for one in run))
            if is_apart:
                pieces += (
                    one if _is_meant(one) or _agree(one, whole) else _aside(one.text, 1 - one.own_words)
                    for one in _requests(together, run)
                )
            else:
                told = next(one for one in (together, *run) if one.intent == WORDS)
                pieces.append(replace(told, text=together.text))
        return tuple(pieces)

    def _is_apart(self, each: Sequence[Meaning], at: int, whole: Meaning) -> bool:
        one, before, after = each[at], each[:at], each[at + 1 :]
        if one.intent == WORDS:
            return False
        if self.names_a_player(one.text) and one.own_words < UNLIKELY:
            return True
        told = [other for other in before if other.intent == WORDS]
        if told and _hands_over(told[-1].text):
            return one.act == "play" and stands_alone(one)
        if not told or all(other.intent != WORDS for other in after):
            return one.own_words < (UNLIKELY if is_personal(one.text) or _agree(one, whole) else HARDLY)
        return one.own_words < HARDLY and (len(keys(one.text)) >= A_SENTENCE or one.act == "play")


def _agree(one: Meaning, whole: Meaning) -> bool:
    return is_request(whole) and _kin(one) == _kin(whole)


def _is_meant(one: Meaning) -> bool:
    """Beside a player's own words, a doubtful request is only a remark: "Okay, my turn"."""
    return stands_alone(one) or (_kin(one) == "cards" and "card" in one.slots and one.confidence >= PLAINLY)


def _aside(text: str, confidence: float = 1.0) -> Meaning:
    return Meaning(ASIDE, ASIDE, text, confidence)


def _echo(each: Sequence[Meaning]) -> bool:
    """A claimant may begin by repeating the storyteller: "She rode a horse! I've got that"."""
    return each[0].text.endswith(("!", "?")) and not any(one.act == "play" for one in each)


def _is_surely_words(one: Meaning) -> bool:
    return one.intent == WORDS and one.confidence >= BEYOND_DOUBT


def _opens_or_closes(each: Sequence[Meaning]) -> bool:
    """Whether words for the game stand at one end of the talk, as they do when a player turns to or from it."""
    return any(is_told(one) and _is_surely_words(one) for one in (each[0], each[-1]))


def _hands_over(text: str) -> bool:
    """Whether the next sentence may be more of what a character is saying."""
    return has_speech(text) and not text.rstrip().endswith(('"', "”"))


def _requests(whole: Meaning, each: Sequence[Meaning]) -> tuple[Meaning, ...]:
    """Sentences that hold none of the player's own words. Most often they all serve one request."""
    found = _distinct([one for one in each if stands_alone(one)])
    if len(found) > 1 and _go_together(found):
        return tuple(found)
    if len(found) == 1 and found[0].act in ANSWERS and found[0] is not each[-1] and not _differs(found[0], whole):
        after = each[each.index(found[0]) + 1 :]
        return found[0], _aside(" ".join(one.text for one in after))
    if is_request(whole):
        same = [one for one in found if one.intent == whole.intent and one.slots.items() >= whole.slots.items()]
        return (same[0] if same and not whole.sure else whole,)
    if whole.intent == WORDS and any(one.intent == WORDS or one.confidence < PLAINLY for one in each):
        return (whole,)
    if len(found) == 1 and len(each) <= MOST_TALK + 1:
        (one,) = found
        if one.act in ANSWERS or one.act in ENQUIRIES or whole.confidence < PLAINLY:
            return (one,)
        if one.act in AMID_STORY or one.act in ("claim", "join"):
            return (replace(one, sure=one.sure and "card" in one.slots),)
    return (_aside(whole.text) if whole.intent == WORDS else whole,)


def _differs(one: Meaning, whole: Meaning) -> bool:
    """People change their minds: "Open hands. No, wait, phones"."""
    return is_request(whole) and (one.intent, one.slots) != (whole.intent, whole.slots)


def _distinct(requests: Sequence[Meaning]) -> list[Meaning]:
    """People say a thing twice over. The fuller saying is kept."""
    kept: list[Meaning] = []
    for one in requests:
        kin = [other for other in kept if _kin(other) == _kin(one)]
        if not any(other.slots.items() >= one.slots.items() for other in kin):
            kept = [other for other in kept if not (other in kin and one.slots.items() >= other.slots.items())]
            kept.append(one)
    return kept


def _kin(one: Meaning) -> str:
    return "hand" if one.act in ("my_cards", "my_ending") else ACTS[one.act].kin


def _go_together(requests: Sequence[Meaning]) -> bool:
    """Two different moves in one breath are likelier to be one move, and the reason for it."""
    acts = [one.act for one in requests if one.act not in ENQUIRIES]
    return len(acts) <= 1 or all(act in AMID_STORY for act in acts)
