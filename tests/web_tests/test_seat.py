"""A seat's page, with scenes made by hand."""

import json
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from table.inputs import Adjust, Composing, Presence, Tap, Typed
from table.output.scene import Caption, Mark, Offer
from tests.web_tests import moments
from tests.web_tests.browser import LAPTOP, choose, switch_to
from tests.web_tests.wire import Host, eventually

# Headless Chromium has no voices, so this stands in for the phone's.
VOICES = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
window.voices = [{name: "far", lang: "en-GB", default: true}, {name: "near", lang: "en-GB", localService: true}];
speechSynthesis.getVoices = () => voices;
speechSynthesis.speak = ({text, voice}) => spoken.push([text, voice.name]);
Object.defineProperty(speechSynthesis, "speaking", {get: () => spoken.length > 0});
"""
# As WebKit does on iOS: until it has spoken within a touch, it drops an utterance and reports nothing.
NEEDS_A_TOUCH = """
const say = speechSynthesis.speak;
speechSynthesis.speak = (utterance) => (spoken.length || window.event?.type === "click") && say(utterance);
"""
APPLE = 'Object.defineProperty(navigator, "vendor", {value: "Apple Computer, Inc."})'
PLAIN_HTTP = "delete Navigator.prototype.wakeLock"


@pytest.fixture(autouse=True)
def game(host):
    host.show(moments.storytelling())


def for_ben(moment=moments.storytelling, **changes):
    table, seats = moment()
    return table, {**seats, "Ben": replace(seats["Ben"], **changes)}


def whispering(*texts):
    return for_ben(whispers=tuple(Caption(number, "host", text) for number, text in enumerate(texts, 2)))


def test_a_phone_speaks_only_once_its_earbud_is_confirmed_and_only_with_a_local_voice(host, devices):
    ben = devices.sit(host.link, "Ben", script=VOICES)
    host.show(whispering("You draw Frog."))
    expect(ben.locator(".whisper")).to_have_text("You draw Frog.")
    assert ben.evaluate("spoken") == []
    assert ben.locator(".for-you [aria-live]").get_attribute("aria-live") == "off"

    choose(ben, speech="voice")
    eventually(lambda: Presence("Ben", True, earbud=True) in host.gestures)
    host.show(whispering("You draw Frog.", "You draw Well."))
    expect(ben.locator(".whisper")).to_have_text("You draw Well.")
    assert ben.evaluate("spoken") == [["Private speech is on.", "near"], ["You draw Well.", "near"]]


def test_a_phone_with_only_remote_voices_says_so_and_stays_silent(host, devices):
    ben = devices.sit(host.link, "Ben", script=f"{VOICES} voices.pop();", ready=False)
    ben.get_by_role("button", name="I am wearing an earbud").click()
    expect(ben.get_by_role("alert")).to_contain_text("no offline English voice")
    assert ben.evaluate("spoken") == []
    assert not any(presence.earbud for presence in host.got(Presence))


def test_speech_that_an_iphone_drops_after_a_reload_is_noticed_and_said_at_the_next_touch(host, devices):
    ben = devices.sit(host.link, "Ben", script=VOICES + NEEDS_A_TOUCH, ready=False)
    ben.get_by_role("button", name="I am wearing an earbud").click()
    ben.reload()
    expect(ben.get_by_role("alert")).to_contain_text("Touch the screen once")
    host.show(whispering("You draw Frog."))
    expect(ben.locator(".whisper")).to_have_text("You draw Frog.")
    ben.get_by_role("heading", name="Ben", exact=True).click()
    assert ben.evaluate("spoken") == [["Private speech is on.", "near"], ["You draw Frog.", "near"]]
    expect(ben.get_by_text("Touch the screen once")).to_have_count(0)


PHONES_VOICES = {
    "Android": [{"name": "Australia", "lang": "en_AU"}, {"name": "right", "lang": "en_GB"}],
    "Firefox": [{"name": "Australia", "lang": "eng-AU-f000"}, {"name": "right", "lang": "eng-GB-f000"}],
    "Safari": [
        {"name": "Bad News", "lang": "en-GB", "default": True},
        {"name": "Bulles", "voiceURI": "com.apple.speech.synthesis.voice.Bubbles", "lang": "en-GB", "default": True},
        {"name": "right", "lang": "en-GB", "default": True},
    ],
    "one default": [{"name": "Daniel", "lang": "en-GB"}, {"name": "right", "lang": "en-IE", "default": True}],
}


@pytest.mark.parametrize("phone", PHONES_VOICES)
def test_a_phone_speaks_in_its_owners_voice_and_android_is_warned_of_its_voices(host, devices, phone):
    voices = json.dumps([voice | {"localService": True} for voice in PHONES_VOICES[phone]])
    script = f"{VOICES} voices = {voices};"
    ben = devices.sit(host.link, "Ben", script=script, ready=False, locale="en-GB", user_agent=phone)
    ben.get_by_role("button", name="I am wearing an earbud").click()
    assert ben.evaluate("spoken") == [["Private speech is on.", "right"]]
    expect(ben.locator(".settling").get_by_text("works offline")).to_have_count(int(phone == "Android"))


def test_a_page_that_is_crowded_out_says_why_and_comes_back_on_a_reload(host, devices):
    ben = devices.sit(host.link, "Ben")
    for _ in range(4):
        page = host.page(ben.url.partition("#")[2])
        page.until(lambda page=page: page.scene)
    expect(ben.get_by_role("status")).to_contain_text("at most 4 pages")
    ben.reload()
    expect(ben.locator(".hand")).to_contain_text("Pumpkin")


def test_buttons_and_hints_are_known_by_kind_whatever_their_words(host, devices):
    offer = Offer("x", "Forest : je coupe", card="Forest", kind="interrupt")
    host.show(for_ben(offers=(offer,), hints=("Ada a dit bois.",)))
    ben = devices.sit(host.link, "Ben")
    expect(ben.locator(".card.hinted").get_by_role("button", name=offer.label)).to_have_text("Interrupt")


def test_a_private_screen_reader_is_prompted_to_read_whispers(host, devices):
    ben = devices.sit(host.link, "Ben", ready=False)
    ben.get_by_role("button", name="My screen reader is private").click()
    host.show(whispering("You draw Frog."))
    expect(ben.locator("[aria-live=polite]", has_text="You draw Frog.")).to_be_visible()


def test_a_seat_comes_back_untouched_after_a_reload_and_after_a_restart(devices):
    with Host() as first:
        first.show(moments.storytelling())
        ben = devices.sit(first.link, "Ben", script=VOICES)
        choose(ben, speech="voice")
        ben.reload()
        expect(ben.locator(".hand")).to_contain_text("Pumpkin")
        expect(ben.get_by_text("Settle in")).to_have_count(0)
    expect(ben.get_by_role("alert")).to_contain_text("out of reach")
    ben.get_by_label("Type, and").fill("Half a thought")
    ben.keyboard.press("Enter")
    with Host(first.port) as second:
        second.show(moments.raid())
        expect(ben.locator(".map")).to_contain_text("Tadpoles")
        eventually(lambda: Presence("Ben", True, earbud=True) in second.gestures)
        expect(ben.locator("#pen")).to_have_value("Half a thought")
        assert not second.got(Typed)


def test_scanning_the_code_again_leads_back_to_ones_own_seat_until_it_is_given_up(host, devices):
    ben = devices.sit(host.link, "Ben")
    ben.goto(host.link)
    ben.get_by_role("link", name="Back to Ben's seat").click()
    ben.locator("summary", has_text="Give up this seat").click()
    ben.get_by_role("button", name="Give up this seat").click()
    expect(ben.get_by_role("status")).to_have_text("This seat has been given up.")
    assert host.knock("sit", seat="Ben")[0] == 200


def test_without_a_wake_lock_a_muted_film_loops(host, devices):
    ben = devices.sit(host.link, "Ben", script=PLAIN_HTTP, ready=False)
    eventually(lambda: ben.locator("video").evaluate("film => film.muted && film.loop && film.currentTime > 0"))
    expect(ben.get_by_role("alert")).to_have_count(1)
    expect(ben.get_by_text("cannot keep the screen on")).to_have_count(0)


def test_on_an_iphone_the_film_has_a_sound_track_and_is_neither_muted_nor_looped(host, devices):
    ben = devices.sit(host.link, "Ben", script=f"{PLAIN_HTTP}; {APPLE}")
    playing = "film => !film.muted && !film.loop && !film.paused && film.webkitAudioDecodedByteCount > 0"
    eventually(lambda: ben.locator("video").evaluate(playing))


def test_where_the_film_may_not_play_auto_lock_is_explained(host, devices):
    refusing = f"{PLAIN_HTTP}; HTMLMediaElement.prototype.play = () => Promise.reject(new Error())"
    expect(devices.sit(host.link, "Ben", script=refusing).get_by_role("alert")).to_contain_text("auto-lock")


def test_focus_and_half_typed_words_stay_put_and_typing_holds_the_timers(host, devices):
    ben = devices.sit(host.link, "Ben")
    ben.locator("#pen").press_sequentially("Just th")
    host.show(moments.voting())
    expect(ben.get_by_text("was Ada rambling")).to_be_visible()
    ben.keyboard.type("en\n")
    (line,) = eventually(lambda: host.got(Typed))
    assert (line.text, line.seat) == ("Just then", "Ben") and line.ago > 0
    assert Composing("Ben") in host.gestures

    ben.get_by_role("button", name="Yes").focus()
    host.show(moments.storytelling())
    expect(ben.get_by_role("button", name="Yes")).to_have_count(0)
    ben.keyboard.press("Tab")
    expect(ben.locator("main :focus")).to_have_count(1)


def test_a_tap_names_the_scene_that_the_finger_came_down_on(host, devices):
    ben = devices.sit(host.link, "Ben")
    ben.get_by_role("button", name="Interrupt with Key").hover()
    ben.mouse.down()
    host.show(for_ben(number=8, status="Cy is telling"))
    expect(ben.get_by_role("status")).to_have_text("Cy is telling")
    ben.mouse.up()
    assert eventually(lambda: host.got(Tap)) == [Tap("card:Key", 7, "Ben")]


def test_words_for_an_offer_that_has_gone_are_kept_and_not_sent(host, devices):
    host.show(moments.raid())
    ben = devices.sit(host.link, "Ben")
    ben.get_by_role("button", name="Be glad about the soap").click()
    ben.keyboard.type("The floor shines")
    host.show(for_ben(moments.raid, offers=()))
    expect(ben.get_by_role("button", name="Done")).to_have_count(0)
    ben.keyboard.press("Enter")
    expect(ben.get_by_role("alert")).to_contain_text("moved on")
    expect(ben.locator("#pen")).to_have_value("The floor shines")
    assert not host.got(Tap | Typed)


def test_settings_go_to_the_host(host, devices):
    ben = devices.sit(host.link, "Ben")
    ben.get_by_text("My settings", exact=True).click()
    ben.get_by_label("My timers").select_option(label="Off")
    ben.get_by_label("When I could interrupt").select_option(label="Do it for me")
    ben.get_by_label("spelt as it sounds").fill("Benn")
    ben.keyboard.press("Enter")
    eventually(lambda: len(host.got(Adjust)) == 3)
    changes = {change.setting: change.value for change in host.got(Adjust)}
    assert changes == {"timers": None, "assist": "auto", "pronunciation": "Benn"}


def test_names_cards_and_the_story_stay_text(host, devices):
    bad = "<b id=bad>'\"&amp;(</b>"
    table, seats = moments.storytelling(("Ada", "Ben", "Cy", bad))
    board = {**table.board, "line": [{**table.board["line"][0], "name": bad, "player": bad}]}
    words = {"captions": (Caption(1, "heard", f"A {bad}", bad, (Mark(bad, bad, bad),)),), "question": bad}
    seat = replace(seats[bad], board=board, hints=(bad,), offers=(Offer(bad, bad),), **words)
    host.show((replace(table, board=board, **words), {bad: seat}))
    for page in (devices.open(host.url, LAPTOP), devices.sit(host.link, bad)):
        for part in (".line .name", "mark", ".asked"):
            expect(page.locator(part)).to_have_text(bad)
        assert page.locator("#bad").count() == 0


def test_a_chime_is_seen_and_a_mark_falls_on_whole_words(host, devices):
    ben = devices.sit(host.link, "Ben", held_clock=True)
    heard = Caption(8, "heard", "Bring the ring.", "Ada", (Mark("ring", "Ring", "Thing"),))
    host.show(for_ben(captions=(heard, Caption(9, "chime", "stuck"))))
    expect(ben.locator(".sign")).to_have_text("A long pause")
    assert ben.locator("mark").evaluate("mark => mark.parentNode.previousSibling.data") == "Bring the "
    ben.clock.run_for(4000)
    expect(ben.locator(".sign")).to_have_count(0)
    expect(ben.get_by_role("log")).to_contain_text("A long pause")


def by_switch(host, devices, **options):
    page = devices.sit(host.link, "Ben", ready=False, held_clock=True, **options)
    choose(page, scanning=True)
    return page


def test_a_hinted_card_comes_first_and_a_tap_anywhere_takes_it(host, devices):
    ben = by_switch(host, devices, script=VOICES)
    ben.clock.run_for(500)
    ben.get_by_role("button", name="Interrupt with Key").click()
    assert eventually(lambda: host.got(Tap)) == [Tap("card:Forest", 7, "Ben")]
    assert ben.evaluate("spoken") == []


def test_a_press_just_as_a_question_appears_does_not_answer_it(host, devices):
    ben = by_switch(host, devices)
    ben.clock.run_for(500)
    host.show(for_ben(question="Does it stand?", offers=moments.ANSWERS))
    expect(ben.locator(".lit")).to_have_text("Yes")
    ben.keyboard.press("Space")
    switch_to(ben, "^No")
    assert eventually(lambda: host.got(Tap)) == [Tap("no", 7, "Ben")]


def test_a_switch_can_spell_change_its_pace_and_turn_itself_off(host, devices):
    host.show(for_ben(moments.raid, settings={**moments.SETTINGS, "scan_pace": 0.3}))
    ben = by_switch(host, devices)
    switch_to(ben, "Be glad", "I'm glad", "the soap", "Spell", r"\bi\b", r"\bs\b", "Back", "Send")
    assert eventually(lambda: host.got(Tap)) == [Tap("glad", 9, "Ben", "I'm glad, because the soap is.")]
    switch_to(ben, "More", "Settings", "time on each choice", "^1 s")
    eventually(lambda: Adjust("Ben", "scan_pace", 1) in host.gestures)
    switch_to(ben, "More", "Settings", "One switch", "Off")
    expect(ben.locator(".switch")).to_have_count(0)


def test_scanning_holds_the_timers_but_not_for_ever(host, devices):
    ben = by_switch(host, devices)
    ben.evaluate(
        """() => {
            const send = WebSocket.prototype.send;
            window.holds = 0;
            WebSocket.prototype.send = function (text) { holds += text.includes("composing"); send.call(this, text); };
        }"""
    )
    switch_to(ben, "Challenge")
    assert ben.evaluate("holds") > 0
    ben.clock.run_for(10_000)
    settled = ben.evaluate("holds")
    choose(ben, look="light")
    host.show(for_ben(status="Ada goes on"))
    ben.clock.run_for(2000)
    expect(ben.get_by_role("status")).to_have_text("Ada goes on")
    ben.clock.run_for(6000)
    assert ben.evaluate("holds") == settled
