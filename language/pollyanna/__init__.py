"""Pollyanna's facts in plain speech: where they are, what they answer, and how the rules should judge them."""

from language.pollyanna.framing import Framing, bare_name, goes_on_framing, is_only_time, read_framing
from language.pollyanna.gladness import Verdict, judge
from language.pollyanna.harm import cancels, harmed, meddled
from language.pollyanna.meaning import load_meanings
from language.pollyanna.notes import corrections, glad_note, in_third_person, main_thing, new_note, note, retold
from language.pollyanna.paths import PLAIN_STEP, only_path
from language.pollyanna.pauses import (
    Ending,
    ending,
    goes_on,
    is_only_a_start,
    is_rest_of_trouble,
    joined,
    restarts,
    says_again,
    stands_alone,
)
from language.pollyanna.places import (
    could_be_trouble,
    find_place,
    known_place,
    only_place,
    places_in,
    plainly_trouble,
    sounds_like_worsening,
)
from language.pollyanna.reader import Reader
from language.pollyanna.sending import built_on, gives_no_fact, is_sending, sends_for_good
from language.pollyanna.staking import (
    Staking,
    is_change,
    only_wants_change,
    opens_with_a_stake,
    read_change,
    read_staking,
)
from language.pollyanna.talk import (
    agrees_to_pay,
    begins_answer,
    begins_glad,
    has_second_thoughts,
    in_earnest,
    is_addition,
    is_glad,
    is_short_answer,
    is_yes_but,
    said_again,
)
from language.pollyanna.troubles import find_trouble, players_in, trouble_named
from language.pollyanna.words import Words, written

__all__ = [
    "PLAIN_STEP",
    "Ending",
    "Framing",
    "Reader",
    "Staking",
    "Verdict",
    "Words",
    "agrees_to_pay",
    "bare_name",
    "begins_answer",
    "begins_glad",
    "built_on",
    "cancels",
    "corrections",
    "could_be_trouble",
    "ending",
    "find_place",
    "find_trouble",
    "gives_no_fact",
    "glad_note",
    "goes_on",
    "goes_on_framing",
    "harmed",
    "has_second_thoughts",
    "in_earnest",
    "in_third_person",
    "is_addition",
    "is_change",
    "is_glad",
    "is_only_a_start",
    "is_only_time",
    "is_rest_of_trouble",
    "is_sending",
    "is_short_answer",
    "is_yes_but",
    "joined",
    "judge",
    "known_place",
    "load_meanings",
    "main_thing",
    "meddled",
    "new_note",
    "note",
    "only_path",
    "only_place",
    "only_wants_change",
    "opens_with_a_stake",
    "places_in",
    "plainly_trouble",
    "players_in",
    "read_change",
    "read_framing",
    "read_staking",
    "restarts",
    "retold",
    "said_again",
    "says_again",
    "sends_for_good",
    "sounds_like_worsening",
    "stands_alone",
    "trouble_named",
    "written",
]
