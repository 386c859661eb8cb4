"""Silences of 7 s in real meetings, against the corpus's speech times."""

from bench.hearing.material import clips, options
from bench.hearing.table import new_game, signals
from voice import Pulse, load_recogniser
from voice.hearing.activity import FRAME, FRAME_S, Silero
from voice.hearing.sound import Slicer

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


def main():
    args = options(__doc__, 7).parse_args()
    recogniser, expecting = load_recogniser(args.engine, args.model), new_game().loop.interpreter.expectation

    def our_pulses(sound):
        return [signal for signal in signals(sound, recogniser, expecting) if isinstance(signal, Pulse)]

    for name, pulses in (("ours", our_pulses), ("stock", stock_pulses)):
        errors, invented = [], 0
        for clip in clips(args.data, "meeting", args.size):
            truths, found = true_alarms(clip), alarms(pulses(clip.sound))
            errors += [min((round(t - truth, 2) for t in found), key=abs, default=float("inf")) for truth in truths]
            invented += sum(all(abs(t - truth) > WITHIN_S for truth in truths) for t in found)
        timely = sum(abs(error) <= WITHIN_S for error in errors)
        print(f"{name}: {timely} of {len(errors)} found within {WITHIN_S} s {errors}; {invented} invented", flush=True)


if __name__ == "__main__":
    main()
