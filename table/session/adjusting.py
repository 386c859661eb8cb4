"""Changing a seat's settings by voice."""

from collections.abc import Mapping

from table.basics import timings
from table.session.host import Host
from table.session.requests import Handler, Request
from table.storage.settings import SeatSettings

Value = str | float | None
SOME_GRACE_S = 5.0


def assist(slots: Mapping[str, str], now: SeatSettings) -> Value:
    return slots.get("level", "hint")


def grace(slots: Mapping[str, str], now: SeatSettings) -> Value:
    return float(slots.get("number", now.grace + SOME_GRACE_S))


def timers(slots: Mapping[str, str], now: SeatSettings) -> Value:
    if "number" in slots:
        return float(slots["number"])
    longer = min(now.timers * 2, timings.LONGEST_STRETCH) if now.timers else None
    return {"off": None, "normal": 1.0}.get(slots.get("level", ""), longer)


def end_silence(slots: Mapping[str, str], now: SeatSettings) -> Value:
    return min(now.end_silence * 2, 7.0)


def pronunciation(slots: Mapping[str, str], now: SeatSettings) -> Value:
    return slots.get("text", "")


ASKED_FOR = {
    "set_assist": assist,
    "set_grace": grace,
    "set_timers": timers,
    "set_pause": end_silence,
    "pronounce": pronunciation,
}
"""By intent, what works out the new value. Each is named after its setting, and so is the line that confirms it."""


class Adjusting:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.handlers: Mapping[str, Handler] = dict.fromkeys(ASKED_FOR, self.ask_whose)

    def ask_whose(self, request: Request) -> None:
        host, request = self.host, self._in_its_own_unit(request)
        if not host.players:
            host.say("names_first")
        elif player := request.slots.get("player") or request.player or host.who(request, host.players, "who_for"):
            self.change(request, player)

    def _in_its_own_unit(self, request: Request) -> Request:
        """Timers are kept as a multiple of the pause timer, and grace in seconds."""
        slots, usual = request.slots, self.host.options.stuck or timings.STUCK
        length = slots.get("seconds") or slots.get("more_seconds")
        if slots.get("for") == "claims":
            return request.taken_as("set_grace", **({"number": length} if length else {}))
        if length:
            times = float(length) / usual + ("more_seconds" in slots)
            return request.taken_as(request.intent, number=f"{min(max(times, 1), timings.LONGEST_STRETCH):.1f}")
        return request

    def change(self, request: Request, player: str) -> None:
        work_out = ASKED_FOR[request.intent]
        setting, value = work_out.__name__, work_out(request.slots, self.host.settings[player])
        if not self.host.settings.change(player, setting, value):
            self.host.say("out_of_range")
            return
        special = {("timers", None): "timers_off", ("timers", 1.0): "timers_usual"}
        key = f"assist_{value}" if setting == "assist" else special.get((setting, value), setting)  # type: ignore[arg-type]
        self.host.say(key, player=player, value=value)
