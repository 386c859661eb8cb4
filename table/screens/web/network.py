"""The port that we listen on, and the names that lead to it. Nothing here sends a packet."""

import errno
import os
import socket
from ipaddress import IPv4Address, IPv4Network

import ifaddr

from table.basics.errors import TableError

LOOPBACK = "127.0.0.1"
EVERY_INTERFACE = "0.0.0.0"
USUAL_PORT = 8642
HOME_NETWORKS = IPv4Network("192.168.0.0/16")
VIRTUAL_ADAPTERS = ("docker", "br-", "bridge", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tailscale", "wg")


def listen(address: str, port: int | None) -> socket.socket:
    """With no port named, take the usual one, where last time's phones are waiting, or else any."""
    if port is None:
        try:
            return listen(address, USUAL_PORT)
        except TableError:
            return listen(address, 0)
    if not 0 <= port <= 65535:
        raise TableError(f"There is no port {port}. Give --port a number up to 65535, or 0 for a free one.")
    try:
        return socket.create_server((address, port))
    except OSError as error:
        problem = (
            "is in use" if error.errno == errno.EADDRINUSE else f"cannot be opened ({os.strerror(error.errno or 0)})"
        )
        raise TableError(f"Port {port} {problem}. Choose another with --port, or --port 0 for a free one.") from None


def listen_beside(address: str, port: int) -> socket.socket:
    """The next port, or else any."""
    try:
        return listen(address, port + 1)
    except TableError:
        return listen(address, 0)


def own_addresses() -> list[str]:
    """This machine's addresses on its networks, the likeliest to be the home Wi-Fi first."""
    found = [
        (adapter.nice_name.lower(), IPv4Address(entry.ip))
        for adapter in ifaddr.get_adapters()
        for entry in adapter.ips
        if isinstance(entry.ip, str)
    ]
    found.sort(key=lambda pair: unlikelihood(*pair))
    return [str(address) for _, address in found if not address.is_loopback]


def unlikelihood(adapter: str, address: IPv4Address) -> tuple[bool, ...]:
    virtual = adapter.startswith(VIRTUAL_ADAPTERS) or "virtual" in adapter
    return address.is_link_local, virtual, not address.is_private, address not in HOME_NETWORKS


def own_names() -> list[str]:
    name = socket.gethostname().lower().partition(".")[0]
    return [name, f"{name}.local"]
