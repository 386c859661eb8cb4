"""A practice round: the real game with a tiny deal, and a coach."""

from decks import bundled_deck
from game.once import RULES, FixedDeal, Phase, deal
from table.games.once.context import OnceContext
from table.games.once.dialogue import OnceDialogue
from table.output.lines import listed, words
from table.session.dialogue import Coach, Dialogue
from table.session.host import Host
from table.session.referee import Referee

HANDS = (("King", "Key"), ("Wolf", "Cave"))


def practise(host: Host) -> tuple[Dialogue, Coach]:
    deck = bundled_deck()
    cards = {card.name: card for card in deck.cards}
    hands = {player: tuple(cards[name] for name in hand) for player, hand in zip(host.players, HANDS, strict=False)}
    fixed = FixedDeal(dict.fromkeys(host.players, ()) | hands, {host.players[1]: words("once.practice_ending")})
    tale = deal(host.players, deck.cards, deck.endings, 0, first=host.players[0], fixed=fixed)
    dialogue = OnceDialogue(host, Referee.begin(host, RULES, tale, practice=True), deck)
    return dialogue, lambda: advice(dialogue.context)


def advice(context: OnceContext) -> str | None:
    """It follows from the state alone, so a detour never strands the learners."""
    tale = context.tale
    if tale.phase is Phase.OVER:
        return None
    if tale.phase is not Phase.TELLING:
        return ""
    teller, (first, second, *_) = context.view(tale.storyteller), tale.players
    names = [card.name for card in teller.hand]
    if tale.storyteller == first and any(card.name == "Wolf" for card in context.view(second).hand):
        if any(told.element("Wolf") for told in tale.told):
            return words("once.coach_interrupt", player=second)
        return words("once.coach_mention" if tale.line else "once.coach_begin", player=first, other=second)
    if names:
        key = "once.coach_shed_more" if tale.played_this_turn or tale.turn > 2 else "once.coach_shed"
        return words(key, player=tale.storyteller, cards=listed(names))
    return words("once.coach_end", player=tale.storyteller, ending=teller.ending)
