"""Saying what happened, and what could not."""

from game import Fact, Move, Outcome, Refusal
from game.once import How, Matter, Tale, facts, moves
from table.basics.options import Hands
from table.output.lines import counted, listed, words
from table.session.host import Host

NEARLY_OUT = (1, 2)
"""Counts of real cards that are said, so that a wrong one is put right in time."""


def announce(
    host: Host, outcome: Outcome[Tale], unasked: bool = False, coached: bool = False, discard: str = ""
) -> None:
    """While they are `coached`, the coach does the explaining. A `discard` is named if it is no secret."""
    for fact in outcome.facts:
        if isinstance(fact, facts.CardPlayed):
            host.announcer.chime(fact.card.category)
            paper = outcome.state.seat(fact.player).paper
            key = "once.plays" if fact.mentioned or paper is not None else "once.plays_unheard"
            key = "once.played" if unasked and fact.mentioned and paper is None else key
            host.say(key, player=fact.player, card=fact.card.name)
            if paper in NEARLY_OUT:
                host.say("once.left", cards=counted(paper or 0, "card"))
        elif isinstance(fact, facts.Discarded) and discard:
            host.say("once.discards_card", player=fact.player, card=discard)
        elif isinstance(fact, facts.Drew):
            announce_draw(host, fact)
        elif isinstance(fact, facts.Decided):
            announce_decision(host, fact)
        else:
            announce_plainly(host, fact, outcome.state)
    if any(isinstance(fact, facts.CardPlayed | facts.Interrupted) for fact in outcome.facts) and not coached:
        tale = outcome.state
        if not (tale.seat(tale.storyteller).count or tale.last_word):
            host.say("once.last_card", player=tale.storyteller)


SIMPLE: dict[type[Fact], str] = {
    facts.TurnBegan: "once.turn",
    facts.Reshuffled: "once.reshuffled",
    facts.TookBack: "once.took_back",
    facts.Passed: "once.passes",
    facts.Discarded: "once.discards",
    facts.Overtaken: "once.overtaken",
    facts.InterruptFailed: "once.interrupt_failed",
    facts.Lapsed: "once.lapsed",
    facts.TimedOut: "once.timed_out",
    facts.Won: "once.wins",
    facts.LastWord: "once.last_word",
}
"""Facts whose line needs only their player and card."""


def announce_plainly(host: Host, fact: Fact, tale: Tale) -> None:
    match fact:
        case facts.Interrupted(player, card, how):
            host.announcer.hush()
            key = "once.takes_over" if how is How.ELEMENT else "once.takes_over_by_category"
            host.say(key, player=player, card=card.name, category=card.category)
        case facts.TurnBegan(player) if tale.turn == 1:
            begin(host, player)
        case facts.NewEnding(player, ending):
            host.say("once.new_ending" if ending else "once.new_paper_ending", player=player)
            if ending and host.has_private_seats:
                host.confide(player, "once.your_ending", ending=ending)
        case facts.TookPaper(player, count):
            host.say("once.take_paper", player=player, cards=counted(count, "story card"))
        case facts.DealtIn(player, count) if tale.seat(player).paper is not None:
            host.say("once.hold_paper", player=player, cards=counted(count, "story card"))
        case facts.DealtIn(player) if host.has_private_seats:
            host.confide(player, "once.your_cards", cards=listed(card.name for card in tale.seat(player).hand))
            host.confide(player, "once.your_ending", ending=tale.seat(player).ending)
        case _ if type(fact) in SIMPLE:
            named = getattr(fact, "card", None)
            host.say(SIMPLE[type(fact)], player=getattr(fact, "player", ""), card=named and named.name)


def begin(host: Host, player: str) -> None:
    host.say("once.how_to_begin")
    host.say("once.first_turn", player=player)


def announce_draw(host: Host, drew: facts.Drew) -> None:
    if not drew.count:
        host.say("once.nothing_to_draw")
    elif not drew.cards:
        host.say("once.draw_paper", player=drew.player, cards=counted(drew.count, "card"))
    else:
        host.say("once.draws" if drew.count == 1 else "once.draws_two", player=drew.player)
        if host.has_private_seats:
            host.confide(drew.player, "once.you_drew", cards=listed(card.name for card in drew.cards))


def announce_decision(host: Host, decided: facts.Decided) -> None:
    dispute = decided.dispute
    if decided.by in ("tie", "evidence", "turns"):
        host.say(f"once.by_{decided.by}")
    if dispute.matter is Matter.CHALLENGE:
        fails = "once.challenge_withdrawn" if decided.by == "concession" else "once.challenge_fails"
        host.say("once.challenge_stands" if decided.stands else fails, player=dispute.storyteller)
    elif dispute.matter is Matter.ENDING and not decided.stands:
        host.say("once.ending_fails")
    elif dispute.matter is Matter.INTERRUPT and decided.stands:
        host.say("once.interrupt_stands", player=dispute.opponent)
    elif not decided.stands:
        host.say("once.goes_on", player=dispute.storyteller)


def refuse(host: Host, refusal: Refusal, move: Move, seat: str | None) -> None:
    """Where the reason could betray a hand, the table hears one refusal for all, and the seat hears why."""
    reason = f"once.{refusal.reason}"
    claim = isinstance(move, moves.Interrupt)
    if not claim and refusal.reason != "not_held":
        host.say("refused", reason=words(reason, **refusal.details))
    elif host.options.hands is Hands.OPEN:
        host.say("refused", reason=words(reason, player=move.player, **refusal.details))
    else:
        host.say("refused", reason=words("once.claim_refused" if claim else "once.card_refused"))
        if told := seat or move.player:
            host.announcer.say(reason, told, player=move.player, **refusal.details)
