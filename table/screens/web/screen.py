"""The web pages as one of the table's screens."""

import socket
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from table.inputs import Gesture
from table.output.lines import listed, words
from table.output.scene import Scene
from table.storage.home import home

if TYPE_CHECKING:
    from table.screens.web.books import Shelf
    from table.screens.web.sound import Hear


class WebScreen:
    """Listens from the moment that it is made. `emit` is called on the server's thread.

    Only `phones` opens the local network; `bind` narrows that to one of this machine's addresses. With `keep_seats`, as
    when a game is resumed, a phone that had a seat holds it even while it sleeps.
    With `hear`, a seat can be a microphone.
    """

    def __init__(
        self,
        emit: Callable[[Gesture], None],
        *,
        phones: bool,
        port: int | None,
        bind: str | None = None,
        keep_seats: bool = False,
        shelf: "Shelf | None" = None,
        hear: "Hear | None" = None,
    ) -> None:
        # A game with no screen should not wait for a web server to load.
        from table.screens.web import network
        from table.screens.web.access import AccessTokens
        from table.screens.web.certificate import certificate_for
        from table.screens.web.invitation import Invitation
        from table.screens.web.server import Server, application
        from table.screens.web.viewers import Viewers

        bind = (bind or network.EVERY_INTERFACE) if phones else network.LOOPBACK
        everywhere = bind == network.EVERY_INTERFACE
        listener = network.listen(bind, port)
        port = listener.getsockname()[1]
        reachable = network.own_addresses() if everywhere else [bind]
        hosts = {network.LOOPBACK, "localhost", *reachable, *(network.own_names() if phones else ())}

        self._phones = phones
        self._access = AccessTokens(home() / "phones.json", keep_seats)
        self._others = [f"http://{address}:{port}" for address in reachable[1:]]
        self.url = f"http://{network.LOOPBACK if everywhere else bind}:{port}/"
        self.invitation = Invitation(
            f"{reachable[0] if reachable else network.LOOPBACK}:{port}", self._access.code, phones and bool(reachable)
        )
        self._viewers = Viewers(emit, self._access, self.invitation)
        listeners: dict[socket.socket, Path | None] = {listener: None}
        self._viewers.microphone = {"port": None} if hear else None
        with suppress(OSError):  # On a full disk, phones can still do everything but be microphones.
            if hear and phones:
                certificate = certificate_for(hosts, home() / "certificate.pem")
                listeners[secure := network.listen_beside(bind, port)] = certificate
                self._viewers.microphone = {"port": secure.getsockname()[1]}
        self._server = Server(application(self._viewers, hosts, shelf, hear), listeners)

    def addresses(self) -> str:
        invitation = self.invitation
        lines = [words("screens.addresses", table=self.url, seat=invitation.link)]
        if invitation.phones:
            lines.append(words("screens.code", address=invitation.address, code=invitation.code))
            if self._others:
                lines.append(words("screens.other_addresses", addresses=listed(self._others, "or")))
            lines.append(words("screens.open_to_network"))
        elif self._phones:
            lines.append(words("screens.no_network"))
        else:
            lines.append(words("screens.only_here"))
        return "\n".join(lines)

    def qr(self) -> str:
        return self.invitation.as_text() if self.invitation.phones else ""

    def show(self, table: Scene, seats: Mapping[str, Scene]) -> None:
        self._viewers.show(table, seats)
        self._server.soon(self._viewers.notify)

    def close(self) -> None:
        self._server.soon(self._access.save)
        self._server.stop()
