"""JSON and TOML text as nested values, with the line on which each string stands."""

import json
import re
import tomllib
from collections import defaultdict, deque
from dataclasses import dataclass

from decks.deck import DeckError
from decks.limits import MAX_DEPTH, MAX_ROWS, MAX_VALUES, too_many_cards
from decks.words import tidy

# Each closing mark is optional, so that an unclosed string is passed over once and not tried again from every quote.
STRING = re.compile(r""""(?:[^"\\\n]++|\\.?)*+"?|'[^'\n]*+'?|#[^\n]*+""")

# People who type JSON leave comments and last commas in it. Strings are matched so as to be left alone.
LENIENCY = re.compile(r""""(?:[^"\\]++|\\.?)*+"?|(?://|#)[^\n]*+|,(?=\s*+(?://[^\n]*+\s*+)?[\]}])""")


@dataclass(frozen=True)
class Table:
    """An object's keys and values. It is not a dict, because a key that is typed twice must lose nothing."""

    pairs: tuple[tuple[str, "Value"], ...]


Value = str | list["Value"] | Table


class Lines:
    """Neither parser keeps positions, so each string is looked up among those of the text, in order."""

    def __init__(self, text: str) -> None:
        self._lines: dict[str, deque[int]] = defaultdict(deque)
        line, position = 1, 0
        for string in STRING.finditer(text):
            line += text.count("\n", position, string.start())
            position = string.start()
            self._lines[tidy(string[0][1:-1])].append(line)

    def take(self, string: str) -> int | None:
        lines = self._lines.get(string)
        return lines.popleft() if lines else None


def parse_json(text: str, file: str) -> Value:
    """One value, or one on each line."""
    _check_size(text, file)
    text = LENIENCY.sub(lambda mark: mark[0] if mark[0][0] == '"' else "", text)
    decoder = json.JSONDecoder(object_pairs_hook=tuple, parse_int=str, parse_float=str, strict=False)
    values, position = [], 0
    try:
        while start := re.compile(r"[^\s,]").search(text, position):
            value, position = decoder.raw_decode(text, start.start())
            values.append(value)
    except json.JSONDecodeError as error:
        raise DeckError(
            f"{file}, line {error.lineno}: this is not valid JSON ({error.msg.removesuffix(' at').lower()}). "
            "Check the commas, quotation marks and brackets there."
        ) from None
    except RecursionError:
        raise _too_deep(file) from None
    return _value(values[0] if len(values) == 1 else values, file)


def parse_toml(text: str, file: str) -> Value:
    _check_size(text, file)
    # tomllib's time grows with the square of a dotted key's length.
    if any(key.count(".") > MAX_DEPTH for key in re.findall(r"[^=,\n]+", STRING.sub("", text))):
        raise _too_deep(file)
    try:
        return _value(tomllib.loads(text), file)
    except ValueError as error:
        place = re.search(r" \(at (line \d+)?.*\)$", str(error))
        where = f"{file}, {place[1]}" if place and place[1] else file
        cause = tidy(str(error)[: place.start() if place else 80]).lower()
        raise DeckError(f"{where}: this is not valid TOML ({cause}). Check the quotation marks and brackets.") from None
    except RecursionError:
        raise _too_deep(file) from None


def _check_size(text: str, file: str) -> None:
    if text.count('"') + text.count("'") > 4 * MAX_VALUES:
        raise too_many_cards(file)
    bare = STRING.sub("", text)
    if bare.count("\n[") > MAX_ROWS:
        raise too_many_cards(file)
    if max(bare.count(","), bare.count("="), bare.count("[") + bare.count("{")) > MAX_VALUES:
        raise _too_deep(file) if bare.count("[") + bare.count("{") > 2 * bare.count(",") else too_many_cards(file)


def _too_deep(file: str) -> DeckError:
    return DeckError(f"{file} is nested more than {MAX_DEPTH} deep. Save it as a flat list of cards.")


def _value(raw: object, file: str, depth: int = 1) -> Value:
    if not isinstance(raw, list | tuple | dict):
        return "" if raw is None else tidy(str(raw))
    if depth > MAX_DEPTH:
        raise _too_deep(file)
    if len(raw) > MAX_ROWS:
        raise too_many_cards(file)
    if isinstance(raw, list):
        return [_value(item, file, depth + 1) for item in raw]
    pairs = raw.items() if isinstance(raw, dict) else raw
    return Table(tuple((tidy(key), _value(item, file, depth + 1)) for key, item in pairs))
