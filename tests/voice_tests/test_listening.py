"""Synthesised speech through the real detector and Whisper, on the clock of its own samples."""

import re

import numpy as np
import pytest
import soundfile
import soxr

import models
from table.cli.demo import DEMOS
from tests.rig import silence, synthesise
from tests.seating import sit
from voice import Expectation, Heard, Partial, Playback, Pulse, TimedWord, VoiceError, load_recogniser
from voice.audio.samples import FRAME_S, RATE, decibels
from voice.cleaning.canceller import STEP, installed_canceller
from voice.cleaning.echo import EchoControl
from voice.cleaning.own_words import HostSentence, players_words
from voice.cleaning.subtraction import EchoFilter
from voice.recognisers.interface import Hurry, Transcript
from voice.recognisers.whisper import passes
from voice.recognisers.whisper.inventions import said_once, without_inventions
from voice.recognisers.whisper.model import WhisperModel
from voice.replay import listen, transcribe
from voice.segmenting.jobs import JobQueue
from voice.segmenting.listener import Listener
from voice.segmenting.segment import Segment
from voice.segmenting.transcriber import Transcriber
from voice.sources.recording import read_recording
from voice.speaking.play_along import turns


@pytest.fixture(scope="module")
def whisper():
    return load_recogniser()


@pytest.fixture(scope="module")
def line():
    """A line of the demos as sound, by some of its words. They were synthesised once, and so never vary."""
    recorded = []
    for demo in ("once", "pollyanna"):
        texts = re.findall(r"^\w+: (.+)$", (DEMOS / f"{demo}.txt").read_text(encoding="utf-8"), re.M)
        recorded += zip(texts, turns(DEMOS / f"{demo}.ogg"), strict=True)

    def sound(words, level=-26):
        turn = next(turn for text, turn in recorded if words in text)
        samples = soxr.resample(turn.samples, turn.rate, RATE)
        loud = np.flatnonzero(np.abs(samples) > 0.02 * np.abs(samples).max())
        return samples[loud[0] : loud[-1]] * np.float32(10 ** ((level - decibels(samples)) / 20))

    return sound


def table():
    return sit(ada=["King", "Ring"], ben=["Forest", "Wolf"], cy=["Dragon", "Key"])


def signals(whisper, *sounds, echo=None, game=None):
    listener = Listener(Transcriber(whisper, JobQueue(), echo), (game or table()).loop.interpreter.expectation, echo)
    return list(listen([silence(0.5), *sounds, silence(1.5)], listener))


def heard(found):
    return [one for signal in found if isinstance(signal, Heard) for one in (signal, signal.overlap) if one]


def delay(found):
    """From the end of the first utterance until its words were delivered."""
    at = next(at for at, signal in enumerate(found) if isinstance(signal, Heard))
    return next(signal.t for signal in found[at:] if isinstance(signal, Pulse)) - found[at].end


@pytest.mark.parametrize(
    ("name", "rate", "channels"),
    [("a.wav", 8_000, 1), ("a.flac", 44_100, 2), ("a.ogg", 48_000, 2), ("a.mp3", 22_050, 1)],
)
def test_a_recording_is_heard_whatever_its_format(whisper, line, tmp_path, name, rate, channels):
    sound = soxr.resample(np.concatenate([silence(0.3), line("books off the shelves"), silence(0.3)]), RATE, rate)
    soundfile.write(tmp_path / name, np.stack([sound] * channels, axis=1), rate)
    assert "books off the shelves" in transcribe(tmp_path / name, whisper)


@pytest.mark.parametrize("content", [b"", b"RIFF\x00\x01", b"a shopping list", b"#EXTM3U\n#EXTINF:1,\nother.wav\n"])
def test_what_is_no_recording_is_refused_in_one_line(tmp_path, content):
    soundfile.write(tmp_path / "other.wav", silence(1), RATE)
    (tmp_path / "a.wav").write_bytes(content)
    with pytest.raises(VoiceError, match="Use a WAV, FLAC, OGG or MP3 file"):
        read_recording(tmp_path / "a.wav")


@pytest.mark.parametrize(
    ("story", "guesses", "chosen"),
    [
        ("She walked in the forest.", ["Interrupt with forced."], "interrupt with Forest"),
        ("She met a wolf.", ["Interrupt with forced."], None),
        ("She met a wolf.", ["Interrupt with forced.", "interrupt with forest"], "interrupt with Forest"),
        ("She walked in the forest.", ["In trouble we forced."], None),
    ],
)
def test_a_quick_reading_settles_on_a_phrase_that_it_guessed_or_the_story_makes_likely(
    whisper, line, story, guesses, chosen
):
    (game := table()).say(story)
    encoded = whisper.model.encode(line("Interrupt with Forest"), passes.QUICK_WINDOW_S)
    assert passes.plain_choice(whisper.model, encoded, guesses, game.loop.expectation) == chosen


def test_a_whole_command_ends_at_once_and_a_sentence_waits(whisper, line):
    command, sentence = (signals(whisper, line(words)) for words in ("Interrupt with Forest", "give them all drums"))
    assert [one.text.lower().rstrip(".!") for one in heard(command)] == ["interrupt with forest"]
    assert delay(command) < 0.4 < 0.7 <= delay(sentence)


def test_a_seat_can_lengthen_the_silence_that_ends_an_utterance(whisper, line):
    halting = line("give them all drums"), silence(1.0), line("books off the shelves")
    patient = table()
    patient.say("wait longer for Ada")
    assert len(heard(signals(whisper, *halting))) == 2
    assert len(heard(signals(whisper, *halting, game=patient))) == 1


def test_words_are_committed_while_she_is_still_talking(whisper, line):
    first = line("herd of goats")
    found = signals(whisper, first, line("love to dance"))
    early = next(signal for signal in found if isinstance(signal, Partial) and "goats" in signal.stable)
    assert early.end < heard(found)[0].end - 1


def test_a_quiet_voice_is_heard(whisper, line):
    assert "books off the shelves" in heard(signals(whisper, line("books off the shelves", level=-55)))[0].text


def test_an_interrupt_is_found_on_top_of_the_storyteller_and_timed_from_its_start(whisper, line):
    story, call, at = line("love to dance"), line("Interrupt with Forest", level=-18), 2 * RATE
    story[at : at + len(call)] += call
    (claim,) = [one for one in heard(signals(whisper, story)) if "interrupt" in one.text.lower()]
    began = next((word.start for word in claim.words if "interrupt" in word.text.lower()), claim.start)
    assert began == pytest.approx(2.5, abs=0.4)


def test_a_louder_remark_on_top_of_the_storyteller_is_no_interrupt(whisper, line):
    story, remark, at = line("love to dance"), line("too silly", level=-18), 2 * RATE
    story[at : at + len(remark)] += remark
    texts = [one.text.lower() for one in heard(signals(whisper, story))]
    assert texts and not any("interrupt" in text for text in texts)


def test_clatter_and_a_tune_give_no_words_and_hold_no_timer(whisper):
    rng, t = np.random.default_rng(1), np.arange(4 * RATE) / RATE
    clatter = rng.normal(0, 0.3, len(t)) * np.exp(-30 * (t % 0.7))
    tune = 0.2 * np.sin(2 * np.pi * 440 * 2 ** (np.floor(t * 3) % 5 / 6) * t)
    found = signals(whisper, clatter.astype(np.float32), tune.astype(np.float32))
    assert heard(found) == [] and found[-1].quiet_since == 0


@pytest.mark.parametrize("canceller", [installed_canceller, lambda: None], ids=["cancelled", "not cancelled"])
def test_the_hosts_echo_is_no_utterance_but_a_player_after_it_is(whisper, line, canceller):
    playback, own = Playback(), line("Interrupt with Forest")
    playback.begin("Interrupt with Forest.", 0.5, own)
    echo = EchoControl(playback, lambda: 0.0, canceller())
    found = heard(signals(whisper, silence(0.05), own, silence(2), line("books off the shelves"), echo=echo))
    assert len(found) == 1 and "shelves" in found[0].text


def host_talks(line, *lines):
    playback, parts = Playback(), []
    for words in lines:
        sound = line(words, level=-18)
        playback.begin("…", 0.5 + sum(map(len, parts)) / RATE, sound)
        parts += [sound, silence(1.5)]
    return playback, np.concatenate([silence(0.05), *parts])


def test_echo_that_a_slipping_microphone_lets_past_the_canceller_is_no_utterance(whisper, line):
    playback, sound = host_talks(line, "herd of goats", "love to dance", "give them all drums", "books off the shelves")
    for second in range(len(sound) // RATE - 1, 4, -3):
        sound = np.delete(sound, slice(second * RATE, second * RATE + 200 * (second % 4 + 1)))
    found = signals(whisper, sound / 2, echo=EchoControl(playback, lambda: 0.0, installed_canceller()))
    assert [one.text for one in found if isinstance(one, Heard | Partial)] == []


@pytest.mark.parametrize("canceller", [installed_canceller, lambda: None], ids=["cancelled", "not cancelled"])
@pytest.mark.parametrize("slip_s", [-0.2, 0.01, 0.3])
@pytest.mark.parametrize(("player_db", "kept"), [(-90, False), (-28, True)], ids=["alone", "under a player"])
def test_an_echo_that_is_read_as_an_answer_is_known_by_its_sound(line, canceller, slip_s, player_db, kept):
    playback, sound = host_talks(line, "herd of goats")
    sound = np.concatenate([silence(0.5), sound / 2])
    sound = np.concatenate([sound[: round(1.5 * RATE)], sound[round((1.5 - slip_s) * RATE) :]])
    player = line("give them all drums", level=player_db)[:RATE]
    sound[round(1.2 * RATE) :][: len(player)] += player
    echo, heard = EchoControl(playback, lambda: 0.0, canceller()), Heard("No.", 1.2, 2.0)
    list(echo.frames(sound))
    assert echo.without_host(heard) == (heard if kept else None)


@pytest.mark.parametrize(("player_db", "could_be_leak"), [(-90, True), (-8, False)])
def test_a_long_line_of_the_hosts_never_stands_out_from_its_own_echo(line, player_db, could_be_leak):
    hints = "Your story, Ada. Ben, your Forest? Cy, your Ring?"
    advice = "Ada is telling. You can say: play a card, pass, interrupt with a card, challenge, or undo."
    playback, sound = host_talks(lambda text, level: synthesise(text, "en-us"), hints, advice)
    sound, last = np.concatenate([silence(0.5), sound / 8]), playback.sounds(0, 60)[-1]
    player = line("give them all drums", level=player_db)
    sound[round(last.start * RATE) :][: len(player)] += player
    echo = EchoControl(playback, lambda: 0.0, installed_canceller())
    list(echo.frames(sound))
    assert echo.could_have_leaked(Heard("So mean.", last.start, last.end)) == could_be_leak


@pytest.mark.parametrize("canceller", [installed_canceller, lambda: None], ids=["cancelled", "not cancelled"])
def test_the_hosts_voice_ringing_in_a_hall_is_not_taken_for_a_player(line, canceller):
    playback, sound = host_talks(line, "herd of goats", "love to dance", "give them all drums")
    t = np.arange(RATE) / RATE
    hall = np.random.default_rng(1).normal(0, 0.02, RATE) * 10 ** (-3 * t / 2)
    echo = EchoControl(playback, lambda: 0.0, canceller())
    frames = list(echo.frames(np.concatenate([silence(0.5), np.convolve(sound, hall).astype(np.float32)])))
    for played in playback.sounds(0, 60):
        ringing = frames[round((played.end + 0.3) / FRAME_S) : round((played.end + 1) / FRAME_S)]
        assert ringing and not any(frame.could_be_player for frame in ringing)


@pytest.mark.parametrize(
    ("text", "doubt", "host_speaks", "kept"),
    [
        ("Don't worry, baby.", 1.9, True, False),
        ("Don't worry, baby.", 1.9, False, True),
        ("Don't worry, baby.", 0.5, True, True),
        ("Interrupt with Forest.", 1.9, True, True),
    ],
)
def test_vague_words_under_the_hosts_voice_are_not_believed(text, doubt, host_speaks, kept):
    playback, reading = Playback(), Transcript(text, noise=0.4, doubt=doubt)
    playback.begin("Goblins raid an orphanage.", 0 if host_speaks else 9, silence(3))
    transcriber = Transcriber(None, JobQueue(), EchoControl(playback, lambda: 0.0, None))
    transcriber.finish(Segment(None, [], 1, 1, 2, evidence=1, draft=reading), table().loop.interpreter.expectation())
    assert [one.text for one in transcriber.collect(wait=True)] == [text] * kept


@pytest.mark.parametrize("host_speaks", [True, False])
def test_a_command_no_louder_than_the_hosts_voice_is_marked_as_a_possible_echo(host_speaks):
    playback, reading = Playback(), Transcript("That wasn't me.", doubt=1.0)
    playback.begin("Ben, woods: your Forest?", 0 if host_speaks else 9, silence(3))
    transcriber = Transcriber(None, JobQueue(), EchoControl(playback, lambda: 0.0, installed_canceller()))
    transcriber.finish(Segment(None, [], 1, 1, 2, evidence=1, draft=reading), table().loop.interpreter.expectation())
    assert [(one.text, one.may_be_echo) for one in transcriber.collect(wait=True)] == [(reading.text, host_speaks)]


def test_the_hosts_words_are_dropped_only_where_they_overlap_its_playback():
    during, afterwards = TimedWord("forest", 1.2, 1.6), TimedWord("forest", 5.0, 5.4)
    spoken = [HostSentence("Ben takes over with Forest.", 0.0, 1.7)]
    assert players_words([during, afterwards], spoken, lambda word: False) == [afterwards]
    assert players_words([during], spoken, lambda word: True) == [during]


@pytest.mark.parametrize(
    ("written", "kept"),
    [
        ("[Music]", ""),
        ("Ha ha ha!", ""),
        ("Thanks for watching!", ""),
        ("and on " * 9 + "he went", "and on and on he went"),
    ],
)
def test_what_whisper_invents_is_dropped(written, kept):
    assert without_inventions(written, no_speech=0.6) == kept


def test_a_larger_model_reads_again_only_what_the_first_doubts(line, monkeypatch):
    both, opinions = load_recogniser(model="tiny"), []
    both.larger = WhisperModel(models.usual_whisper())
    decode = both.larger.decode
    monkeypatch.setattr(both.larger, "decode", lambda *given: opinions.append(decode(*given)) or opinions[-1])
    story = line("losing an argument")
    noisy = story + np.random.default_rng(1).normal(0, 0.025, len(story)).astype(np.float32)

    hurried = both.read_carefully(noisy, Expectation(), hurry=True)
    assert hurried.text and hurried.doubt > passes.IN_DOUBT
    with monkeypatch.context() as patch:
        patch.setattr(passes, "IN_DOUBT", 1.0)
        assert both.read_carefully(story, Expectation(), hurry=False).text
    assert both.read_carefully(noisy, Expectation(), Hurry(lambda: 1e-6)).text
    assert opinions == []
    assert both.read_carefully(noisy, Expectation(), hurry=False).text == opinions[0][0].text
    assert both.read_carefully(noisy, Expectation(), Hurry(lambda: 3600)).text == opinions[1][0].text


@pytest.mark.parametrize(("cost", "both"), [(0.05, True), (0.3, False)])
def test_small_is_loaded_only_on_a_machine_that_can_afford_it(monkeypatch, cost, both):
    usual = models.usual_whisper()
    monkeypatch.setattr(models, "find_whisper", lambda size: usual)
    monkeypatch.setattr(WhisperModel, "cost", lambda model: cost)
    assert (load_recogniser().larger is not None) == both


def test_the_echo_is_subtracted_and_a_voice_over_it_is_left(line):
    played, voice = np.tile(line("losing an argument"), 2), line("Interrupt with Forest", -32)
    echo = 0.8 * np.roll(played, 900) - 0.3 * np.roll(played, 2100)
    echo[-len(voice) :] += voice
    steps = range(0, len(played) - STEP + 1, STEP)
    subtract = EchoFilter(STEP).subtract
    left = np.concatenate([subtract(echo[at : at + STEP], played[at : at + STEP]) for at in steps])
    over = slice(len(played) - len(voice), len(left))
    voice = voice[: len(left[over])]
    assert decibels(left[over] - voice) < decibels(echo[over] - voice) - 10


def test_an_utterance_ends_though_faint_chatter_goes_on(whisper, line):
    others = [line(words, -44) for words in ("losing an argument", "herd of goats", "socks")]
    chatter = sum(np.resize(np.roll(one, 7000 * n), 9 * RATE) for n, one in enumerate(others * 3))
    call = line("to look for help", -18)
    chatter[3 * RATE :][: len(call)] += call
    listener = Listener(Transcriber(whisper, JobQueue(), provisional=False), Expectation)
    found = [one for one in listener.hear(chatter) if isinstance(one, Heard) and "help" in one.text]
    assert len(found) == 1 and found[0].end < 3 + len(call) / RATE + 1.6


@pytest.mark.parametrize(("level", "believed"), [(-36, False), (-24, True)])
def test_vague_words_are_believed_only_of_a_near_voice(level, believed):
    segment = Segment(None, [], 0, 0, 0, evidence=1, quiet=-42)
    segment.add(np.full(512, 10 ** (level / 20), np.float32), voiced=True)
    assert segment.believes(Transcript("We have two minutes.", noise=0.5, doubt=0.9)) == believed
    assert segment.believes(Transcript("Pass.", noise=0.1, doubt=0.9))


def test_a_phrase_is_believed_twice_only_if_both_models_heard_that_much():
    assert said_once("Play it. Play it.", "Playa") == "Play it."
    assert said_once("Run, run!", "Run, run.") == "Run, run!"
