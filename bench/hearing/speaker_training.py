"""Makes the weights in voice/speakers/weights. None of the people whom `speakers` measures is heard here."""

import pickle
import random
from dataclasses import replace

import numpy as np
import soxr

from bench.hearing.material import CACHE, SPEECH_DB, at_level, clips, in_room, trimmed, with_noise
from bench.hearing.speaker_material import crop, index, model_file, people, settings, speaker_options, spoken
from voice.audio.samples import RATE
from voice.audio.signals import VoiceSample
from voice.segmenting.activity import speech_in
from voice.speakers.encoders import open_encoder
from voice.speakers.sampler import VoiceSampler
from voice.speakers.scoring import WEIGHTS, VoiceScorer, pooled

SPEEDS = (1, 0.88, 1.14)
"""Played faster or slower, one person serves as three."""
TAKES = {"read": 10, "children": 8, "words": 3}
DIMENSIONS, CROWD, FOLDS = 192, 64, 2
SHRINKAGE = {"ge2e": 0.001, "campplus": 0.002}
LENGTHS = (0.5, 0.7, 1.2, 1.2, 1.2, 1.2, 3, 3)


def single_clips(data, sampler, rng):
    """Samples of the people of whom there is only a sentence or a word."""
    rooms, noises, others = clips(data, "rooms"), clips(data, "noise"), {row["speaker"] for row in index(data)}
    found = {}
    for kind, takes in TAKES.items():
        for clip in (clip for clip in clips(data, kind) if clip.about["speaker"] not in others):
            speech = trimmed(clip.sound) if kind == "words" else spoken(clip.sound)
            for speed in SPEEDS[: 1 if kind == "words" else None] if len(speech) > RATE / 4 else ():
                sound = at_level(soxr.resample(speech, RATE * speed, RATE), SPEECH_DB)
                for _ in range(takes):
                    piece = crop(in_room(sound, rng.choice(rooms)), rng.uniform(0.9, 1.8), rng)
                    piece = with_noise(piece, rng.choice(noises), SPEECH_DB - rng.uniform(10, 22), rng)
                    found.setdefault((kind, clip.about["speaker"], speed), []).append(sampler.sample(piece))
    return found


def evenings(data, sampler, rng):
    """For each setting and person, a sample of each piece of: the speech to learn from, the rest, and each test."""

    def samples(sound, setting):
        return sampler.samples(*speech_in([setting.heard(sound, rng)], 60))

    everyone, found = people(data, tuning=True), []
    for number, speed in enumerate(SPEEDS):
        for setting in settings(data, rng)[number % 2 :: 2]:
            evening = {}
            for person in everyone:
                pitched = replace(person, speech=soxr.resample(person.speech, RATE * speed, RATE))
                learnt, tested, rest = pitched.stretches(rng.random())
                sounds = learnt, rest, *(crop(tested, seconds, rng) for seconds in LENGTHS)
                evening[person.name, person.child, speed] = [samples(sound, setting) for sound in sounds]
            found.append(evening)
    return found


def voices_of(tuning, names):
    """All the pieces of each of these people, at each speed."""
    found = {}
    for evening in tuning:
        for voice in (voice for voice in evening if voice[0] in names):
            found.setdefault(voice, []).extend(piece for sound in evening[voice] for piece in sound)
    return list(found.values())


def fit_projection(voices, encoder, rng):
    """Whiten what varies within a voice, and keep the directions in which voices then differ most."""
    groups = [np.array([sample.features for sample in samples], float) for samples in voices]
    parts = np.split(np.vstack(groups).var(axis=0), np.cumsum(encoder.parts)[:-1])
    scale = np.repeat([part.sum() ** -0.5 for part in parts], encoder.parts)
    means = np.array([group.mean(axis=0) for group in groups])
    centre = np.average(means, axis=0, weights=[min(len(group), 10) for group in groups])
    within, axes = np.linalg.eigh(
        np.cov(np.vstack([group - group.mean(axis=0) for group in groups]) * scale, rowvar=False)
    )
    whiten = scale[:, None] * axes / np.sqrt(within + SHRINKAGE[encoder.name] * within.sum())
    projection = whiten @ np.linalg.eigh(np.cov((means - centre) @ whiten, rowvar=False))[1][:, -DIMENSIONS:]
    scorer = VoiceScorer(centre, projection, None, None)
    return replace(scorer, crowd=clusters(np.array([scorer.direction(VoiceSample(mean, 1)) for mean in means]), rng))


def clusters(directions, rng):
    centres = np.array(rng.sample(list(directions), CROWD))
    for _ in range(20):
        nearest = (directions @ centres.T).argmax(axis=1)
        centres = np.array([directions[nearest == n].sum(axis=0) + 1e-3 * centre for n, centre in enumerate(centres)])
        centres /= np.linalg.norm(centres, axis=1, keepdims=True)
    return centres


def trials(scorer, tuning, names, size, rng):
    """The evidence for each of four players and for nobody, and which of those five spoke."""
    for _ in range(size):
        said = rng.sample([sounds for voice, sounds in rng.choice(tuning).items() if voice[0] in names], 5)
        amount = rng.choice([1, 4, 4, 99])
        prints = [pooled((first + rest)[:amount]) for first, rest, *_ in said[:4]]
        for truth, (_, _, *tests) in enumerate(said):
            for test in filter(None, tests):
                yield np.pad(scorer.evidence(pooled(test), prints), ((0, 1), (0, 0))), truth


def train(singles, tuning, encoder, size, rng):
    """The odds are fitted on people whom the projection has not met, as a table's players will be."""
    names = [name for name, *_ in tuning[0]]
    tried = []
    for held in (names[fold::FOLDS] for fold in range(FOLDS)):
        scorer = fit_projection([*singles.values(), *voices_of(tuning, set(names) - set(held))], encoder, rng)
        tried += trials(scorer, tuning, held, size, rng)
    scorer = fit_projection([*singles.values(), *voices_of(tuning, names)], encoder, rng)
    return replace(scorer, calibration=fit_calibration(*zip(*tried, strict=True)))


def fit_calibration(evidence, truths):
    """Logistic regression, by Newton's method."""
    evidence = np.array(evidence, float)
    weights, right = np.zeros(evidence.shape[-1]), evidence[np.arange(len(truths)), truths]
    for _ in range(30):
        chances = np.exp(evidence @ weights)
        chances /= chances.sum(axis=1, keepdims=True)
        expected = np.einsum("tc,tcf->tf", chances, evidence)
        apart = evidence - expected[:, None]
        curvature = np.einsum("tc,tcf,tcg->fg", chances, apart, apart) + np.eye(len(weights))
        weights += 0.7 * np.linalg.solve(curvature, (right - expected).sum(axis=0) - weights)
    return weights


def material(args, encoder):
    path = CACHE / f"speaker-training-{encoder.name}-{args.seed}.pickle"
    if not (args.reuse and path.exists()):
        sampler, rng = VoiceSampler(encoder, None), random.Random(args.seed)
        CACHE.mkdir(parents=True, exist_ok=True)
        path.write_bytes(pickle.dumps((single_clips(args.data, sampler, rng), evenings(args.data, sampler, rng))))
    return pickle.loads(path.read_bytes())


def main():
    parser = speaker_options(__doc__, 200)
    parser.set_defaults(seed=1)
    parser.add_argument("--reuse", action="store_true", help="take the features from the last run")
    args = parser.parse_args()
    encoder, rng = open_encoder(model_file(args)), random.Random(args.seed)
    scorer = train(*material(args, encoder), encoder, args.size, rng)
    arrays = {name: array.astype(np.float16) for name, array in vars(scorer).items()}
    np.savez_compressed(WEIGHTS / f"{encoder.name}.npz", **arrays)
    print(f"{encoder.title}: calibration", scorer.calibration.round(2))


if __name__ == "__main__":
    main()
