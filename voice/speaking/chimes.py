"""The chimes. Each differs from the others in tune and in tone, so that it can be told by ear alone."""

from functools import cache

import numpy as np

from voice.audio.samples import Samples

RATE = 22_050

# A tone is its overtones, each a multiple of the note and a strength.
BELL = ((1, 1.0), (2, 0.35), (3.01, 0.12))
WOOD = ((1, 1.0), (4, 0.25))
FLUTE = ((1, 1.0), (2, 0.08))
HORN = ((1, 1.0), (2, 0.6), (3, 0.4), (4, 0.2))
GLASS = ((1, 1.0), (2.76, 0.3))

# Name: tone, MIDI notes, seconds between notes, seconds that each rings, loudness.
# Cards are played in mid-sentence, so their chimes are the softest.
TUNES = {
    "Character": (FLUTE, (72, 76), 0.10, 0.22, 0.20),
    "Thing": (WOOD, (79, 79), 0.09, 0.14, 0.22),
    "Place": (BELL, (67, 60), 0.12, 0.26, 0.22),
    "Aspect": (GLASS, (88,), 0.0, 0.36, 0.16),
    "Event": (WOOD, (67, 71, 74), 0.065, 0.18, 0.22),
    "turn": (BELL, (67, 74), 0.12, 0.24, 0.28),
    "interrupt": (HORN, (72, 79, 84), 0.055, 0.16, 0.32),
    "challenge": (HORN, (67, 65, 72), 0.08, 0.16, 0.30),
    "hint": (GLASS, (84, 91), 0.11, 0.22, 0.16),
    "stuck": (FLUTE, (76, 72, 69), 0.13, 0.22, 0.26),
    "refuse": (HORN, (55, 53), 0.12, 0.14, 0.24),
    "token": (GLASS, (91, 96), 0.06, 0.18, 0.16),
    "win": (BELL, (72, 76, 79, 84, 79, 84, 88), 0.12, 0.55, 0.32),
}


@cache
def chime(name: str) -> Samples:
    """A chime at `RATE`. A name without a tune of its own, such as a deck's own category, gets a plain one."""
    tone, notes, step, ring, loudness = TUNES.get(name, (BELL, (76,), 0.0, 0.3, 0.2))
    t = np.arange(round(ring * RATE)) / RATE
    envelope = np.minimum(t / 0.004, 1) * np.exp(-3 * t / ring) * (1 - t / ring)
    tune = np.zeros(round(step * RATE) * (len(notes) - 1) + len(t))
    for number, note in enumerate(notes):
        pitch = 440 * 2 ** ((note - 69) / 12)
        start = round(step * RATE) * number
        for multiple, strength in tone:
            tune[start : start + len(t)] += strength * envelope * np.sin(2 * np.pi * pitch * multiple * t)
    return (tune * loudness / float(np.abs(tune).max())).astype(np.float32)
