"""Collect the recogniser's real mishearings of the examples: `python -m scripts.reader.mishear`.

Lines are said by synthesised voices in noise. Each word that came back as another is written beside what it became.
"""

import argparse
import csv
import difflib
import random
import re
import tempfile
from pathlib import Path

import numpy as np
import soundfile

import voice
from language.acts.inventory import ACTS, ASIDE, WORDS
from scripts.reader.examples import MISHEARINGS, examples, filled
from tests.rig.voices import PIPER_VOICES, silence, synthesise

VOICES = ("en-us", "en-gb", "en-gb-scotland", "en-029", "en-us+f3", "en-gb+f4", *list(PIPER_VOICES)[:2])
LINES_A_CLIP = 4


def words_of(text: str) -> list[str]:
    return re.findall(r"[a-z']+", text.lower())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clips", type=int, default=150)
    rng, noise, recogniser = random.Random(1), np.random.default_rng(1), voice.load_recogniser("whisper", None)
    commands = [one for one in examples() if ACTS[one.act].intent not in (ASIDE, WORDS) and len(one.line) < 45]
    pairs = []
    with tempfile.TemporaryDirectory() as folder:
        for _ in range(parser.parse_args().clips):
            lines = ("".join(words for words, _ in filled(one.line, rng)) for one in rng.sample(commands, LINES_A_CLIP))
            text, path = " ".join(lines), Path(folder) / "clip.wav"
            sound = np.concatenate([silence(0.4), synthesise(text, rng.choice(VOICES), pace=1.15), silence(1)])
            soundfile.write(path, 0.5 * (sound + noise.normal(0, sound.std() / 4, len(sound))), 16_000)
            said, heard = words_of(text), words_of(voice.transcribe(path, recogniser))
            for tag, a, b, c, d in difflib.SequenceMatcher(None, said, heard, autojunk=False).get_opcodes():
                if tag == "replace" and b - a == 1 and d - c <= 2:
                    pairs.append((said[a], " ".join(heard[c:d])))
                elif tag == "replace" and b - a == d - c == 2:
                    pairs += zip(said[a:b], heard[c:d], strict=True)
    with MISHEARINGS.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, delimiter="\t", lineterminator="\n").writerows(sorted(pairs))


if __name__ == "__main__":
    main()
