"""A room for tests and benchmarks: virtual sound devices, and synthesised people to talk into them."""

from tests.rig.program import HEARTHSIDE, Program
from tests.rig.room import RATE, VirtualRoom
from tests.rig.voices import PIPER_VOICES, silence, synthesise

__all__ = ["HEARTHSIDE", "PIPER_VOICES", "RATE", "Program", "VirtualRoom", "silence", "synthesise"]
