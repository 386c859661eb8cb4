"""Files in the formats that came after the first release: journal 2, and version 1 of book, learnt and voices."""

import shutil
from pathlib import Path

import pytest

from tests.release_tests.evenings import printed, storybook
from tests.release_tests.test_releases import state_on_resuming
from voice.speakers.storage import read_voiceprints


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("HEARTHSIDE_HOME", str(tmp_path / "home"))
    return shutil.copytree(Path(__file__).with_name("formats"), tmp_path / "home")


def test_a_game_with_comings_and_goings_resumes_and_keeps_its_title():
    assert list(state_on_resuming("once-2")["hands"]) == ["Ada", "Cyrus", "Dee"]
    assert storybook("once-2").startswith("the wet tailor") and "climbed into the zorb" in storybook("once-2")


def test_a_game_with_fresh_stakes_resumes():
    state = state_on_resuming("pollyanna-2")
    assert "Dee" in state["tokens"] and "flock of pigeons" in storybook("pollyanna-2")


def test_lessons_and_voices_are_read(home):
    assert printed("deck", "learnt") == "Boat: zorb\n"
    assert [(one.name, one.seconds) for one in read_voiceprints(home / "voices.json")] == [("Ada", 6.0)]
