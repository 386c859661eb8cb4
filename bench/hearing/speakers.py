"""Who is speaking: four real people at a table, in a room, 15 dB above noise. --size is the number of tables."""

import random
from collections import defaultdict

import numpy as np
import soxr

from bench.hearing.material import VOICES, clips, say, sentences
from bench.hearing.speaker_material import crop, model_file, people, seated, settings, speaker_options
from voice import Voices
from voice.audio.samples import RATE
from voice.segmenting.activity import speech_in
from voice.speakers.scoring import pooled

LENGTHS = {3: 3, 1.2: 5, 0.6: 2}
"""How many tests of each length a person has in each setting."""
PUT_ON = (0.87, 1.15)
"""A voice that is put on for a character is stood in for by the same speech, slower and deeper or faster and higher."""
STAGES = {
    "6 s of each": lambda heard, seat: heard["6 s"],
    "after play": lambda heard, seat: heard["6 s"] + heard["play"],
    "1.5 s of each": lambda heard, seat: heard["1.5 s"],
    "two of four learnt": lambda heard, seat: heard["6 s"] * (seat % 2),
    "one of four learnt": lambda heard, seat: heard["6 s"] * (seat == 3),
}


def evening(voices, everyone, others, setting, turn, rng):
    """The samples of all that each person says in one setting. An utterance that gives none is None."""

    def heard(*sounds):
        found = [voices.sampler.samples(*speech_in([setting.heard(sound, rng)], 60)) for sound in sounds]
        return [pooled(pieces) if pieces else None for pieces in found]

    said = {kind: heard(*(crop(sound, 3, rng) for sound in sounds)) for kind, sounds in others.items()}
    for person in everyone:
        learnt, tested, rest = person.stretches(turn)
        said[person] = {length: heard(*(crop(tested, length, rng) for _ in range(n))) for length, n in LENGTHS.items()}
        said[person] |= {
            "6 s": heard(learnt),
            "1.5 s": heard(crop(learnt, 1.5, rng)),
            "play": heard(*np.array_split(rest, len(rest) // (3 * RATE) + 1)),
            "put on": heard(soxr.resample(crop(tested, 3, rng), RATE * rng.choice(PUT_ON), RATE)),
        }
    return said


def outcomes(voices, said, players, guest):
    """Yields a measure and whether it held, for each utterance at one table."""
    names = [player.name for player in players]
    for player in players:
        for length in (*LENGTHS, "put on"):
            for sample in said[player][length]:
                name, confidence = voices.identify(sample, names)
                right, sure = name == player.name, confidence >= voices.SURE
                lost = sure and not right
                if length == "put on":
                    yield "put on: set aside", lost
                    continue
                if voices.knows(player.name):
                    yield f"named rightly, {length} s", right
                    yield f"rightly and surely, {length} s", right and sure
                if length == 0.6:
                    yield "named wrongly, 0.6 s", bool(name) and not right
                    continue
                yield "named wrongly", bool(name) and not right
                yield "surely given to another player", bool(name) and not right and sure
                yield "own sentences set aside", lost
                if name and sure:
                    yield "right, of the sure", right
                elif name:
                    yield "right, of the named but unsure", right
    strangers = {"fifth voice": said[guest][3] + said[guest][1.2], "host": said["host"], "meeting": said["meeting"]}
    for kind, samples in strangers.items():
        for sample in samples:
            name, confidence = voices.identify(sample, names)
            yield f"{kind} taken for a player", bool(name)
            if kind == "fifth voice":
                yield "fifth voice surely taken", bool(name) and confidence >= voices.SURE
                yield "fifth voice surely nobody", not name and confidence >= voices.SURE


def report(voices, evenings, everyone, size, rng):
    found = defaultdict(lambda: defaultdict(list))
    for number in range(2 * size):
        children, said = 2 * (number % 2), rng.choice(evenings)
        players, guest = seated(everyone, children, rng)
        rng.shuffle(players)
        for stage, lessons in STAGES.items():
            for seat, player in enumerate(players):
                for sample in lessons(said[player], seat):
                    voices.learn(player.name, sample)
            for measure, held in outcomes(voices, said, players, guest):
                found[measure][stage, children].append(held)
            for player in players:
                voices.forget(player.name)
    print(f"{voices.title + ': four adults / two and two':42}", *(f"{stage:>19}" for stage in STAGES))
    for measure, cells in sorted(found.items()):
        pairs = (" / ".join(f"{np.mean(cells[stage, n] or np.nan):6.1%}" for n in (0, 2)) for stage in STAGES)
        print(f"{measure:42}", *(f"{pair:>19}" for pair in pairs))


def material(voices, args, rng):
    everyone, everywhere = people(args.data, tuning=args.seed == 1), settings(args.data, rng)
    meetings = [
        clip.sound[round(start * RATE) : round(end * RATE)]
        for clip in clips(args.data, "meeting")
        for start, end in clip.about["speech"]
        if end - start > 3
    ]
    others = {"host": [say(sentences(args.data)[0], voice) for voice in VOICES], "meeting": meetings[:6]}
    return everyone, [
        evening(voices, everyone, others, setting, number / len(everywhere), rng)
        for number, setting in enumerate(everywhere)
    ]


def main():
    args = speaker_options(__doc__, 150).parse_args()
    voices, rng = Voices(model_file(args)), random.Random(args.seed)
    everyone, evenings = material(voices, args, rng)
    played = np.mean([sum(one.seconds for one in evenings[0][person]["play"] if one) for person in everyone])
    print(f"{len(everyone)} people. Play adds {played:.0f} s of each, which is all that there is.")
    report(voices, evenings, everyone, args.size, rng)


if __name__ == "__main__":
    main()
