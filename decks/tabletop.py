"""A save, or a saved object, from Tabletop Simulator. Its cards lie among everything else that was on the table."""

import re

from decks import words
from decks.deck import DeckError
from decks.entries import Found
from decks.nested import Lines, Table, Value
from decks.words import Label, counted, tidy

CARDS = ("Card", "CardCustom")
BBCODE = re.compile(r"\[(?:/?(?:[bius]|su[bp])|[0-9a-f]{6}|-)\]", re.IGNORECASE)


def is_tabletop(value: Value) -> bool:
    return isinstance(value, Table) and bool({"ObjectStates", "ContainedObjects"} & {key for key, _ in value.pairs})


def read_tabletop(value: Value, found: Found, lines: Lines, under: Label) -> None:
    if nameless := _read(value, found, lines, under):
        advice = 'Give each a name in Tabletop Simulator, or type them in with "hearthside deck new".'
        if not found.entries:
            raise DeckError(f"{found.file} has {counted(nameless, 'card')} with a picture and no name. {advice}")
        found.warn(found.file, f"{counted(nameless, 'card')} with no name cannot be played. {advice}")


def _read(value: Value, found: Found, lines: Lines, under: Label) -> int:
    """Returns how many cards had no name."""
    if not isinstance(value, Table):
        return sum(_read(item, found, lines, under) for item in value) if isinstance(value, list) else 0
    fields = dict(value.pairs)
    name = _text(fields.get("Nickname"))
    if fields.get("Name") not in CARDS:
        inside = (fields.get(key, "") for key in ("ObjectStates", "ContainedObjects"))
        return sum(_read(objects, found, lines, words.label(name) or under) for objects in inside)
    if name:
        tags = fields.get("Tags")
        notes = (fields.get("Description"), fields.get("GMNotes"), *(tags if isinstance(tags, list) else ()))
        where = found.at(lines.take(str(fields["Nickname"])) or f"card {len(found.entries) + 1}")
        found.add(where, name, under, categories=[note for note in map(_text, notes) if words.label(note)])
    return int(not name)


def _text(value: Value | None) -> str:
    return tidy(BBCODE.sub("", value)) if isinstance(value, str) else ""
