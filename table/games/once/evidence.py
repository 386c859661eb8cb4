"""Putting a dispute to the table."""

from game.once import Dispute, Matter, Reason
from language import sentences_about
from table.games.once.book import sentences
from table.games.once.context import OnceContext
from table.output.lines import counted, words


def introduce(context: OnceContext, dispute: Dispute, subject: str) -> None:
    """Say what has been raised, and what the host knows that bears on it."""
    if dispute.voting:
        if not dispute.votes:
            context.host.say("once.vote")
    elif dispute.matter is Matter.CHALLENGE:
        key = "once.challenges" if dispute.opponent else "once.challenged"
        context.host.say(key, player=dispute.opponent, reason=words(f"once.reason_{dispute.reason}"))
        _give_evidence(context, dispute, subject)
    elif dispute.matter is Matter.DOUBT:
        context.host.say("once.i_heard")
        for text in _last_words(context):
            context.host.say("reading", text=text)
    elif (ending := context.view(dispute.storyteller).ending) and _is_declared(context):
        context.host.say("once.ending_is", player=dispute.storyteller, ending=ending)
    else:
        context.host.say("once.ending_told", player=dispute.storyteller)


def _last_words(context: OnceContext) -> list[str]:
    """A claim may rest on something that she said since, which the host took for talk."""
    tale, aside = context.tale, context.aside
    since = [aside[2]] if aside and aside[:2] == (tale.turn, tale.sentences) else []
    return [*(told.text for told in tale.told), *since][-2:]


def _is_declared(context: OnceContext) -> bool:
    """Whether she left the reading of her ending to the host."""
    latest = context.latest
    return latest is None or latest.request.intent == "ending"


def _give_evidence(context: OnceContext, dispute: Dispute, subject: str) -> None:
    tale = context.tale
    if dispute.reason is Reason.STUCK and dispute.evidence:
        context.host.say("once.was_stuck")
    elif dispute.reason is Reason.UNIMPORTANT and dispute.card:
        context.host.say("once.in_passing" if dispute.evidence else "once.seemed_to_matter", card=dispute.card.name)
    elif dispute.reason is Reason.RAMBLING and tale.told:
        since = tale.played_this_turn[-1].at if tale.played_this_turn else tale.told[0].at
        context.host.say("once.since_last_card", seconds=counted(max(round(context.now - since), 1), "second"))
    elif dispute.reason is Reason.CONTRADICTION and (story := sentences(context.referee.history)):
        earlier = sentences_about(subject or story[-1], story[:-1], 2)
        if earlier:
            context.host.say("once.earlier")
        for sentence in earlier:
            context.host.say("reading", text=sentence)
