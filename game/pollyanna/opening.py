"""Before the first trouble: the scene, the stakes, and Pollyanna's change to each."""

from dataclasses import replace

from game.pollyanna.moves import ChangeStake, Frame, NameStake
from game.pollyanna.rounds import next_goblin
from game.pollyanna.state import MAX_STEPS, OPENING_STAKES, Orphanage, Phase, Place, Setting, Stake
from game.rules import Outcome, Refusal


def frame(state: Orphanage, move: Frame) -> Outcome[Orphanage] | Refusal:
    """Where she is becomes the first place."""
    if not move.place.strip():
        return Refusal("no_words")
    setting = Setting(move.text, move.season, move.hour, move.place, move.doing)
    waiting = state.goblins[: OPENING_STAKES if state.fresh else None]
    return Outcome(replace(state, setting=setting, places=(Place(move.place),), phase=Phase.STAKES, waiting=waiting))


def name_stake(state: Orphanage, move: NameStake) -> Outcome[Orphanage] | Refusal:
    """Stakes named in one room share its place."""
    place = state.place(move.place) or Place(move.place, move.path)
    if refusal := unfit(state, move.name, place):
        return refusal
    stake = Stake(move.name, place.name, move.text, move.player, round=state.round)
    state = with_stakes(state, (*state.stakes, stake), place)
    if state.waiting[1:]:
        return Outcome(replace(state, waiting=state.waiting[1:]))
    return Outcome(next_goblin(state, state.goblins))


def changeable(state: Orphanage) -> tuple[Stake, ...]:
    new = (stake for stake in state.stakes if stake.round == state.round)
    return () if state.fresh_troubles else tuple(stake for stake in new if not stake.change)


def change_stake(state: Orphanage, move: ChangeStake) -> Outcome[Orphanage] | Refusal:
    old = state.stake(move.stake)
    if old is None:
        return Refusal("no_such_stake")
    if old not in changeable(state):
        return Refusal("too_late_to_change" if state.troubles else "changed_already", {"stake": old.name})
    others = replace(state, stakes=tuple(stake for stake in state.stakes if stake != old))
    place = state.place(move.place or old.place) or Place(move.place, move.path)
    shared = place == state.places[0] or any(stake.place == place.name for stake in others.stakes)
    if move.path and not shared:
        place = replace(place, path=move.path)
    new = replace(old, name=move.name or old.name, place=place.name, change=move.text)
    if refusal := unfit(others, new.name, place):
        return refusal
    return Outcome(with_stakes(state, tuple(new if stake == old else stake for stake in state.stakes), place))


def unfit(state: Orphanage, name: str, place: Place) -> Refusal | None:
    if not name.strip() or not place.name.strip():
        return Refusal("no_words")
    if state.stake(name):
        return Refusal("stake_named_already", {"stake": name})
    if place.distance > MAX_STEPS:
        return Refusal("too_many_steps", {"steps": place.distance})
    if not place.path and place != state.places[0]:
        return Refusal("no_path", {"place": place.name})
    return None


def with_stakes(state: Orphanage, stakes: tuple[Stake, ...], place: Place) -> Orphanage:
    """Lay down or rewrite a place's card, and pick up any card that is left with nothing on it."""
    home, *others = ({old.name: old for old in state.places} | {place.name: place}).values()
    used = {stake.place for stake in stakes}
    return replace(state, stakes=stakes, places=(home, *(other for other in others if other.name in used)))
