"""From each act's chance to one of three responses: act, check, or let it go. The cost of a mistake decides."""

from collections import Counter
from collections.abc import Callable, Mapping

from language.acts.details import SMALL
from language.acts.inventory import ACTS, ASIDE, COSTLY_INTENTS, COSTS, PASSING, STORY, WORDS, Cost
from language.acts.parts import Command, Meaning, Occasion
from language.text.tokens import keys

COULD_BE_STORY = 0.2
"""A sentence lost from the story costs more than a remark left in it."""
HER_OWN_STORY = 0.05
"""The same, for words that are surely the storyteller's."""
STORY_OVER_A_QUESTION = 0.8
ASKED = ("game", "hands", "first", "discarding", "challenged", "voting", "doubt", "which_card", "why")
ASIDES_WHEN_ASKED = 0.3
"""The examples hold far more asides than are said just after the host has asked something."""
FOR_THE_HOST, NEAR_MISS = 0.96, 0.4
"""Words that are this surely for the host draw a response, if one kind of act is even this likely."""
BRIEF = 14
"""What is said to the host unasked is seldom longer than this many words."""
CHATTER = 2.5
"""How much each recent aside counts against the next words' being for the host."""
CHATTING, A_GRUNT = 3, 3
"""After this many, a move is always checked, and so few words as "who, me?" are no question for the host."""
PLAINLY_YES = 0.8
"""What begins with "no" is a no, unless it is this plainly a yes: "no, I agree". """


def weigh(
    text: str,
    chances: Mapping[str, float],
    situation: str,
    occasion: Occasion,
    slots_for: Callable[[str], dict[str, str]],
    called: bool,
) -> Meaning:
    """`called` is whether the host was called by name."""
    if situation in ASKED:
        total = 1 - (1 - ASIDES_WHEN_ASKED) * chances[ASIDE]
        chances = {act: chance / total for act, chance in chances.items()}
    if "no" in chances and 0 < chances.get("yes", 0) < PLAINLY_YES and SMALL["refusing"].intersection(keys(text)[:1]):
        chances = {**chances, "yes": 0.0, "no": chances["no"] + chances["yes"]}
    possible = {act: chance for act, chance in chances.items() if _makes_sense(act, occasion)}
    for act in chances.keys() - possible.keys():
        if ACTS[act].otherwise in possible:
            possible[ACTS[act].otherwise] += chances[act]
    story = possible.pop(STORY, 0.0)
    if story >= _enough_for_story(situation, occasion):
        return Meaning(STORY, WORDS, text, story)
    kin: Counter[str] = Counter()
    for act, chance in possible.items():
        kin[ACTS[act].kin] += chance  # type: ignore[assignment]
    for family, confidence in kin.most_common(1):
        act = max((act for act in possible if ACTS[act].kin == family), key=possible.__getitem__)
        slots = {**ACTS[act].slots, **slots_for(act)}
        cost, for_the_host = _cost(act, slots, text, situation, occasion, called), sum(possible.values())
        if cost.unasked:
            doubt = 1 + max(len(keys(text)) - BRIEF, 0) / 2 + CHATTER * max(occasion.chatter - 1, 0) * (not called)
            confidence, for_the_host = confidence**doubt, for_the_host**doubt
        near_miss = for_the_host >= FOR_THE_HOST and confidence >= NEAR_MISS and min(cost.act, cost.check) <= 1
        if (near_miss or confidence >= min(cost.act, cost.check)) and ACTS[act].needs in ("", *slots):
            return Meaning(act, ACTS[act].intent, text, confidence, confidence >= cost.act or cost.check > 1, slots)
    return Meaning(ASIDE, ASIDE, text, 1 - story - sum(possible.values()))


def checked_if_costly(command: Command | Meaning, text: str) -> Command | Meaning:
    """For a phrase that may not have been said at all."""
    if command.intent not in COSTLY_INTENTS:
        return command
    return Meaning(command.intent, command.intent, text, COSTS["move"].check, sure=False, slots=command.slots)


def _makes_sense(act: str, occasion: Occasion) -> bool:
    intent, turns = ACTS[act].intent, {ACTS[act].own_turn, occasion.own_turn}
    wanted = intent == WORDS or (intent in occasion.intents and intent not in occasion.pointless)
    return act != ASIDE and wanted and turns != {True, False}


def _enough_for_story(situation: str, occasion: Occasion) -> float:
    if situation != "telling":
        return STORY_OVER_A_QUESTION
    return HER_OWN_STORY if occasion.own_turn else COULD_BE_STORY


def _cost(act: str, slots: Mapping[str, str], text: str, situation: str, occasion: Occasion, called: bool) -> Cost:
    cost = ACTS[act].cost
    if act == "count":  # Only real cards can be miscounted.
        return COSTS["ruling"] if occasion.paper else Cost(act=2)
    if situation in (*PASSING, *ACTS[act].answers):
        return COSTS["answer"]
    if ACTS[act].kin == "cards":
        return _cost_of_a_card(act, slots, text, occasion, called)
    if occasion.chatter >= CHATTING and not called:
        if cost == COSTS["reply"] and len(keys(text)) <= A_GRUNT:
            return Cost(act=2)
        if cost == COSTS["move"]:
            return COSTS["grave"]
    return COSTS["invited"] if called and COSTS["invited"].act < cost.act <= 1 else cost


def _cost_of_a_card(act: str, slots: Mapping[str, str], text: str, occasion: Occasion, called: bool) -> Cost:
    """ "I've got it!" is said at every table. It is a claim when there is something to claim."""
    if slots.get("card") in occasion.mentioned or called:
        return COSTS["invited"]
    if "card" in slots and not occasion.paper and SMALL["claiming"].isdisjoint(keys(text)):
        return Cost(act=2)  # "Happy birthday!"
    if "card" in slots and (act == "play" or occasion.paper):
        return COSTS["on_paper" if act == "play" and occasion.paper else "move"]
    if "card" in slots:
        return COSTS["grave"]
    claimable = occasion.mentioned or (occasion.paper and "player" in slots)
    return COSTS["move"] if claimable and act == "claim" else Cost(act=2)
