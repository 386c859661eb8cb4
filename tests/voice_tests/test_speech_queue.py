"""The host's manners, on a virtual clock."""

from voice.audio.signals import Speech
from voice.speaking.speech_queue import SpeechQueue

TICK = 0.05
SECONDS_A_WORD = 0.4


class Host:
    """Follows the agenda as the speaker does. `said` holds whole sentences, and `begun` every start."""

    def __init__(self):
        self.queue, self.now, self.began = SpeechQueue(), 0.0, 0.0
        self.said, self.begun = [], []

    def say(self, text, **how):
        self.queue.add(Speech(text, **how), self.now)

    def wait(self, seconds, talking=False):
        self.queue.floor(talking, self.now)
        for _ in range(round(seconds / TICK)):
            self.step()
            self.now += TICK

    def step(self):
        queue, elapsed = self.queue, self.now - self.began
        length = len(queue.sounding.sentence.split()) * SECONDS_A_WORD if queue.sounding else 0
        if queue.sounding and elapsed >= length:
            self.said.append(queue.sounding.sentence)
            queue.finish(elapsed, self.now)
        line = queue.due(self.now)
        if queue.sounding and line is not queue.sounding:
            queue.cut(elapsed, elapsed / length, self.now)
        if line and not queue.sounding:
            queue.begin(line, self.now)
            self.began = self.now
            self.begun.append(line.sentence)

    def talked_over(self, seconds=1):
        self.wait(seconds, talking=True)
        self.queue.heard_words()


RECAP = "The king lost his ring. A frog found it in the well. Nobody believed the frog."


def test_lines_are_said_in_order_a_sentence_at_a_time():
    host = Host()
    host.say("Ada passes. Ada draws.")
    host.say("Ben, your story.")
    host.wait(5)
    assert host.said == ["Ada passes.", "Ada draws.", "Ben, your story."]
    assert not host.queue.lines


def test_words_wait_for_the_storyteller_to_draw_breath():
    host = Host()
    host.say("Forest.")
    host.wait(8, talking=True)
    assert host.begun == []
    host.wait(TICK)
    assert host.begun == ["Forest."]


def test_an_interrupt_is_announced_over_a_storyteller_who_has_not_noticed():
    host = Host()
    host.say("Forest.")
    host.say("Ben takes over. Ada draws.", urgent=True)
    host.wait(4, talking=True)
    assert host.said == ["Ben takes over.", "Ada draws."]


def test_urgent_words_cut_into_a_recap_which_then_goes_on():
    host = Host()
    host.say(RECAP)
    host.wait(2.5)
    host.say("Ben takes over.", urgent=True)
    host.wait(10)
    assert host.said == [
        "The king lost his ring.",
        "Ben takes over.",
        "A frog found it in the well.",
        "Nobody believed the frog.",
    ]


def test_a_voice_stops_even_urgent_words_that_began_in_quiet():
    host = Host()
    host.say(RECAP, urgent=True)
    host.wait(1)
    host.wait(TICK, talking=True)
    assert host.queue.sounding is None


def test_after_a_cough_the_host_takes_up_the_sentence_it_was_in():
    host = Host()
    host.say(RECAP)
    host.wait(3)
    host.wait(0.5, talking=True)
    host.wait(10)
    assert " ".join(host.said) == RECAP
    assert host.begun.count("The king lost his ring.") == 1
    assert host.begun.count("A frog found it in the well.") == 2


def test_a_player_who_has_heard_enough_is_not_told_the_rest():
    host = Host()
    host.say(RECAP)
    host.wait(3)
    host.talked_over()
    host.wait(10)
    assert host.said == ["The king lost his ring."]


def test_words_recognised_just_after_the_voice_has_ended_still_count():
    host = Host()
    host.say(RECAP)
    host.wait(3)
    host.wait(1, talking=True)
    host.wait(0.3)
    host.queue.heard_words()
    host.wait(10)
    assert len(host.begun) == 2


def test_a_line_that_had_barely_begun_is_kept_for_the_next_gap():
    host = Host()
    host.say("Ben, would you like to discard?")
    host.wait(0.4)
    host.talked_over()
    host.wait(4)
    assert host.said == ["Ben, would you like to discard?"]


def test_the_host_does_not_keep_butting_into_a_halting_story():
    host = Host()
    host.say("Ben, would you like to discard?")
    for _ in range(10):
        host.wait(0.2)
        host.talked_over()
    assert len(host.begun) == 3
    assert not host.queue.lines


def test_a_sentence_that_lacked_only_its_last_sound_is_not_said_again():
    host = Host()
    host.say("The king lost his ring.")
    host.wait(1.9)
    host.wait(0.5, talking=True)
    host.wait(5)
    assert len(host.begun) == 1


def test_a_room_that_is_never_quiet_still_hears_the_host():
    host = Host()
    host.say(RECAP)
    host.wait(25, talking=True)
    assert " ".join(host.said) == RECAP


def test_a_host_that_keeps_being_stopped_by_its_own_echo_gets_to_the_end():
    host = Host()
    host.say(RECAP)
    for _ in range(60):
        host.wait(0.3, talking=host.queue.sounding is not None)
    assert " ".join(host.said) == RECAP


def test_news_replaces_older_news_on_its_topic():
    host = Host()
    host.say("Ben, your story.", topic="turn")
    host.say("Forest.")
    host.wait(1, talking=True)
    host.say("Cy, your story.", topic="turn")
    host.wait(5)
    assert host.said == ["Forest.", "Cy, your story."]


def test_a_line_overtaken_by_news_ends_with_its_sentence():
    host = Host()
    host.say("Ada passes. Ben, your story.", topic="turn")
    host.wait(0.3)
    host.say("Cy, your story.", topic="turn")
    host.wait(5)
    assert host.said == ["Ada passes.", "Cy, your story."]


def test_stale_words_are_never_said():
    host = Host()
    host.say("Forest.", keeps=3)
    host.say("Ring.", keeps=6)
    host.wait(4, talking=True)
    host.wait(4)
    assert host.said == ["Ring."]


def test_a_line_that_began_in_time_is_not_cut_off_by_going_stale():
    host = Host()
    host.say(RECAP, keeps=1)
    host.wait(10)
    assert " ".join(host.said) == RECAP
