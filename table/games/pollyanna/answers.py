"""Pollyanna's answers to trouble: "yes, but", and declarations free or paid."""

from collections.abc import Sequence
from dataclasses import replace

from game import Refusal
from game.pollyanna import Orphanage, Phase, Trouble
from game.pollyanna import moves as m
from language import Command
from language import pollyanna as speech
from language.acts.sentences import sentences
from language.remarks import Remark
from table.games.pollyanna.awaited import Held, Moment
from table.games.pollyanna.context import PollyannaContext, saying
from table.games.pollyanna.steps import PASSED_OVER, anew, with_more
from table.output.lines import counted, listed, words
from table.session.permissions import could_be
from table.session.question import Question, numbered
from table.session.requests import SILENCE, WORDS, YES_NO, Request, answer_button

MOST_CHOICES = 3


def verdict_on(moment: Moment) -> speech.Verdict:
    """How a line would be judged as a declaration."""
    reader, state = moment.reader, moment.state
    if not state.troubles:
        return speech.Verdict()
    trouble = speech.find_trouble(reader, state, moment.words, state.troubles).ranked[0]
    return speech.judge(reader, state, trouble, moment.words)


def _question(state: Orphanage) -> str:
    standing = [trouble for trouble in state.troubles if trouble.token]
    if any(state.is_free(trouble) for trouble in standing):
        return "ask_more" if state.has_declared else "ask_gladness"
    return "ask_paid" if standing and state.tokens(state.pollyanna) and not state.has_said_all else "ask_finish"


def ask(context: PollyannaContext) -> None:
    state = context.state
    free = counted(state.free_declarations, "free declaration")
    context.say(
        _question(state), player=listed(state.pollyannas), free=free.capitalize() if state.has_declared else free
    )


def means_done(context: PollyannaContext, answer: Request) -> bool:
    """A yes to "Done?", or a no to "Anything else?" where there is no lost verdict for it to dispute."""
    state, latest = context.state, context.awaited.latest
    fresh = latest and isinstance(latest.move, m.Declare) and context.host.clock.story(answer.start) <= latest.until
    if not (fresh and state.phase is Phase.GLADNESS and could_be(answer.origin, *state.pollyannas)):
        return False
    if answer.intent == "yes":
        return _question(state) != "ask_more"
    return _question(state) == "ask_more" and not state.troubles[state.answered or 0].token


def soften(context: PollyannaContext, said: Request) -> Request | None:
    state, told = context.state, context.words(said)
    if speech.is_bare_yes_but(told):
        context.say("but_what")
    elif not state.fresh_troubles:
        context.refuse(Refusal("old_trouble" if state.troubles else "no_such_trouble"))
    elif "trouble" not in said.slots:
        # Only which goblin is paid hangs on it, which is not worth a question.
        return _aimed(context, said, state.fresh_troubles, at_once=True)
    else:
        trouble = state.troubles[int(said.slots["trouble"])]
        allowed = m.YesBut(said.player or state.pollyanna, trouble.id, said.text, speech.note(told))
        context.make(replace(allowed, cancels=speech.cancels(context.reader, trouble, told, state)), said, allowed)
    return None


def declare(context: PollyannaContext, said: Request) -> Request | None:
    state, told = context.state, context.words(said)
    if "trouble" not in said.slots:
        return _aimed(context, said, state.troubles)
    trouble = state.troubles[int(said.slots["trouble"])]
    paid = "paid" in said.slots and could_be((said.answer or said).origin, *state.pollyannas)
    paid |= "paid" in said.slots and "ruled" in said.slots and said.origin.typed  # Her button named the price.
    verdict = _ruled(context, said, speech.judge(context.reader, state, trouble, told, glad=True))
    player, stake = said.player or state.pollyanna, stake_meant(context, trouble, said.text)
    move = m.Declare(player, trouble.id, said.text, speech.glad_note(told), verdict.good, verdict.bad, stake, paid)
    ruling = context.referee.rules.apply(state, move)
    costs = isinstance(ruling, Refusal) and ruling.reason == "costs_a_token"
    if verdict.doubted and (costs or not isinstance(ruling, Refusal)):
        _ask_the_table(context, said, verdict)
    elif costs:
        _ask_price(context, said, trouble)
    else:
        context.make(move, said)
    return None


def elaborate(context: PollyannaContext, said: Request) -> None:
    """More of a declaration that has won its token. It goes in the book, and needs no second verdict."""
    move, latest = context.last_move, context.awaited.latest
    assert isinstance(move, m.Declare) and latest
    context.referee.rewind(len(context.referee.history.steps) - 1)
    context.referee.make(longer := replace(move, text=said.text))
    context.await_(latest=replace(latest, move=longer, said=said))


def cut_short(context: PollyannaContext, said: Request) -> None:
    """The host gave its verdict too soon, so the rest of her declaration is free."""
    latest, move = context.awaited.latest, context.last_move
    assert latest and isinstance(move, m.Declare)
    rest = " ".join(part for part in sentences(said.text) if not Remark(part).has("cut_short"))
    slots = {"trouble": str(move.trouble), **({"paid": "yes"} if move.paid else {})}
    context.take_back()
    if rest:
        declare(context, with_more(latest.said, replace(said, text=rest), "declare", **slots))
    else:
        context.await_(held=Held(anew(latest.said, WORDS, **slots), broken_off=True, invited=True))
        context.say("go_on", player=move.player)


def _ruled(context: PollyannaContext, said: Request, verdict: speech.Verdict) -> speech.Verdict:
    """The table's word settles a doubt. From a child, either half will do."""
    if context.host.settings[context.state.pollyanna].child and (verdict.good or verdict.bad):
        return speech.Verdict(good=True, bad=True)
    if verdict.doubted and (ruling := said.slots.get("ruled")):
        if ruling == "no":
            return speech.Verdict(verdict.good and verdict.doubted != "good", verdict.bad and verdict.doubted != "bad")
        return speech.Verdict(good=True, bad=True) if ruling == "yes" else replace(verdict, doubted="")
    return verdict


def _ask_the_table(context: PollyannaContext, said: Request, verdict: speech.Verdict) -> None:
    meanings = {"yes": "yes", "allow": "yes", "no": "no", "disallow": "no", PASSED_OVER: "unasked", SILENCE: "unasked"}
    answers = {answer: Command("declare", {"ruled": ruling}) for answer, ruling in meanings.items()}
    text = context.say(f"ask_{verdict.doubted}")
    context.host.ask(Question(text, answers, YES_NO, replace(said, intent="declare", answer=None), "ruling"))


def stake_meant(context: PollyannaContext, trouble: Trouble, text: str) -> str:
    """Of several stakes at one place, the one that she or the goblin spoke of."""
    reader, in_danger = context.reader, context.state.in_danger(trouble.place)
    named = (stake for line in (text, trouble.text) for stake in reader.stakes_in(in_danger, reader.words(line)))
    return next((stake.name for stake in named), "")


def _ask_price(context: PollyannaContext, said: Request, trouble: Trouble) -> None:
    state = context.state
    adding = speech.is_addition(context.words(said)) or state.free_declarations or state.answered == trouble.id
    goblin, tokens = state.player(trouble.goblin), state.tokens(state.pollyanna)
    text = context.say("price" if adding else "price_no_free", goblin=goblin, tokens=tokens)
    kept = {"trouble": str(trouble.id), **({"ruled": said.slots["ruled"]} if "ruled" in said.slots else {})}
    answers = {"yes": Command("declare", {"paid": "yes"}), "no": saying("unpaid"), "other_trouble": Command("retarget")}
    context.ask("price", text, anew(said, "declare", **kept), answers, YES_NO)


def _aimed(context: PollyannaContext, said: Request, among: Sequence[Trouble], at_once: bool = False) -> Request | None:
    found = speech.find_trouble(context.reader, context.state, context.words(said), among)
    best = found.ranked[0]
    likely = [trouble for trouble in found.ranked if trouble.token or trouble is best]
    return _one_of(context, said, [best] if found.sure or at_once else likely)


def _one_of(context: PollyannaContext, said: Request, ranked: Sequence[Trouble]) -> Request | None:
    """The request with its trouble, if there is only one. Otherwise she is asked."""
    if len(ranked) == 1:
        return said.taken_as(said.intent, trouble=str(ranked[0].id))
    choices = sorted(ranked[:MOST_CHOICES], key=lambda trouble: trouble.id)
    labels = [
        words("pollyanna.choice", number=n, note=speech.label(context.reader.words(trouble.note)))
        for n, trouble in enumerate(choices, 1)
    ]
    answers = numbered([Command(said.intent, {"trouble": str(trouble.id)}) for trouble in choices])
    answers |= {"neither": saying("dropped"), PASSED_OVER: Command(said.intent, {"trouble": str(ranked[0].id)})}
    buttons = [answer_button(label, "number", number=str(n)) for n, label in enumerate(labels, 1)]
    about = said.taken_as(said.intent, among=" ".join(str(trouble.id) for trouble in ranked))
    context.ask("which_trouble", context.say("which", choices=". ".join(labels)), about, answers, buttons)
    return None


def retarget(context: PollyannaContext, said: Request, kind: str = "declare") -> Request | None:
    """It was about any trouble but the one in its slot."""
    state, wrong = context.state, context.state.troubles[int(said.slots["trouble"])]
    others = [one for one in (state.fresh_troubles if kind == "yes_but" else state.troubles) if one is not wrong]
    others = [trouble for trouble in others if trouble.token] or others or [wrong]
    ranked = speech.find_trouble(context.reader, state, context.words(said), others).ranked
    return _one_of(context, anew(said, kind), ranked)


def other_trouble(context: PollyannaContext, request: Request) -> Request | None:
    latest = context.awaited.latest
    if latest is None or not isinstance(latest.move, m.Declare | m.YesBut):
        context.refuse(Refusal("nothing_judged"))
        return None
    context.take_back()
    return retarget(context, latest.said, latest.move.kind)
