"""How to join: an address, a code, and a QR code that holds both."""

from dataclasses import dataclass

import segno

QUIET_ZONE = 2
HALF_BLOCKS = {"00": "█", "01": "▀", "10": "▄", "11": " "}


@dataclass(frozen=True)
class Invitation:
    address: str
    """Host and port: short enough to type."""
    code: str
    phones: bool
    """Whether other devices can reach that address."""

    @property
    def link(self) -> str:
        return f"http://{self.address}/join#{self.code}"

    def squares(self) -> list[str]:
        """The QR code's rows, with 1 for a dark square."""
        rows = segno.make_qr(self.link, error="l").matrix_iter(border=QUIET_ZONE)
        return ["".join("1" if dark else "0" for dark in row) for row in rows]

    def as_text(self) -> str:
        """The QR code for light letters on a dark ground, two rows to a line."""
        rows = self.squares()
        rows.append("1" * len(rows[0]))
        pairs = zip(rows[::2], rows[1::2], strict=True)
        return "\n".join("".join(HALF_BLOCKS[a + b] for a, b in zip(*pair, strict=True)) for pair in pairs)
