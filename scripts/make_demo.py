"""Turn table/app/demos/NAME.txt into NAME.ogg, in synthesised voices: `python -m scripts.make_demo NAME`.

    Ada: Once upon a time…    spoken in Ada's voice
    @voice Ada cori           chooses it: lj, john or cori. Otherwise they are given out in that order
    @pause 3                  three seconds of silence, in place of the usual gap between lines
    # a comment

Piper says a line differently every time, and sometimes garbles a short one. So, like an actor, it gets a few takes,
and the clearest is kept in build/takes. A take is judged by the recogniser alone, which knows nothing of the game.
"""

import argparse
import hashlib
import re
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soundfile
import soxr
from rapidfuzz import fuzz, utils

from tests.rig import PIPER_VOICES, silence, synthesise
from voice import Expectation, Recogniser, load_recogniser
from voice.audio.samples import Samples

ROOT = Path(__file__).parent.parent
RATE = 24_000
GAP_S = 1.0  # Longer than the silence that ends an utterance.
CLEAR_ENOUGH = 97


def read_script(path: Path) -> Iterator[tuple[str, str] | float]:
    """Each line as (voice, text), and each pause as seconds."""
    voices: dict[str, str] = {}
    for number, line in enumerate(map(str.strip, path.read_text(encoding="utf-8").splitlines()), 1):
        if pause := re.fullmatch(r"@pause (\d+(?:\.\d+)?)", line):
            yield float(pause[1])
        elif cast := re.fullmatch(rf"@voice (\w+) ({'|'.join(PIPER_VOICES)})", line):
            voices[cast[1]] = cast[2]
        elif spoken := re.fullmatch(r"(\w+): (.+)", line):
            unused = [voice for voice in PIPER_VOICES if voice not in voices.values()]
            yield voices.setdefault(spoken[1], (unused or ["lj"])[0]), spoken[2]
        elif line and not line.startswith("#"):
            sys.exit(f'{path}, line {number}: write "Name: words", "@pause N", "@voice Name VOICE" or "# comment".')


def clearest_take(voice: str, text: str, takes: int, recogniser: Recogniser) -> Samples:
    kept = ROOT / "build" / "takes" / f"{voice}-{hashlib.sha256(text.encode()).hexdigest()[:16]}.wav"
    if not kept.exists():
        tries = []
        for _ in range(takes):
            take = synthesise(text, voice, RATE)
            padded = np.concatenate([silence(0.2), soxr.resample(take, RATE, 16_000), silence(0.3)])
            heard = recogniser.follow().finish(padded, Expectation(), False).text
            tries.append((fuzz.ratio(heard, text, processor=utils.default_process), heard, take))
            if tries[-1][0] >= CLEAR_ENOUGH:
                break
        score, heard, take = max(tries, key=lambda attempt: attempt[0])
        print(f"{score:3.0f}  {voice:4}  {heard}", flush=True)
        kept.parent.mkdir(parents=True, exist_ok=True)
        soundfile.write(kept, take, RATE)
    return np.asarray(soundfile.read(kept, dtype="float32")[0])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("name")
    parser.add_argument("--takes", type=int, default=4)
    args = parser.parse_args()
    script = ROOT / "table" / "app" / "demos" / f"{args.name}.txt"
    if not script.is_file():
        sys.exit(f"{script} does not exist. Write the script first.")
    recogniser = load_recogniser()
    parts = [silence(GAP_S, RATE)]
    for step in list(read_script(script)):
        if isinstance(step, float):
            parts[-1] = silence(step, RATE)
        else:
            parts += [clearest_take(*step, max(1, args.takes), recogniser), silence(GAP_S, RATE)]
    out = script.with_suffix(".ogg")
    with soundfile.SoundFile(out, "w", RATE, 1, subtype="OPUS", compression_level=0.75) as file:
        for part in parts:
            file.write(part)
    print(f"{out}: {sum(map(len, parts)) / RATE:.0f} s, {out.stat().st_size / 1000:.0f} kB")


if __name__ == "__main__":
    main()
