"""Things that are merely reeled off."""

from collections.abc import Callable, Iterator, Sequence

from language.mentions.vocabulary import key_set
from language.mentions.words import CueWord

SHORTEST_LIST = 3


def listed_words(words: Sequence[CueWord], mentioned: Sequence[range]) -> set[int]:
    """The places of words that stand in a row of three or more nouns, or of three or more cards."""
    cards = outermost(mentioned)
    ends_a_card = {span[-1] for span in cards}
    nouns = [
        range(place, place + 1)
        for place, word in enumerate(words)
        if word.is_("@noun") and (not word.is_("@modifier") or place in ends_a_card or word.text.endswith("s"))
    ]
    rows = [without_lead_in(words, row) for row in rows_of(nouns, lambda a, b: nouns_joined(words, a, b))]
    rows += rows_of(cards, lambda a, b: cards_joined(words, a, b))
    verbless = not any(word.is_("@verb", "@preposition", "@auxiliary", "@adj") for word in words)
    nothing_else = sum(map(len, cards)) == len(words)
    if (len(cards) > 1 and verbless) or (len(cards) > SHORTEST_LIST and nothing_else):
        return set(range(len(words)))
    return {place for row in rows if len(row) >= SHORTEST_LIST for place in range(row[0].start, row[-1].stop)}


def outermost(spans: Sequence[range]) -> list[range]:
    kept: list[range] = []
    for span in sorted(spans, key=lambda span: (span.start, -span.stop)):
        if not kept or span.start >= kept[-1].stop:
            kept.append(span)
    return kept


def rows_of(items: Sequence[range], joined: Callable[[range, range], bool]) -> Iterator[list[range]]:
    row: list[range] = []
    for item in items:
        if row and not joined(row[-1], item):
            yield row
            row = []
        row.append(item)
    if row:
        yield row


def nouns_joined(words: Sequence[CueWord], first: range, second: range) -> bool:
    between = words[first.stop : second.start]
    following = words[first.stop]
    if not between:
        # With no commas, "horses frogs" is a list and "castle kitchen" is one thing.
        plural = words[first[-1]].text.endswith("s") and words[second.start].text.endswith("s")
        return bool(following.pause) or plural or words[first[-1]].is_("@animal", "@person")
    separated = bool(following.pause) or following.is_("@and")
    linking = key_set("list_links")
    if not separated and following.among("list_breaks"):
        return False
    return all(word.describes or word.is_(*linking) or (separated and word.is_("@in")) for word in between)


def cards_joined(words: Sequence[CueWord], first: range, second: range) -> bool:
    """In "a poor, wise king" the adjectives are no list with their noun."""
    between = words[first.stop : second.start]
    alike = words[first[-1]].keys & words[second[-1]].keys & {"@noun", "@adj", "@verb"}
    only_and = all(word.is_("@and", "@very", "=then") for word in between)
    return only_and and bool(alike or (between and words[first[-1]].is_("@adj") and len(second) == 1))


def without_lead_in(words: Sequence[CueWord], row: list[range]) -> list[range]:
    """In "in the forest the king and the queen danced", the forest is no part of the subject."""
    after = words[row[-1].stop : row[-1].stop + 1]
    placed = any(word.is_("@in", "@verb", "=to") for word in words[max(0, row[0].start - 3) : row[0].start])
    has_own_verb = bool(after) and after[0].finite
    return row[1:] if words[row[0].start].among("times") or (placed and has_own_verb) else row
