"""What a whole utterance is by its cues, where the reader has no act for it: a pass, a vote, or being at a loss."""

from collections.abc import Set
from itertools import dropwhile

from game.pollyanna import Phase
from game.pollyanna import moves as m
from language.acts import Command, Meaning
from language.pollyanna.talk import offers
from language.remarks import NAME, Remark
from table.games.pollyanna import rulings
from table.games.pollyanna.context import PollyannaContext
from table.games.pollyanna.replies import OPENING
from table.session.permissions import could_be
from table.session.requests import ASIDE, WORDS, Request
from table.session.topics import topic_asked

FOR_THE_HOST = 0.5
"""A question that is less surely an aside than this wants an answer."""
A_FACT = 0.9
ASKING = {ASIDE, "help", "rules", "explain", "whose_turn", "what_happened"}


def second_look(context: PollyannaContext, said: Request, intents: Set[str]) -> Command | Meaning | None:
    if context.state.turn is None:
        return None
    remark = Remark(said.text, context.state.players)
    if vote := _vote(context, remark):
        return vote
    if said.act == "disallow" and remark.has("grumbling") and rulings.counted(context):
        return Command("vote")  # One player's grumble is not the table's word.
    hers = could_be(said.origin, *context.state.pollyannas)
    if hers and remark.has("cut_short") and isinstance(context.last_move, m.Declare) and context.awaited.latest:
        return Meaning("rest", "cut_short", said.text, 1.0)
    if context.state.phase is Phase.COUNTER and remark.has("staying") and WORDS not in intents:
        return Command("yes")
    if remark.has("seconding") and (asked := context.host.question) and asked.kind == "check":
        return Command("yes")
    if WORDS in intents and said.act != "rest" and said.confidence >= A_FACT:
        return None
    if context.state.phase in OPENING and remark.affirms("moving_on") and not context.referee.practice:
        return Command("pass_over" if context.awaited.draft.wanted(context.state) == "stake" else "skip_question")
    return _pass(context, said, remark, intents) or _question(context, said, remark, intents)


def _vote(context: PollyannaContext, remark: Remark) -> Command | None:
    if rulings.counted(context) is None and not (context.follow_up and context.follow_up.kind == "ruling"):
        return None
    cues = ("calls_a_vote", "of_a_vote", "generous")
    on_topic = (clause for clause in remark.clauses if clause.has("calls_a_vote") or clause.keeps_to("ballot"))
    clauses = list(dropwhile(lambda clause: not any(map(clause.has, cues)), on_topic))
    told = [] if remark.asks else [clause for clause in clauses if not clause.has("calls_a_vote")]
    for clause in reversed(told):
        if clause.has("outvoted"):
            return Command("overrule")
        if clause.has("against") or clause.has("in_favour") or clause.has("generous"):
            return Command("disallow" if clause.has("against") else "allow")
    return Command("vote") if remark.has("calls_a_vote") or any(clause.has("tally") for clause in told) else None


def _pass(context: PollyannaContext, said: Request, remark: Remark, intents: Set[str]) -> Command | None:
    """Anyone may pass for the player who is named."""
    state = context.state
    if not intents <= {ASIDE, WORDS, "done", "sit_out", "idea", "no", "as_it_is", "explain", "allow"}:
        return None
    named = next((clause.names for clause in remark.clauses if clause.has("passing")), ())
    if not (state.turn in named if named else could_be(said.origin, *state.on_turn) or remark.has("of_another")):
        return None
    if state.phase is Phase.GLADNESS and not context.follow_up:
        return Command("done") if remark.affirms("passing") or remark.affirms("leaving_it") else None
    return Command("pass_over") if state.phase in (Phase.STAKES, Phase.TROUBLE) and remark.affirms("passing") else None


def _question(context: PollyannaContext, said: Request, remark: Remark, intents: Set[str]) -> Command | Meaning | None:
    if intents <= {ASIDE, "disallow"} and remark.has("taking_back"):
        return Meaning("undo", "undo", said.text, FOR_THE_HOST, sure=False)
    if intents <= {*ASKING, "tokens"} and remark.has("the_score"):
        return Command("tokens", {"role": "all"})
    if intents <= {*ASKING, "tokens", "verdict"} and remark.has("how_it_stands"):
        return Command("progress")
    opening = context.state.phase in OPENING
    lost = remark.has("at_a_loss") or (opening and remark.has("indifferent"))
    lost |= opening and remark.has("stumped") and said.player in context.state.on_turn
    if intents == {"help"} and said.reading and not lost:
        if topic_asked("pollyanna", said.text).answer:
            return Meaning("explain", "explain", said.text, 1.0)
        lost = True
    if lost and intents <= ASKING and not (context.referee.practice or context.follow_up):
        return Command("guide")
    if any(clause.text == NAME for clause in remark.clauses) or (opening and offers(context.words(said))):
        return None  # It is put to a player, or it offers a stake.
    unanswered = intents == {ASIDE} and said.confidence < FOR_THE_HOST and remark.asks
    return Meaning("explain", "explain", said.text, 1.0) if unanswered else None
