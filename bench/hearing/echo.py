"""The host's own announcements, played into real rooms and back to it, with and without a player talking over them."""

import random
from collections import Counter

import numpy as np

from bench.hearing.material import PIPER, SPEECH_DB, at_level, clips, half, in_room, options, say, share, with_noise
from bench.hearing.table import CARDS, new_game, play, recogniser_for, signals, verdict
from voice import Heard, Partial, Playback, Pulse
from voice.audio.samples import RATE, silence
from voice.cleaning.canceller import installed_canceller
from voice.cleaning.echo import EchoControl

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
STOPS_IN_S = 0.1
CANCELLERS = {"with the canceller": installed_canceller, "without it": lambda: None}


def scene(lines, room, rng, echo_db, hiss, stop=600):
    """What was played until `stop`, and what the microphone got: late, a little distorted, and coloured by the room."""
    playback, parts = Playback(), [silence(1)]
    for line in lines:
        sound, start = at_level(say(line, "en-us"), -18), sum(map(len, parts)) / RATE
        playback.cut(playback.begin(line, start, sound), stop - start)
        parts += [sound * (np.arange(len(sound)) < (stop - start) * RATE), silence(GAP_S)]
    played = np.concatenate([silence(rng.uniform(0.02, 0.15)), *parts])
    echo = in_room(np.tanh(2 * played) / 2, room) * np.float32(10 ** ((SPEECH_DB + echo_db + 18) / 20))
    return playback, with_noise(echo, hiss, -60, rng)


def with_slips(sound, playback, rng):
    """As from a busy machine, whose microphone loses or repeats up to 30 ms during every line."""
    for line in playback.sounds(0, 600):
        at, slip = round(rng.uniform(line.start, line.end) * RATE), rng.randint(-480, 480)
        sound = np.concatenate([sound[:at], sound[at + slip :]])
    return sound


def control(playback, name):
    return EchoControl(playback, lambda: 0.0, CANCELLERS[name]())


def own_voice(args, recogniser, rooms, hiss, rng):
    tally = {name: Counter() for name in (*CANCELLERS, "stock")}
    for n in range(args.size):
        playback, sound = scene(rng.sample(LINES, len(LINES)), rooms[n % len(rooms)], rng, (6, -6, 0)[n % 3], hiss)
        sound = with_slips(sound, playback, rng) if n % 2 else sound
        for name in CANCELLERS:
            game, echo, was_pending = new_game(), control(playback, name), False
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


def talk_over(recogniser, name, room, echo_db, hiss, seed):
    """How soon a player who calls out is noticed, which stops the host, and what is made of the call."""
    game, rng = new_game(), random.Random(seed)
    text, after = f"Interrupt with {rng.choice(CARDS)}!", rng.uniform(0.5, 2)
    call = in_room(say(text, rng.choice(PIPER[1:])), room)
    began = scene([LINES[3], LONG_LINE], room, rng, echo_db, hiss)[0].sounds(0, 60)[1].start + after

    def hear(stop):
        playback, sound = scene([LINES[3], LONG_LINE], room, random.Random(seed), echo_db, hiss, stop)
        sound[round(began * RATE) :][: len(call)] += call
        return signals(sound, recogniser, game.loop.interpreter.expectation, control(playback, name))

    during = (s for s in hear(600) if isinstance(s, Pulse) and began < s.t < began + len(call) / RATE)
    noticed = next((pulse.t for pulse in during if pulse.pending), None)
    heard = hear(noticed + STOPS_IN_S if noticed else 600)
    texts = [one.text for h in heard if isinstance(h, Heard) for one in (h, h.overlap) if one]
    return noticed and noticed - began, verdict(game, text, texts)


def talked_over(args, recogniser, rooms, hiss, rng):
    calls = 2 * args.size
    for echo_db in (-10, 0, 6):
        right, noticed = Counter(), {name: [] for name in CANCELLERS}
        for n in range(calls):
            seed = rng.random()
            for name in CANCELLERS:
                delay, outcome = talk_over(recogniser, name, rooms[n % len(rooms)], echo_db, hiss, seed)
                right[name] += outcome in ("right", "asked")
                noticed[name] += [delay] if delay else []
        for name, delays in noticed.items():
            print(
                f"over an echo at {echo_db:+} dB, {name}: noticed {share(len(delays), calls)}, "
                f"after {np.median(delays or [np.nan]):.2f} s; taken or asked about {share(right[name], calls)}",
                flush=True,
            )


def main():
    args = options(__doc__, 8).parse_args()
    hiss = next(clip for clip in clips(args.data, "noise") if clip.about["kind"] == "weather")
    recogniser = recogniser_for(args)
    for part in (own_voice, talked_over):
        part(
            args,
            recogniser,
            half(args, clips(args.data, "rooms")),
            hiss,
            random.Random(args.seed),
        )


if __name__ == "__main__":
    main()
