"""A phone as a microphone: a real browser, over HTTPS, with Chromium's own test signal for a voice."""

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.web_tests import moments
from tests.web_tests.wire import Host, eventually


@pytest.fixture
def sound():
    return []


@pytest.fixture
def host(sound):
    with Host(hear=lambda *block: sound.append(block) or True) as host:
        host.show(moments.storytelling())
        yield host


def test_a_phone_is_led_to_the_secure_page_where_it_plays_on_and_is_heard_only_by_choice(host, sound, devices):
    plain = "Object.defineProperty(window, 'isSecureContext', {value: location.protocol === 'https:'})"
    ben = devices.sit(host.link, "Ben", script=plain, ignore_https_errors=True, permissions=["microphone"])
    ben.on("websocket", lambda socket: devices.errors.append(socket.url) if socket.url.startswith("wss") else None)
    ben.get_by_text("Use this phone as my microphone").click()
    ben.get_by_role("link", name="Open the secure page").click()
    ben.get_by_role("button", name="Interrupt with Key").click()
    eventually(lambda: any(getattr(gesture, "offer", "") == "card:Key" for gesture in host.gestures))
    ben.get_by_text("Use this phone as my microphone").click()
    ben.get_by_role("button", name="Hold to talk").click()
    expect(ben.get_by_text("Not listening")).to_be_in_viewport()
    ben.wait_for_timeout(500)
    assert ben.url.startswith("https:") and sound == []
    ben.locator(".listening").get_by_role("button", name="Hold to talk").hover()
    ben.mouse.down()
    expect(ben.get_by_text("This phone is listening")).to_be_in_viewport()
    eventually(lambda: any(np.frombuffer(pcm, "<i2").any() for _, pcm, *_ in sound))
    assert {(seat, held) for seat, _, _, held in sound} == {("Ben", True)}
    ben.mouse.up()
    ben.get_by_role("button", name="Always on").click()
    eventually(lambda: not sound[-1][3])
    ben.get_by_role("button", name="Switch off").click()
    expect(ben.locator(".listening")).to_have_count(0)


def test_sound_needs_a_seats_token_and_is_limited_in_size_and_rate(host, sound):
    def post(token, seconds=1.0, rate="16000"):
        return host.request("/api/sound", bytes(round(32_000 * seconds)), **{"x-token": token, "x-rate": rate})[0]

    token = host.token("Ben")
    assert [post("guess"), post(host.token(None)), post(token, rate="1"), post(token, 2)] == [403, 403, 400, 413]
    assert sound == [] and {post(token) for _ in range(12)} == {204, 429}
