"""Who may do what, going by where an input came from. The rules then say whether that player can."""

from table.inputs.origin import Origin

SURE = 0.95


def speaker(origin: Origin) -> str | None:
    """Who it surely was."""
    return origin.player if origin.confidence >= SURE else None


def may_be_mistaken(origin: Origin) -> bool:
    """Whether it is known only by how it sounded."""
    return not origin.typed and origin.confidence < 1


def actor(origin: Origin, named: str | None) -> str | None:
    """A seat acts only for itself. Aloud, a name outranks the voice, since anyone may speak for another."""
    return origin.seat or named or speaker(origin)


def could_be(origin: Origin, *players: str | None) -> bool:
    """Whatever is not surely somebody else's is taken to be theirs."""
    return speaker(origin) in (None, *players) and not is_a_stranger(origin)


def same_speaker(one: Origin, other: Origin) -> bool:
    """Whether two inputs could be parts of one sentence."""
    return one.seat == other.seat and (speaker(one) is None or could_be(other, speaker(one)))


def is_a_stranger(origin: Origin) -> bool:
    """Surely none of the players: a guest, or the television."""
    return origin.player is None and origin.confidence >= SURE
