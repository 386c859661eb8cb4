"""The host's own announcements, played into real rooms and back to it, with and without a player talking over them."""

import random
from collections import Counter

import numpy as np

from bench.hearing.material import PIPER, SPEECH_DB, at_level, clips, in_room, options, say, share, with_noise
from bench.hearing.table import CARDS, new_game, play, signals, verdict
from voice import Heard, Partial, Playback, Pulse, load_recogniser
from voice.hearing.canceller import installed_canceller
from voice.hearing.echo import EchoControl
from voice.hearing.sound import RATE, silence

LINES = (
    "Ben takes over with Forest. Ada draws.",
    "King.",
    "Say pass, or interrupt with Wolf.",
    "Ada seems stuck. Anyone may say, challenge stuck.",
    "The story so far: a king found a ring in a cave, and a dragon took the key.",
    "Interrupt with Dragon.",
)
LONG_LINE = LINES[4]
GAP_S = 1.5


def scene(lines, room, rng, echo_db, hiss):
    """What was played, and what the microphone got: late, a little distorted, and coloured by the room."""
    playback, parts = Playback(), [silence(1)]
    for line in lines:
        sound = at_level(say(line, "en-us"), -18)
        playback.begin(line, sum(map(len, parts)) / RATE, sound)
        parts += [sound, silence(GAP_S)]
    played = np.concatenate([silence(rng.uniform(0.02, 0.15)), *parts])
    echo = in_room(np.tanh(2 * played) / 2, room) * np.float32(10 ** ((SPEECH_DB + echo_db + 18) / 20))
    return playback, with_noise(echo, hiss, -60, rng)


def controls(playback):
    yield "with the canceller", EchoControl(playback, lambda: 0.0, installed_canceller())
    yield "without it", EchoControl(playback, lambda: 0.0, None)


def own_voice(args, recogniser, rooms, hiss, rng):
    tally = {name: Counter() for name in ("with the canceller", "without it", "stock")}
    for n in range(args.size):
        playback, sound = scene(rng.sample(LINES, len(LINES)), rooms[n % len(rooms)], rng, (6, -6, 0)[n % 3], hiss)
        for name, echo in controls(playback):
            game, was_pending = new_game(), False
            for signal in signals(sound, recogniser, game.loop.interpreter.expectation, echo):
                game.send(signal)
                tally[name]["words"] += len(signal.text.split()) if isinstance(signal, Heard | Partial) else 0
                if isinstance(signal, Pulse):
                    tally[name]["stops"] += signal.pending and not was_pending
                    was_pending = signal.pending
            tally[name]["moves"] += len(game.moves)
        play(game := new_game(), sound, None)
        tally["stock"]["moves"] += len(game.moves)
    for name, counts in tally.items():
        print(f"{args.size * len(LINES)} announcements alone, {name}: {dict(counts)}", flush=True)


def talked_over(args, recogniser, rooms, hiss, rng):
    game = new_game()
    for echo_db in (-10, 0, 6):
        right, noticed = Counter(), {"with the canceller": [], "without it": []}
        for n in range(args.size):
            room, text = rooms[n % len(rooms)], f"Interrupt with {rng.choice(CARDS)}!"
            playback, sound = scene([LINES[3], LONG_LINE], room, rng, echo_db, hiss)
            began = playback.sounds(0, 60)[1].start + rng.uniform(0.5, 2)
            call, at = in_room(say(text, PIPER[n % len(PIPER)]), room), round(began * RATE)
            sound[at : at + len(call)] += call
            for name, echo in controls(playback):
                heard = list(signals(sound, recogniser, game.loop.interpreter.expectation, echo))
                texts = [one.text for h in heard if isinstance(h, Heard) for one in (h, h.overlap) if one]
                right[name] += verdict(game, text, texts) in ("right", "asked")
                noticed[name] += [s.t - began for s in heard if isinstance(s, Pulse) and s.pending and s.t > began][:1]
        for name, delays in noticed.items():
            print(
                f"a player over an echo at {echo_db:+} dB, {name}: noticed {share(len(delays), args.size)}, "
                f"after {np.median(delays or [np.nan]):.2f} s; taken or asked about {share(right[name], args.size)}",
                flush=True,
            )


def main():
    args = options(__doc__, 8).parse_args()
    hiss = next(clip for clip in clips(args.data, "noise") if clip.about["kind"] == "weather")
    for part in (own_voice, talked_over):
        part(args, load_recogniser(args.engine, args.model), clips(args.data, "rooms"), hiss, random.Random(args.seed))


if __name__ == "__main__":
    main()
