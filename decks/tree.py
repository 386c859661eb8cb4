"""Cards from JSON or TOML: a list of cards, categories as keys, names as keys, or any of these inside another."""

from itertools import starmap

from decks import words
from decks.choosing import question
from decks.columns import Row
from decks.entries import Found, combine
from decks.grid import read_grid
from decks.lists import add_marked
from decks.nested import Lines, Table, Value
from decks.records import as_rows
from decks.words import ENDING, Label, quoted


class TreeReader:
    def __init__(self, found: Found, lines: Lines) -> None:
        self.found = found
        self.lines = lines

    def read(self, value: Value, under: Label) -> None:
        if isinstance(value, str):
            if value:
                add_marked(self.found, self._where(value), value, under)
        elif isinstance(value, list):
            self._read_list(value, under)
        elif _is_card(value):
            self._read_card(value, under)
        else:
            self._read_group(value, under)

    def _where(self, text: str) -> str:
        return self.found.at(self.lines.take(text) or f"entry {len(self.found.entries) + 1}")

    def _read_list(self, items: list[Value], under: Label) -> None:
        if items and all(isinstance(item, list) and _is_flat(item) for item in items):
            rows = [_strings(item) for item in items]
            read_grid([Row(self._where(row[0]), tuple(row)) for row in rows if row], self.found, under)
        elif _are_unnamed_records(items):
            raise question(as_rows(items, self.found, self.lines), self.found)
        else:
            for item in items:
                self.read(item, under)

    def _read_card(self, card: Table, under: Label, key: str = "") -> None:
        names, categories, interrupts, cues = (_field(card, job) for job in ("name", "category", "interrupt", "cues"))
        for ending in (value for name, value in card.pairs if words.category_of(name) == ENDING):
            if isinstance(ending, str) and words.yes_or_no(ending) is not False:
                categories.insert(0, ENDING)
                names += [] if words.yes_or_no(ending) else [ending]
        names = [name for name in names if name] or [key if names or (key and not key.isdigit()) else _spare(card)]
        name = max(names, key=len) if (combine(categories).category or under.category) == ENDING else names[0]
        if name:
            interrupt = interrupts[0] if interrupts else None
            self.found.add(self._where(name), name, under, categories=categories, interrupt=interrupt, cues=cues)
        else:
            shown = ", ".join(text for _, value in card.pairs for text in _strings(value) if text)
            self.found.warn(self._where(""), f'{quoted(shown)} has no "name", and is left out.')

    def _read_group(self, group: Table, under: Label) -> None:
        titles = [title for title in _field(group, "name", lists=False) if words.category_of(title)]
        own = combine([*_field(group, "category", lists=False), *titles])
        under = Label(own.category or under.category, own.interrupt or under.interrupt)
        holders = [key for key, value in group.pairs if not isinstance(value, str) and not _is_aside(key, value)]
        columns = _columns(group)
        self._read_list(
            [list(row) for row in zip(*([key, *cells] for key, cells in columns.items()), strict=True)], under
        )
        for key, value in group.pairs:
            if key not in columns and not _is_aside(key, value):
                self._read_pair(key, value, under, alone=holders == [key])

    def _read_pair(self, key: str, value: Value, under: Label, *, alone: bool) -> None:
        label = words.label(key)
        if not key:
            self.read(value, under)
        elif isinstance(value, Table) and _is_card(value) and not (label and label.unmistakable):
            self._read_card(value, under, key)
        elif isinstance(value, str) and not (label and label.category and not words.category_of(value)):
            self._read_named(key, value, under)
        elif label and not (alone and key.casefold() == "items"):
            inner = Label(label.category or under.category, label.interrupt or under.interrupt)
            several = isinstance(value, str) and inner.category != ENDING
            self.read([name.strip() for name in str(value).split(",")] if several else value, inner)
        elif under.category and under.category != ENDING and not label and _is_flat(value):
            self.found.add(self._where(key), key, under, cues=_strings(value))
        else:
            wrapper = alone or under.category or key.isdigit() or not _is_flat(value)
            self.read(value, under if wrapper else Label(key))

    def _read_named(self, key: str, value: str, under: Label) -> None:
        """A key with one word beside it: the card's category, whether it interrupts, or the card itself."""
        if key.isdigit() or (under.category == ENDING and value):
            self.read(value, under)
        elif words.yes_or_no(value) is not None:
            self.found.add(self._where(key), key, under, interrupt=value or None)
        elif under.category and not words.label(value):
            self.found.add(self._where(key), key, under, cues=[] if value.isdigit() else [value])
        elif words.is_sentence(value) or value.isdigit():
            self.found.pass_over(self._where(key), f"{key}: {value}", "a note")
        else:
            self.found.add(self._where(key), key, under, categories=[value])


def _strings(value: Value) -> list[str]:
    return [item for item in (value if isinstance(value, list) else [value]) if isinstance(item, str)]


def _is_flat(value: Value) -> bool:
    return isinstance(value, list) and all(isinstance(item, str) for item in value)


def _field(table: Table, job: str, *, lists: bool = True) -> list[str]:
    """What a table says for one job, under the most usual key first."""
    ranked = [(known[1], value) for key, value in table.pairs if (known := words.column(key)) and known[0] == job]
    values = [value for _, value in sorted(ranked, key=lambda pair: pair[0]) if lists or isinstance(value, str)]
    return [text for value in values for text in _strings(_named(value))]


def _columns(table: Table) -> dict[str, list[str]]:
    """A data frame is saved as one list for each column."""
    columns = {key: _strings(value) for key, value in table.pairs if words.job(key) and _is_flat(value)}
    whole = {"name", "category"} <= set(map(words.job, columns)) and len(set(map(len, columns.values()))) == 1
    return columns if whole else {}


def _spare(card: Table) -> str:
    """The name, when it is under a key of the author's own and could be nothing else."""
    texts = [(key, value) for key, value in card.pairs if isinstance(value, str) and any(map(str.isalpha, value))]
    spare = [value for key, value in texts if not words.job(key) and not words.is_about_the_deck(key)]
    return spare[0] if len(spare) == 1 else ""


def _named(value: Value) -> Value:
    """Some exports give a category as {"id": 3, "name": "Place"}."""
    return list[Value](_field(value, "name")[:1]) if isinstance(value, Table) else value


def _holds_cards(key: str, value: Value) -> bool:
    if isinstance(value, str) or words.job(key) == "cues" or words.is_about_the_deck(key):
        return False
    if words.job(key) == "category":
        return not all(map(words.label, _strings(_named(value)) or [""]))
    return words.label(key) is not None or (isinstance(value, list) and not _is_flat(value))


def _is_card(table: Table) -> bool:
    described = any(
        words.job(key) == "cues" or (isinstance(value, str) and words.job(key) and not _is_card_named(key, value))
        for key, value in table.pairs
    )
    ending = len(table.pairs) <= 2 and any(words.category_of(key) == ENDING for key, _ in table.pairs)
    return (
        (described or ending)
        and not _columns(table)
        and not any(_holds_cards(key, value) for key, value in table.pairs)
    )


def _are_unnamed_records(items: list[Value]) -> bool:
    """Objects with the same keys are a table's rows. If no key is one that we know, any could be the name."""
    tables = [item for item in items if isinstance(item, Table)]
    if len(tables) < 2 or any(_is_card(table) or any(starmap(_holds_cards, table.pairs)) for table in tables):
        return False
    shared = set.intersection(*({key for key, _ in table.pairs} for table in tables))
    return any(not words.label(key) and not key.isdigit() and key for key in shared) and not any(
        isinstance(value, Table) and _is_card(value) for table in tables for _, value in table.pairs
    )


def _is_card_named(key: str, value: str) -> bool:
    """In {"Word": "Thing"} the key is a card, though it could be a column."""
    return words.job(key) == "name" and key.istitle() and words.category_of(value) == value


def _is_aside(key: str, value: Value) -> bool:
    """A key that tells of the deck or the group, and holds no card."""
    if isinstance(value, str):
        return bool(words.is_about_the_deck(key) and not words.category_of(value)) or (
            words.job(key) in ("name", "category") and not _is_card_named(key, value)
        )
    if words.job(key) == "category" and _is_flat(value):
        return all(map(words.label, _strings(value)))
    if key.casefold() == "deck" and isinstance(value, Table):
        return all(isinstance(inner, str) and words.is_about_the_deck(name) for name, inner in value.pairs)
    return words.is_about_the_deck(key) and not (isinstance(value, Table) and _field(value, "category"))
