"""How many real cards somebody says that they hold, or have drawn."""

from collections.abc import Sequence

from language.once.talk import CUES, CardTalk
from language.text.numbers import NUMBERS

SPEAKER = ("i", "im", "ive")
STORYTELLER = ("she", "shes", "he", "hes")


def _number(words: str) -> int:
    """ "No cards" are none, and "my last" or "a card" is one."""
    return int(words) if words.isdigit() else NUMBERS.get(words, 0 if words.startswith("no") else 1)


def counts_in(talk: CardTalk, speaker: str, storyteller: str, players: Sequence[str], told: bool) -> dict[str, int]:
    """By player. Where the words may be `told` as story, only a count of "cards" is one."""
    counts = {speaker: 0} if talk.has("out_of_cards") else {}
    if (bare := talk.find("bare_count")) and (not told or "card" in bare[0]):
        counts[speaker] = _number(bare["number"])
    for found in CUES["count"].finditer(talk.line):
        who, number, unit = found["who"], _number(found["number"]), found["unit"]
        places = range(talk.place(found.start("who")), talk.place(found.end("who")))
        named = [talk.players[at] for at in places if at in talk.players]
        whose = named or ([speaker] if who in SPEAKER else [storyteller] if who in STORYTELLER else players)
        could_be_anything = number == 1 or not (named or who in SPEAKER)  # "I've got one!", "we have five".
        plain = "card" in unit or not (told or (could_be_anything and not unit))
        if plain and (unit or found[0] != f"{who} {found['number']}"):
            counts |= dict.fromkeys(whose, number)
    return counts


def number_alone(talk: CardTalk) -> int | None:
    found = talk.find("just_a_number")
    return _number(found["number"]) if found else None


def drawn_in(talk: CardTalk) -> int | None:
    """How many the speaker has drawn. Zero if they do not say."""
    found = talk.find("drew")
    return found and (_number(found["number"]) if found["number"] else 0)
