"""Questions for a player who is stuck. None is asked twice in a game."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import product
from string import Formatter


class Prompts:
    def __init__(self) -> None:
        self._asked: set[str] = set()
        self._uses: dict[str, int] = {}

    def next(self, templates: Iterable[str], fillings: Mapping[str, Sequence[str]]) -> str | None:
        """The least used template that can be filled, with the newest people and things that make it new."""
        for template in sorted(templates, key=lambda template: self._uses.get(template, 0)):
            slots = list(dict.fromkeys(name for _, name, _, _ in Formatter().parse(template) if name))
            for values in product(*(fillings.get(slot, ()) for slot in slots)):
                text = template.format(**dict(zip(slots, values, strict=True)))
                if len(set(values)) == len(values) and text not in self._asked:
                    self._asked.add(text)
                    self._uses[template] = self._uses.get(template, 0) + 1
                    return text
        return None
