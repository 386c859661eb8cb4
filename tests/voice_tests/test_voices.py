"""Telling the demo's three synthesised voices apart, with the model that this machine has."""

import json
import re
import subprocess
import sys

import numpy as np
import pytest
import soundfile
import soxr

from table.cli.demo import DEMOS
from tests.rig import HEARTHSIDE, silence, synthesise
from voice import Expectation, Heard, Identity, VoiceError, Voices, VoiceSample, erase_voiceprint, load_recogniser
from voice.audio.samples import FRAME_S, RATE
from voice.audio.signals import TimedWord
from voice.replay import listen, utterances_in
from voice.segmenting.activity import speech_in
from voice.segmenting.jobs import JobQueue
from voice.segmenting.listener import Listener
from voice.segmenting.transcriber import Transcriber
from voice.speakers.scoring import pooled
from voice.speaking.play_along import turns

PLAYERS = ("Ada", "Ben", "Cy")


@pytest.fixture(scope="module")
def said():
    """Each player's lines as sound, longest first."""
    names = re.findall(r"^\[?(\w+)[:\]] ", (DEMOS / "once.txt").read_text(encoding="utf-8"), re.M)
    recorded = sorted(zip(names, turns(DEMOS / "once.ogg"), strict=True), key=lambda line: -len(line[1].samples))
    return {
        player: [soxr.resample(turn.samples, turn.rate, RATE) for name, turn in recorded if name == player]
        for player in PLAYERS
    }


def sample_of(voices, sound):
    return pooled(voices.sampler.samples(*speech_in([sound], 30)))


@pytest.fixture(scope="module")
def samples(said):
    voices = Voices()
    return {player: [sample_of(voices, sound) for sound in sounds[:3]] for player, sounds in said.items()}


@pytest.fixture
def voices(samples):
    voices = Voices()
    for player in PLAYERS:
        voices.learn(player, samples[player][0])
    return voices


@pytest.fixture(scope="module")
def whisper():
    return load_recogniser()


@pytest.mark.parametrize("player", PLAYERS)
def test_one_sentence_is_enough_to_know_the_next(voices, samples, player):
    name, confidence = voices.identify(samples[player][1], PLAYERS)
    assert name == player and confidence >= Voices.SURE


@pytest.fixture
def robot(voices):
    return sample_of(voices, synthesise("Ben takes over with Forest, and Ada draws a card."))


def test_the_hosts_voice_is_never_surely_a_players(voices, robot):
    assert voices.identify(robot, PLAYERS).confidence < Voices.SURE


def test_a_strange_voice_is_surely_nobodys_only_once_every_player_is_known(voices, robot):
    guest, maybe = (voices.identify(robot, players) for players in (("Cy",), ("Cy", "Dee")))
    assert guest.name is None and guest.confidence >= Voices.SURE
    assert maybe.name is None and maybe.confidence < 0.1


def test_nothing_is_claimed_with_no_sample_or_no_voices(voices, samples):
    assert voices.identify(None, PLAYERS) == Voices().identify(samples["Ada"][0], PLAYERS) == Identity(None, 0)


def test_a_call_over_another_voice_is_never_sure_and_teaches_nothing(voices, samples):
    mixed = VoiceSample(samples["Ben"][0].features, 3, mixed=True)
    voices.learn("Dee", mixed)
    assert voices.identify(mixed, PLAYERS) == ("Ben", Voices.LIKELY) and not voices.knows("Dee")


def test_that_was_ben_takes_the_lesson_from_whoever_had_it(samples):
    voices = Voices()
    voices.learn("Ada", samples["Ben"][0])
    voices.learn("Ben", samples["Ben"][0])
    assert not voices.knows("Ada") and voices.identify(samples["Ben"][1], PLAYERS).name == "Ben"
    voices.unlearn(samples["Ben"][0])
    assert not voices.knows("Ben")


def test_a_voice_follows_a_new_name(voices, samples):
    voices.rename("ben", "Benjamin")
    assert voices.identify(samples["Ben"][1]).name == "Benjamin" and not voices.knows("Ben")


def test_voices_are_kept_privately_added_to_and_erased_one_by_one(voices, samples, tmp_path):
    path = tmp_path / "new" / "voices.json"
    voices.save(path, ["Ada"])
    voices.save(path, ["Ben", "Dee"])
    assert sys.platform == "win32" or path.stat().st_mode & 0o077 == 0
    assert json.loads(path.read_text())["version"] == 1 and list(path.parent.iterdir()) == [path]
    assert erase_voiceprint(path, "ADA") and not erase_voiceprint(path, "Cy")
    later = Voices()
    later.load(path)
    assert later.identify(samples["Ben"][1], PLAYERS).name == "Ben" and not later.knows("Ada")
    assert erase_voiceprint(path, "Ben") and not path.exists()


@pytest.mark.parametrize(
    ("contents", "complaint"),
    [("", "damaged"), ("[]", "damaged"), ('{"version": 1, "voices": [{}]}', "damaged"), ('{"version": 2}', "newer")],
)
def test_a_file_that_cannot_be_read_is_not_written_over(voices, tmp_path, contents, complaint):
    (path := tmp_path / "voices.json").write_text(contents)
    for attempt in (voices.load, voices.save):
        with pytest.raises(VoiceError, match=complaint):
            attempt(path)
    assert path.read_text() == contents


def test_a_silent_recording_and_a_file_that_is_no_model_are_refused(voices, tmp_path):
    soundfile.write(tmp_path / "a.wav", silence(2), RATE)
    with pytest.raises(VoiceError, match="Record Dee talking"):
        voices.learn_from("Dee", tmp_path / "a.wav")
    with pytest.raises(VoiceError, match="is not CAM"):
        Voices(tmp_path / "a.wav")


def in_one_breath(*sounds):
    loud = [np.flatnonzero(np.abs(sound) > 0.02 * np.abs(sound).max()) for sound in sounds]
    return [silence(0.4), *(sound[at[0] : at[-1]] for sound, at in zip(sounds, loud, strict=True)), silence(1.5)]


def test_two_people_in_one_breath_are_split_and_one_is_not(voices, said, whisper):
    sounds = in_one_breath(said["Ada"][1], said["Ada"][2], said["Ben"][1])
    heard = utterances_in(sounds, whisper, voices)
    assert [voices.identify(one.voice, PLAYERS).name for one in heard] == ["Ada", "Ben"]
    assert heard[1].start == pytest.approx(sum(map(len, sounds[:3])) / RATE, abs=0.6)


def test_each_part_of_a_possible_echo_is_one_too(voices, said):
    frames, voiced = speech_in(in_one_breath(said["Ada"][1], said["Ada"][2], said["Ben"][1]), 30)
    words = tuple(TimedWord("word", at / 2, (at + 1) / 2) for at in range(int(len(frames) * FRAME_S * 2)))
    heard = Heard(" ".join(word.text for word in words), 0, words[-1].end, words, may_be_echo=True)
    parts = voices.sampler.by_voice(heard, voices.sampler.encode(frames, voiced, {}, True), 0, lambda text: False)
    assert [one.may_be_echo for one in parts] == [True, True]


def test_live_listening_gives_the_voice_too(voices, said, whisper):
    transcriber = Transcriber(whisper, JobQueue(wake=lambda: None), provisional=False, sampler=voices.sampler)
    signals = listen(in_one_breath(said["Cy"][1]), Listener(transcriber, Expectation))
    assert {voices.identify(one.voice, PLAYERS).name for one in signals if isinstance(one, Heard)} == {"Cy"}


def test_transcribe_names_the_speaker_or_nobody(said, tmp_path):
    for player in PLAYERS:
        for number in (0, 1):
            soundfile.write(tmp_path / f"{player}{number}.wav", said[player][number], RATE)
    prints = [f"--voiceprint={player}={tmp_path / player}0.wav" for player in ("Ada", "Cy")]
    command = [*HEARTHSIDE, "transcribe", "--json", *prints, tmp_path / "Cy1.wav", tmp_path / "Ben1.wav"]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    assert [json.loads(line)["speaker"] for line in lines] == ["Cy", None]
