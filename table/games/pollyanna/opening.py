"""The scene and the stakes. The host asks one thing at a time, and takes as many answers as it is given."""

from dataclasses import replace

from game.pollyanna import MAX_STEPS, Phase
from game.pollyanna import moves as m
from language import Command
from language import pollyanna as speech
from language.pollyanna import Framing, Staking, Words
from table.games.pollyanna.awaited import Draft
from table.games.pollyanna.context import PollyannaContext
from table.games.pollyanna.steps import PASSED_OVER
from table.output.lines import several, words
from table.session.question import Question
from table.session.requests import Request

A_WHOLE_SCENE = 12
"""Whoever has said this many words, with where and either what or when, is not asked for more."""
SHORT_ANSWER = 6


def _asking(context: PollyannaContext) -> tuple[str, dict[str, object]]:
    state, draft = context.state, context.awaited.draft
    slots = {"stake": draft.staking.name, "place": draft.staking.place}
    fresh = "_fresh" if state.round > 1 and draft.wanted(state) == "stake" else ""
    return f"ask_{draft.wanted(state)}{fresh}", {
        "player": state.turn,
        "home": state.setting and state.places[0].name,
        **slots,
    }


def question(context: PollyannaContext) -> str:
    key, slots = _asking(context)
    return words(f"pollyanna.{key}", **slots)


def ask(context: PollyannaContext) -> None:
    key, slots = _asking(context)
    context.host.ask(Question(context.say(key, **slots), players=(context.state.turn or "",)))


def frame(context: PollyannaContext, said: Request) -> None:
    draft, told = context.awaited.draft, context.words(said)
    old, wanted, new = draft.framing, draft.wanted(context.state), speech.read_framing(told)
    if new == Framing() or (wanted == "doing" and not new.doing and not speech.is_only_time(told)):
        new = _as_asked(told, wanted, new)
    keep_place = old.place and wanted == "doing" and not speech.has_second_thoughts(told)
    place = old.place if keep_place else new.place or old.place
    scene = Framing(old.season or new.season, old.hour or new.hour, place, new.doing or old.doing)
    context.await_(draft=Draft(scene, told=(*draft.told, said.text)))
    whole = scene.doing and (scene.season or scene.hour or draft.told)
    if scene.place and (whole or (len(told) > A_WHOLE_SCENE and (scene.doing or (scene.season and scene.hour)))):
        close_frame(context, said)
    else:
        ask(context)


def _as_asked(told: Words, wanted: str, heard: Framing) -> Framing:
    """Words that no list knows are taken as the answer to the question."""
    text = speech.written(told)
    if wanted == "doing":
        return heard if speech.has_second_thoughts(told) and heard.place else replace(heard, doing=text)
    if len(told) > SHORT_ANSWER or speech.is_about_something_else(told):
        return heard
    if wanted == "room":
        return Framing(place=speech.bare_name(told))
    return Framing(hour=text) if wanted == "hour" else Framing(season=text)


def close_frame(context: PollyannaContext, said: Request | None = None) -> None:
    draft, scene = context.awaited.draft, context.awaited.draft.framing
    context.await_(draft=Draft())
    move = m.Frame(context.state.pollyanna, _text(draft), scene.season, scene.hour, scene.place, scene.doing)
    context.make(move, said)


def skip(context: PollyannaContext, said: Request) -> None:
    """The host supplies what nobody wants to, if the game needs it."""
    wanted = context.awaited.draft.wanted(context.state)
    if wanted == "doing":
        close_frame(context)
        return
    example = several(f"pollyanna.say_{wanted}")[0]
    context.say("supplied", example=example)
    (frame if context.state.phase is Phase.FRAMING else stake)(context, replace(said, text=example))


def stake(context: PollyannaContext, said: Request) -> None:
    reader, state, draft, told = context.reader, context.state, context.awaited.draft, context.words(said)
    old, heard = draft.staking, speech.read_staking(reader, state, told)
    afresh = heard.name and (heard.place or speech.has_second_thoughts(told)) and speech.opens_with_a_stake(told)
    if old.name and not afresh:
        heard = speech.read_staking(reader, state, told, draft.wanted(state))
    if heard == Staking():
        ask(context)
        return
    rooms = (name for name in (heard.place, old.place) if speech.is_room(reader.words(name)))
    staking = Staking(heard.name or old.name, next(rooms, heard.place or old.place), heard.path or old.path)
    _offer(context, Draft(staking=staking, told=(*draft.told, said.text)), said)


def _offer(context: PollyannaContext, draft: Draft, said: Request) -> None:
    state, stake = context.state, draft.staking
    context.await_(draft=Draft())
    if stake.name and state.stake(stake.name):
        context.say("stake_named_already", stake=stake.name)
    elif len(stake.path) > MAX_STEPS and not state.place(stake.place):
        context.await_(draft=replace(draft, staking=replace(stake, path=())))
        context.say("too_many_steps", steps=len(stake.path))
    elif stake.name and stake.place and (stake.path or state.place(stake.place)):
        context.make(m.NameStake(state.turn or "", _text(draft), stake.name, stake.place, stake.path), said)
    else:
        context.await_(draft=draft)
        ask(context)


def _text(draft: Draft) -> str:
    return " ".join(text if text.endswith((".", "!", "?", ",")) else f"{text}." for text in draft.told)


def more_scene(context: PollyannaContext, said: Request) -> None:
    move, told = context.last_move, context.words(said)
    assert isinstance(move, m.Frame)
    more = speech.read_framing(told)
    place = more.place if more.place and speech.has_second_thoughts(told) else move.place
    context.take_back()
    timing = {"season": move.season or more.season, "hour": move.hour or more.hour}
    context.make(replace(move, text=f"{move.text} {said.text}", place=place, **timing), said)


def more_path(context: PollyannaContext, said: Request) -> None:
    move, told = context.last_move, context.words(said)
    assert isinstance(move, m.NameStake)
    if len(context.state.places) == len(context.referee.history.steps[-2].state.places):
        return  # The room had a card and a path already.
    path = speech.only_path(told)
    again = speech.has_second_thoughts(told) or path[0] in (*move.path, speech.PLAIN_STEP)
    context.take_back()
    staking = Staking(move.name, move.place, path if again else move.path + path)
    _offer(context, Draft(staking=staking, told=(move.text, said.text)), said)


def change(context: PollyannaContext, said: Request) -> None:
    state, told = context.state, context.words(said)
    if "stake" not in said.slots and speech.only_wants_change(told):
        context.await_(changing=state.stakes[-1].name)
        context.ask("change", context.say("ask_change", player=state.pollyanna), None, {"no": Command("prompt")})
        return
    asked_about = "" if context.reader.stakes_in(state.stakes, told) else context.awaited.changing
    found, new = speech.read_change(context.reader, state, told, state.stake(said.slots.get("stake", asked_about)))
    context.await_(changing="")
    move = m.ChangeStake(state.pollyanna, found.name, said.text, new.name, new.place, new.path)
    if not new.place or new.path or state.place(new.place) or found.change:
        context.make(move, said)
    elif said.answer:  # With no new way given, it is as far off as it was.
        old = state.place(found.place)
        path = speech.only_path(context.words(said.answer)) or (old and old.path) or (speech.PLAIN_STEP,)
        context.make(replace(move, path=path), said)
    else:
        text = context.say("ask_path", home=state.places[0].name, place=new.place)
        context.ask("path", text, said, {PASSED_OVER: Command("change")})
