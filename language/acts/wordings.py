"""Wordings: the plain way to say a command, such as "play {card}" or "open hands {hands=open}"."""

import re
from collections.abc import Mapping
from functools import cache

FIELD = re.compile(r"\{(\w+)(?:=([^{}]*))?\}")


@cache
def open_slots(wording: str) -> list[str]:
    return [name for name, value in FIELD.findall(wording) if not value]


def fixed_slots(wording: str) -> dict[str, str]:
    return {name: value for name, value in FIELD.findall(wording) if value}


def suits(wording: str, slots: Mapping[str, str]) -> bool:
    return slots.keys() >= set(open_slots(wording)) and slots.items() >= fixed_slots(wording).items()


def filled(wording: str, slots: Mapping[str, str]) -> str:
    return " ".join(FIELD.sub(lambda field: "" if field[2] else slots.get(field[1], ""), wording).split())
