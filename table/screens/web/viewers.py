"""Who is looking on, and what each of them is to see. All of it but `show` runs on the server's thread."""

import asyncio
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from table.inputs import Gesture, Presence
from table.output.lines import words
from table.output.scene import Scene
from table.screens.web.access import AccessTokens
from table.screens.web.invitation import Invitation

MOST_PAGES_A_SEAT = 4
MOST_TABLE_PAGES = 16
CLOSE_CODES = {"seat_freed": 4001, "crowded_out": 4002, "no_token": 4003, "too_fast": 4004}


def closing(why: str, **slots: object) -> tuple[int, str]:
    return CLOSE_CODES[why], words(f"screens.{why}", **slots)


@dataclass(eq=False)
class Viewer:
    """One open page."""

    seat: str | None
    at_host: bool
    """Whether it is open on the computer that runs the game."""
    earbud: bool = False
    refusal: str | None = None
    dismissed: tuple[int, str] | None = None
    """The code and the reason to close its connection with."""
    changed: asyncio.Event = field(default_factory=asyncio.Event)

    def dismiss(self, why: str, **slots: object) -> None:
        self.dismissed = closing(why, **slots)
        self.changed.set()

    def refuse(self, reason: str) -> None:
        self.refusal = reason
        self.changed.set()


class Viewers:
    def __init__(self, emit: Callable[[Gesture], None], access: AccessTokens, invitation: Invitation) -> None:
        self.emit = emit
        self.access = access
        self._invitation = vars(invitation) | {"link": invitation.link, "squares": invitation.squares()}
        self._scenes: tuple[Scene, Mapping[str, Scene]] = (Scene(), {})
        self._open: list[Viewer] = []
        self._renamed = 0
        self.microphone: dict[str, int | None] | None = None
        """If seats can be microphones: the port for HTTPS, where there is one."""
        self._announced: dict[str, Presence] = {}

    def show(self, table: Scene, seats: Mapping[str, Scene]) -> None:
        """Only the newest scenes are kept, so nothing piles up behind a slow phone."""
        self._scenes = (table, dict(seats))

    def notify(self) -> None:
        self._follow_renames()
        # A phone may be back before its player has been seated; the host hears of it when she is.
        players = self._scenes[0].players
        self._announced = {seat: told for seat, told in self._announced.items() if seat in players}
        for seat in players:
            self._announce(seat)
        for viewer in self._open:
            viewer.changed.set()

    def _follow_renames(self) -> None:
        renames = self._scenes[0].renames
        for old, new in renames[self._renamed :]:
            for viewer in self._pages_of(new):
                viewer.dismiss("seat_freed")
            self.access.rename(old, new)
            for viewer in self._pages_of(old):
                viewer.seat = new
        self._renamed = len(renames)

    def enter(self, viewer: Viewer) -> None:
        self._open.append(viewer)
        most = MOST_PAGES_A_SEAT if viewer.seat else MOST_TABLE_PAGES
        for oldest in self._pages_of(viewer.seat)[:-most]:
            oldest.dismiss("crowded_out", most=most)
        self.notify()

    def leave(self, viewer: Viewer) -> None:
        self._open.remove(viewer)
        self.notify()

    def free(self, seat: str) -> None:
        self.access.free(seat)
        for viewer in self._pages_of(seat):
            viewer.dismiss("seat_freed")
        self.notify()

    def seating(self) -> list[dict[str, str]]:
        return [{"name": seat, "state": self.state_of(seat)} for seat in self._scenes[0].players]

    def state_of(self, seat: str) -> str:
        if self._pages_of(seat):
            return "here"
        return "away" if self.access.is_taken(seat) else "free"

    def scene_for(self, viewer: Viewer) -> dict[str, Any]:
        """All that this page is ever sent."""
        self._follow_renames()
        table, seats = self._scenes
        if viewer.seat is None:
            return vars(table) | {"seating": self.seating(), "invitation": self._invitation, "at_host": viewer.at_host}
        # A phone whose player is sitting this game out follows the table, but not a hand shown on its screen.
        onlooking = vars(table) | {"seat": viewer.seat, "open_hands": {}, "offers": ()}
        return vars(seats[viewer.seat]) | {"microphone": self.microphone} if viewer.seat in seats else onlooking

    def _pages_of(self, seat: str | None) -> list[Viewer]:
        return [viewer for viewer in self._open if viewer.seat == seat and not viewer.dismissed]

    def _announce(self, seat: str) -> None:
        pages = self._pages_of(seat)
        presence = Presence(seat, bool(pages), any(page.earbud for page in pages))
        if presence != self._announced.get(seat, Presence(seat, False)):
            self._announced[seat] = presence
            self.emit(presence)
