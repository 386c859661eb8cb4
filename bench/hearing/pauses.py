"""The storyteller's silences of 7 s: in real meetings, against the corpus's speech times; and at a staged table."""

import json
import os
import random
import subprocess
import tempfile

import numpy as np
import soundfile

from bench.hearing import speaker_material
from bench.hearing.material import SPEECH_DB, Clip, at_level, clips, in_room, options, places, with_noise
from bench.hearing.table import new_game, recogniser_for, signals
from tests.rig import HEARTHSIDE
from voice import Pulse
from voice.audio.samples import FRAME, FRAME_S, RATE, Slicer, silence
from voice.segmenting.activity import Silero

GAPS_S = (9, 4.5) * 6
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


def staged(args, rng):
    """Real people in a room, 15 dB above noise. In a third of the teller's long silences, another player speaks."""
    everyone, (rooms, noises) = speaker_material.people(args.data, tuning=args.seed == 1), places(args, rng)
    for n in range(args.size):
        people = dict(zip(("Ada", "Ben"), rng.sample(everyone, 2), strict=True))
        room, noise = rooms[n % len(rooms)], noises[n % len(noises)]

        def heard(sound, room=room, noise=noise):
            return with_noise(in_room(sound, room), noise, SPEECH_DB - 15, rng)

        def words(player, seconds, people=people):
            unlearnt = people[player].speech[speaker_material.LEARNT_S * RATE :]
            return at_level(speaker_material.spoken(speaker_material.crop(unlearnt, seconds, rng)), SPEECH_DB)

        parts, beside = [silence(1)], []
        for count, gap in enumerate(GAPS_S):
            parts += [words("Ada", 3), silence(gap)]
            if count % 6 == 4:
                other = words("Ben", 2.5)
                parts[-1][2 * RATE :][: len(other)] = other
                beside.append(sum(map(len, parts[:-1])) / RATE + STUCK_S)
        edges = np.cumsum(list(map(len, parts))) / RATE
        about = {"speech": edges[:-1].reshape(-1, 2).tolist(), "seconds": float(edges[-1]), "beside": beside}
        prints = {name: heard(at_level(one.stretches(0)[0], SPEECH_DB)) for name, one in people.items()}
        yield Clip(heard(np.concatenate(parts)), "", about | {"voiceprints": prints})


def stuck_events(clip, args):
    """From the real program."""
    with tempfile.TemporaryDirectory() as home:
        command = [*HEARTHSIDE, "play", "once", "--players", "Ada,Ben", "--first", "Ada", "--seed", "1", "--mute"]
        command += ["--events", "-", "--engine", args.engine, *(["--model", args.model] if args.model else [])]
        for name, sound in {"table": clip.sound, **clip.about["voiceprints"]}.items():
            soundfile.write(path := f"{home}/{name}.wav", sound, RATE)
            command += ["--audio", path] if name == "table" else ["--voiceprint", f"{name}={path}"]
        env = os.environ | {"HEARTHSIDE_HOME": home}
        log = subprocess.run(command, env=env, stdin=subprocess.DEVNULL, capture_output=True, check=True).stdout
    return [event["t"] for event in map(json.loads, log.splitlines()) if event["type"] == "stuck"]


def main():
    args = options(__doc__, 8).parse_args()
    recogniser, expecting = recogniser_for(args), new_game().loop.interpreter.expectation

    def ours(clip):
        return alarms(signal for signal in signals(clip.sound, recogniser, expecting) if isinstance(signal, Pulse))

    def stock(clip):
        return alarms(stock_pulses(clip.sound))

    meetings, tables = clips(args.data, "meeting", args.size), [*staged(args, random.Random(args.seed))]
    for name, find, recordings in (
        ("meetings, ours", ours, meetings),
        ("meetings, stock", stock, meetings),
        ("staged, ours", lambda clip: stuck_events(clip, args), tables),
        ("staged, stock", stock, tables),
    ):
        errors, beside, invented = [], [], 0
        for clip in recordings:
            truths, found = true_alarms(clip), find(clip)
            for truth in truths:
                errors.append(min((round(t - truth, 2) for t in found), key=abs, default=float("inf")))
                beside += [errors[-1] for t in clip.about.get("beside", ()) if abs(t - truth) < WITHIN_S]
            invented += sum(all(abs(t - truth) > WITHIN_S for truth in truths) for t in found)
        timely, despite = (sum(abs(error) <= WITHIN_S for error in some) for some in (errors, beside))
        print(f"{name}: {timely} of {len(errors)} found within {WITHIN_S} s {errors}; {invented} invented", end="")
        print(f"; {despite} of the {len(beside)} in which another spoke" if beside else "", flush=True)


if __name__ == "__main__":
    main()
