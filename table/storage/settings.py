"""Each seat's settings, remembered by the player's name."""

import json
from dataclasses import asdict, replace
from typing import Annotated, Any, Literal

from pydantic import Field, ValidationError
from pydantic.dataclasses import dataclass

from table.basics import timings
from table.storage.home import home, write_private

FORMAT = 1


@dataclass(frozen=True)
class SeatSettings:
    assist: Literal["off", "hint", "auto"] = "hint"
    grace: Annotated[float, Field(ge=0, le=60)] = 0.0
    timers: Annotated[float, Field(ge=1, le=timings.LONGEST_STRETCH)] | None = 1.0
    """A multiple of every timer's length. None turns them off."""
    speech_rate: Annotated[float, Field(ge=0.5, le=2)] = 1.0
    end_silence: Annotated[float, Field(ge=0.7, le=7)] = 0.7
    pronunciation: Annotated[str, Field(max_length=60)] = ""
    scan_pace: Annotated[float, Field(ge=0.3, le=30)] = 1.5
    child: bool = False
    types_only: bool = False
    """Nothing that the microphone hears is taken for this seat's words."""
    taught: tuple[str, ...] = ()
    """The host's lines that have been explained to this player."""

    def stretched(self, seconds: float | None) -> float | None:
        return None if seconds is None or self.stretch is None else seconds * self.stretch

    @property
    def stretch(self) -> float | None:
        return self.timers and max(self.timers, timings.CHILDS_STRETCH if self.child else 1)


def _cause(error: Exception) -> str:
    if isinstance(error, json.JSONDecodeError):
        return f": line {error.lineno} is not JSON"
    if isinstance(error, ValidationError):
        fault = error.errors()[0]
        return f': "{fault["loc"][0]}" will not do ({fault["msg"]})'
    return ""


class Settings:
    """A file that cannot be understood is left as it is: `problem` says so, and changes last for this sitting."""

    def __init__(self, assist: str | None = None, remember: bool = True) -> None:
        self.path = home() / "settings.json"
        self.remember = remember
        self.problem: str | None = None
        self._for_tonight: dict[str, Any] = {"assist": assist} if assist else {}
        self._stored = self._read()
        self._seats: dict[str, SeatSettings] = {}

    def _read(self) -> dict[str, dict[str, Any]]:
        try:
            content = json.loads(self.path.read_bytes())
            if content["format"] == FORMAT:
                return {name.casefold(): asdict(SeatSettings(**chosen)) for name, chosen in content["seats"].items()}
            self.problem = f"{self.path} is from a newer Hearthside. Update, or settings will not be remembered."
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except (OSError, ValueError, TypeError, KeyError, AttributeError, RecursionError) as error:
            advice = "Mend or delete it, or settings will not be remembered."
            self.problem = f"{self.path} cannot be read{_cause(error)}. {advice}"
        self.remember = False
        return {}

    def __getitem__(self, player: str) -> SeatSettings:
        name = player.casefold()
        if name not in self._seats:
            self._seats[name] = SeatSettings(**{**self._stored.get(name, {}), **self._for_tonight})
        return self._seats[name]

    def for_tonight(self, setting: str, value: Any) -> None:
        """Change every seat, without changing what is remembered."""
        self._for_tonight[setting] = value
        self._seats = {name: replace(seat, **{setting: value}) for name, seat in self._seats.items()}

    def for_now(self, player: str, **settings: Any) -> None:
        """Change one seat, without changing what is remembered."""
        self._seats[player.casefold()] = replace(self[player], **settings)

    def rename(self, old: str, new: str) -> None:
        """Tonight's settings follow a player to a new name, unless that name has its own."""
        if new.casefold() not in self._stored:
            self._seats[new.casefold()] = self[old]

    def change(self, player: str, setting: str, value: Any) -> bool:
        """Returns False, and changes nothing, if there is no such setting or the value is out of its range."""
        name, current = player.casefold(), asdict(self[player])
        if setting not in current:
            return False
        try:
            self._seats[name] = SeatSettings(**{**current, setting: value})
        except ValidationError:
            return False
        if self.remember:
            self._stored = self._read()  # Another table may have changed other seats meanwhile.
            self._stored.setdefault(name, {})[setting] = getattr(self._seats[name], setting)
        if self.remember:
            try:
                write_private(self.path, json.dumps({"format": FORMAT, "seats": self._stored}, indent=1))
            except OSError as error:
                self.problem = f"Settings cannot be saved in {self.path} ({error.strerror}). They last for tonight."
        return True
