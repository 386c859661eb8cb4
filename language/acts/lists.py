"""One request about several cards or players: "I'll put down the Frog and the Key"."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from language.acts.details import SMALL
from language.acts.parts import Command, Meaning, Part
from language.acts.roster import Roster
from language.text.tokens import Gap, Tokens

LISTED = {"play": "card"} | dict.fromkeys(("my_cards", "my_ending", "leave", "sit_out", "come_back"), "player")


def one_by_one(request: Meaning, rosters: Mapping[str, Roster]) -> tuple[Meaning, ...]:
    slot = LISTED.get(request.act)
    names = _listed(Tokens(request.text), rosters[slot]) if slot else []
    if not slot or len(names) < 2 or request.slots.get(slot, names[0]) not in names:
        return (request,)
    return tuple(replace(request, slots={**request.slots, slot: name}) for name in names)


def carried_on(pieces: Sequence[Part | Meaning], rosters: Mapping[str, Roster]) -> Iterator[Part | Meaning]:
    """After a request, "and the Key too" is more of it."""
    request: Command | Meaning | None = None
    for piece in pieces:
        slot = LISTED.get(request.intent) if request else None
        names = _only_names(Tokens(piece.text), rosters[slot]) if slot and isinstance(piece, Meaning) else []
        if request and slot and names:
            yield from (replace(request, slots={**request.slots, slot: name}) for name in names)
        else:
            request = piece if isinstance(piece, Command | Meaning) else None
            yield piece


def _words(said: Tokens, roster: Roster) -> Iterator[tuple[int, str]]:
    """Where each name or other word begins, and the name if it is one."""
    at = 0
    while at < len(said):
        found = max(roster.found_at(said, at, False, True), key=lambda one: (one[1], -one[2]), default=None)
        yield at, found[0] if found else ""
        at = found[1] if found else at + 1


def _only_names(said: Tokens, roster: Roster) -> list[str]:
    found = list(_words(said, roster))
    plain = said.key(0) in SMALL["joining"] and all(name or said.key(at) in SMALL["in_a_list"] for at, name in found)
    return [name for _, name in found if name and plain]


def _listed(said: Tokens, roster: Roster) -> list[str]:
    """The first run of names that has an "and" in it, and nothing else but small words."""
    names: list[str] = []
    joined, length = False, 0
    for at, name in _words(said, roster):
        if name:
            names.append(name)
            length = len(names) if joined else length
        elif said.key(at) not in SMALL["in_a_list"] or said.gap(at) is Gap.STOP:
            if length:
                break
            names = []
        joined = bool(names) and not name and (joined or said.key(at) in SMALL["joining"])
    return list(dict.fromkeys(names[:length]))
