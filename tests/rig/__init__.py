"""A room for tests and benchmarks: virtual sound devices, and synthesised people to talk into them."""

from tests.rig.room import RATE, VirtualRoom
from tests.rig.voices import PIPER_VOICES, silence, synthesise

__all__ = ["PIPER_VOICES", "RATE", "VirtualRoom", "silence", "synthesise"]
