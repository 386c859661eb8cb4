"""From each act's chance to one of three responses: act, check, or let it go. The cost of a mistake decides."""

from collections import Counter
from collections.abc import Callable, Mapping

from language.acts.inventory import ACTS, ASIDE, COSTS, PASSING, STORY, WORDS, Cost
from language.acts.parts import Meaning, Occasion

COULD_BE_STORY = 0.2
"""A sentence lost from the story costs more than a remark left in it."""
HER_OWN_STORY = 0.05
"""The same, for words that are surely the storyteller's."""
STORY_OVER_A_QUESTION = 0.8


def weigh(
    text: str,
    chances: Mapping[str, float],
    situation: str,
    occasion: Occasion,
    slots_for: Callable[[str], dict[str, str]],
    called: bool,
) -> Meaning:
    """`called` is whether the host was called by name."""
    possible = {act: chance for act, chance in chances.items() if _makes_sense(act, occasion)}
    story = possible.pop(STORY, 0.0)
    if story >= _enough_for_story(situation, occasion):
        return Meaning(STORY, WORDS, text, story)
    kin: Counter[str] = Counter()
    for act, chance in possible.items():
        kin[ACTS[act].kin] += chance  # type: ignore[assignment]
    for family, confidence in kin.most_common(1):
        act = max((act for act in possible if ACTS[act].kin == family), key=possible.__getitem__)
        slots = {**ACTS[act].slots, **slots_for(act)}
        cost = _cost(act, slots, situation, occasion, called)
        if confidence >= min(cost.act, cost.check) and ACTS[act].needs in ("", *slots):
            return Meaning(act, ACTS[act].intent, text, confidence, confidence >= cost.act, slots)
    return Meaning(ASIDE, ASIDE, text, 1 - story - sum(possible.values()))


def _makes_sense(act: str, occasion: Occasion) -> bool:
    intent, turns = ACTS[act].intent, {ACTS[act].own_turn, occasion.own_turn}
    return act != ASIDE and (intent == WORDS or intent in occasion.intents) and turns != {True, False}


def _enough_for_story(situation: str, occasion: Occasion) -> float:
    if situation != "telling":
        return STORY_OVER_A_QUESTION
    return HER_OWN_STORY if occasion.own_turn else COULD_BE_STORY


def _cost(act: str, slots: Mapping[str, str], situation: str, occasion: Occasion, called: bool) -> Cost:
    cost = ACTS[act].cost
    if situation in (*PASSING, *ACTS[act].answers):
        return COSTS["answer"]
    if ACTS[act].kin == "cards":
        return _cost_of_a_card(act, slots, occasion, called)
    return COSTS["invited"] if called and COSTS["invited"].act < cost.act <= 1 else cost


def _cost_of_a_card(act: str, slots: Mapping[str, str], occasion: Occasion, called: bool) -> Cost:
    """ "I've got it!" is said at every table. It is a claim when there is something to claim."""
    if slots.get("card") in occasion.mentioned or called:
        return COSTS["invited"]
    if "card" in slots:
        return COSTS["move" if act == "play" or occasion.paper else "grave"]
    return COSTS["move"] if occasion.mentioned and act == "claim" else Cost(act=2)
