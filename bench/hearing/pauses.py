"""Silences of 7 s in real meetings, against the corpus's speech times; and between real readers, in noise."""

import random

import numpy as np

from bench.hearing.material import SPEECH_DB, Clip, at_level, clips, options, trimmed, with_noise
from bench.hearing.table import new_game, signals
from voice import Pulse, load_recogniser
from voice.audio.samples import FRAME, FRAME_S, RATE, Slicer, silence
from voice.segmenting.activity import Silero

STUCK_S = 7.0
WITHIN_S = 0.5


def true_alarms(clip):
    edges = [0.0, *(t for span in clip.about["speech"] for t in span), clip.about["seconds"]]
    return [start + STUCK_S for start, end in zip(edges[::2], edges[1::2], strict=True) if end - start >= STUCK_S]


def alarms(pulses):
    """When the pause timer would run out: once for each silence, and never while words are awaited."""
    found = {}
    for pulse in pulses:
        if not pulse.pending and pulse.t - pulse.quiet_since >= STUCK_S:
            found.setdefault(pulse.quiet_since, pulse.t)
    return list(found.values())


def stock_pulses(sound):
    detector, spoke, speaking = Silero(), 0.0, False
    for n, frame in enumerate(Slicer(FRAME).slice(sound), 1):
        speaking = detector.chance(frame) >= (0.35 if speaking else 0.5)
        spoke = n * FRAME_S if speaking else spoke
        yield Pulse(n * FRAME_S, quiet_since=spoke)


def between_readers(data, rng):
    """For each noise without voices: a reader, 5 s, a reader, 9 s, a reader. The noise is 15 dB below them."""
    readers = [at_level(trimmed(clip.sound), SPEECH_DB) for clip in clips(data, "read") if len(clip.sound) < 6 * RATE]
    for noise in (clip for clip in clips(data, "noise") if not clip.about["babble"]):
        one, two, three = rng.sample(readers, 3)
        parts = [silence(1), one, silence(5), two, silence(9), three]
        edges = np.cumsum(list(map(len, parts))) / RATE
        sound = with_noise(np.concatenate(parts), noise, SPEECH_DB - 15, rng)
        yield Clip(sound, "", {"speech": edges.reshape(-1, 2).tolist(), "seconds": float(edges[-1])})


def main():
    args = options(__doc__, 7).parse_args()
    recogniser, expecting = load_recogniser(args.engine, args.model), new_game().loop.interpreter.expectation

    def our_pulses(sound):
        return [signal for signal in signals(sound, recogniser, expecting) if isinstance(signal, Pulse)]

    meetings, readers = clips(args.data, "meeting", args.size), [*between_readers(args.data, random.Random(args.seed))]
    for name, pulses, recordings in (
        ("meetings, ours", our_pulses, meetings),
        ("meetings, stock", stock_pulses, meetings),
        ("readers, ours", our_pulses, readers),
        ("readers, stock", stock_pulses, readers),
    ):
        errors, invented = [], 0
        for clip in recordings:
            truths, found = true_alarms(clip), alarms(pulses(clip.sound))
            errors += [min((round(t - truth, 2) for t in found), key=abs, default=float("inf")) for truth in truths]
            invented += sum(all(abs(t - truth) > WITHIN_S for truth in truths) for t in found)
        timely = sum(abs(error) <= WITHIN_S for error in errors)
        print(f"{name}: {timely} of {len(errors)} found within {WITHIN_S} s {errors}; {invented} invented", flush=True)


if __name__ == "__main__":
    main()
