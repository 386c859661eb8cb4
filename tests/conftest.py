"""What every test may lean on: a home of its own, and a room with virtual sound devices."""

import os
import sys

os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"

import pytest


def pytest_itemcollected(item):
    if {"room", "echoing_room"} & set(item.fixturenames):
        item.add_marker("aloud")


@pytest.fixture(autouse=True)
def private_home(tmp_path_factory, monkeypatch):
    """No test sees or touches a player's saved games and settings."""
    monkeypatch.setenv("HEARTHSIDE_HOME", str(tmp_path_factory.mktemp("home")))


def open_room(**options):
    from tests.rig import VirtualRoom

    if sys.platform != "linux":
        pytest.skip("virtual sound devices need PulseAudio behind ALSA, which only Linux has")
    assert VirtualRoom.available(), "PulseAudio is missing: scripts/test fetches it"
    with VirtualRoom(**options) as room:
        yield room


@pytest.fixture
def room():
    """A virtual microphone, speaker and earbud, for a program that is started with `env=room.env`."""
    yield from open_room()


@pytest.fixture
def echoing_room():
    """The same, with the speaker heard in the microphone about as loudly as a player."""
    yield from open_room(leak=0.7)
