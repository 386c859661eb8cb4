"""What just happened, and why, from what is public."""

from collections.abc import Iterator, Sequence

from game import Fact
from game.once import How, facts
from table.games.once.context import OnceContext
from table.output.lines import has_line, words

PLAIN = {
    facts.CardPlayed: "played",
    facts.TookBack: "took_back",
    facts.Passed: "passed",
    facts.InterruptFailed: "failed",
    facts.TimedOut: "timed_out",
    facts.Lapsed: "lapsed",
}


def account(context: OnceContext) -> str:
    steps, tale = context.referee.history.steps, context.tale
    latest = next(
        (why for step in reversed(steps) if (why := " ".join(_reasons(step.facts)))), words("once.why_nothing")
    )
    return f"{latest} {words(f'once.status_{tale.phase}', player=tale.storyteller)}"


def _reasons(happened: Sequence[Fact]) -> Iterator[str]:
    drew = next((fact.player for fact in happened if isinstance(fact, facts.Drew)), "")
    for fact in happened:
        match fact:
            case facts.Interrupted(player, card, how):
                key = "once.why_interrupted" if how is How.ELEMENT else "once.why_by_category"
                yield words(key, player=player, card=card.name, category=card.category, teller=drew)
            case facts.Raised(dispute) | facts.Decided(dispute):
                outcome = "raised" if isinstance(fact, facts.Raised) else "stands" if fact.stands else "fails"
                if has_line(key := f"once.why_{dispute.matter}_{outcome}"):
                    reason = words(f"once.reason_{dispute.reason}") if dispute.reason else ""
                    yield words(key, teller=dispute.storyteller, reason=reason, card=dispute.card and dispute.card.name)
            case _ if type(fact) in PLAIN:
                named = getattr(fact, "card", None)
                yield words(
                    f"once.why_{PLAIN[type(fact)]}", player=getattr(fact, "player", ""), card=named and named.name
                )
