"""Which of the cards that somebody names they would keep, and which they would be rid of."""

from collections.abc import Collection

from language.once.talk import CUES, CardTalk


def wishes(talk: CardTalk, cards: Collection[str]) -> tuple[list[str], list[str]]:
    """Those to keep, and those to go. A card that is only named goes if it is set against one that stays."""
    kept: list[str] = []
    unwanted: list[str] = []
    bare: list[str] = []
    named, last = talk.named(cards), bare
    for text in CUES["between_wishes"].split(talk.line):
        clause = CardTalk(text)
        if clause.has("spared"):
            last = kept
        elif clause.has("unwanted"):
            last = unwanted
        elif clause.has("wanted"):
            last = kept
        elif clause.has("contrary"):
            last = unwanted if last is kept else kept
        elif clause.named(named) and not text.startswith("and "):
            last = bare
        last += clause.named(named)
    return kept, unwanted or [card for card in bare if kept and card not in kept]
