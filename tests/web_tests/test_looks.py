"""Every screen, in every look and at every size."""

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from tests.web_tests import moments
from tests.web_tests.browser import LAPTOP, LOOKS, PHONE, SMALL_PHONE, TELEVISION, choose

RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
AXE = """async rules => (await axe.run({runOnly: rules, resultTypes: ["violations"]})).violations
    .flatMap(({id, nodes}) => nodes.map(({html}) => `${id}: ${html.slice(0, 120)}`))"""

# Words that lie outside the window or outside their own box, and targets under 44 px.
MISFITS = """() => {
    const found = [], width = document.documentElement.clientWidth;
    if (document.documentElement.scrollWidth > width) found.push("the page scrolls sideways");
    const texts = document.createTreeWalker(document.getElementById("page"), NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const text = texts.currentNode, parent = text.parentElement, range = new Range();
        if (!text.data.trim() || parent.closest(".unseen, option") || !parent.checkVisibility()) continue;
        range.selectNode(text);
        const box = parent.closest("button, .card, .index-card, .player, .book, .question, .switch, body");
        const words = range.getBoundingClientRect(), room = box.getBoundingClientRect();
        const spills = words.left < room.left - 4 || words.right > room.right + 4;
        if (spills || words.left < 0 || words.right > width) found.push(`cut off: ${text.data}`);
    }
    for (const target of document.querySelectorAll("button, a, input, select, summary")) {
        const {width, height} = target.getBoundingClientRect();
        if (target.checkVisibility() && Math.min(width, height) < 43.9) found.push(`small: ${target.outerHTML}`);
    }
    return found;
}"""
OPEN_DRAWERS = "document.querySelectorAll('details').forEach(drawer => drawer.open = true)"


def visit(host, page, moment):
    table, seats = moment()
    host.show((table, seats))
    expect(page.locator(".status")).to_have_text(table.status)
    expect(page.locator(".open-hands section")).to_have_count(0 if "/seat" in page.url else len(table.open_hands))
    page.evaluate("document.fonts.ready")


def screens(host, devices, table_size, phone_size):
    """Yields a name and a page that is showing that screen."""
    table = devices.open(host.url, table_size)
    for moment in moments.MOMENTS:
        visit(host, table, moment)
        yield f"table, {moment.__name__}", table
    phone = devices.open(f"{host.url}join#0", phone_size)
    phone.get_by_text("That is not the code").wait_for()
    yield "asking for the code", phone
    phone.get_by_label("The code").fill(host.code)
    phone.keyboard.press("Enter")
    phone.get_by_text("Who are you?").wait_for()
    yield "choosing a seat", phone
    phone.get_by_role("button", name="Ben").click()
    for moment in (moments.storytelling, moments.voting, moments.won, moments.raid):
        visit(host, phone, moment)
        yield f"seat, {moment.__name__}", phone
    phone.get_by_role("button", name="I use one switch").click()
    visit(host, phone, moments.storytelling)
    yield "one switch", phone
    phone.goto(f"{host.url}seat#lost")
    phone.get_by_role("link", name="Join the game").wait_for()
    yield "no seat", phone


def dress(page, **choices):
    page.evaluate("async choices => (await import('/static/js/device.js')).changeDevice(choices)", choices)


def test_axe_finds_no_violation_on_any_screen_in_any_look(host, devices):
    found = []
    for name, page in screens(host, devices, LAPTOP, PHONE):
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE_SCRIPT)
        if name.endswith("storytelling"):
            page.evaluate(OPEN_DRAWERS)
        page.evaluate("scrollTo(0, document.body.scrollHeight)")  # Until then, the news lies over something.
        for look in LOOKS:
            dress(page, look=look)
            found += [f"{name}, {look}: {violation}" for violation in page.evaluate(AXE, RULES)]
        page.evaluate(OPEN_DRAWERS.replace("true", "false"))
    assert not found


@pytest.mark.parametrize(("table_size", "phone_size"), [(SMALL_PHONE, SMALL_PHONE), (LAPTOP, LAPTOP)], ids=str)
def test_nothing_is_cut_off_at_320_px_or_at_200_per_cent(host, devices, table_size, phone_size):
    found = []
    for name, page in screens(host, devices, table_size, phone_size):
        page.evaluate(OPEN_DRAWERS)
        for size in (2, 1):
            dress(page, size=size)
            found += [f"{name}, text at {size:.0%}: {misfit}" for misfit in page.evaluate(MISFITS)]
    assert not found


def test_the_check_for_cut_off_words_can_fail(host, devices):
    page = devices.open(host.url, SMALL_PHONE)
    visit(host, page, moments.storytelling)
    page.evaluate("document.querySelector('.status').style.cssText = 'white-space: pre; font-size: 99px'")
    assert "cut off: Ada is telling" in page.evaluate(MISFITS)


def test_text_at_200_per_cent_is_twice_the_size_and_is_remembered(host, devices):
    page = devices.open(host.url, TELEVISION)
    visit(host, page, moments.storytelling)
    size = "parseFloat(getComputedStyle(document.body).fontSize)"
    usual = page.evaluate(size)
    choose(page, size=2)
    page.reload()
    page.locator(".status").wait_for()
    assert page.evaluate(size) == pytest.approx(2 * usual, rel=0.01)


def test_nobody_has_to_scroll_the_television_or_a_phone_on_a_stand(host, devices):
    television = devices.open(host.url, TELEVISION)
    for moment in moments.MOMENTS:
        visit(host, television, moment)
        assert television.evaluate("document.documentElement.scrollHeight") <= TELEVISION["height"], moment.__name__
    host.show(moments.storytelling())
    phone = devices.sit(host.link, "Ben", viewport=SMALL_PHONE)
    for part in (".hint", ".book", ".ending", ".hand"):
        expect(phone.locator(part)).to_be_in_viewport(ratio=1)


def luminance(colour):
    digits = colour.lstrip("#")
    channels = [int(digit * 2, 16) for digit in digits] if len(digits) == 3 else bytes.fromhex(digits)
    linear = [c / 255 / 12.92 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in channels]
    return sum(weight * part for weight, part in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def test_every_ink_can_be_read_on_the_worst_part_of_its_ground(host, devices):
    """axe cannot judge words that lie on a gradient."""
    page = devices.open(host.url)
    grounds = {
        ("text", "quiet", "accent"): ("room", "panel", "embers"),
        ("ink", "soft-ink", "red-ink", "green-ink"): ("paper", "paper-edge"),
        ("on-accent",): ("accent",),
        ("on-alarm",): ("alarm",),
    }
    pairs = [(ink, ground) for inks, beneath in grounds.items() for ink in inks for ground in beneath]
    colours = "names => names.map(name => getComputedStyle(document.body).getPropertyValue(`--${name}`))"
    for look in LOOKS:
        dress(page, look=look)
        for pair in pairs:
            dark, light = sorted(map(luminance, page.evaluate(colours, list(pair))))
            assert (light + 0.05) / (dark + 0.05) >= (7 if look == "contrast" else 4.5), (look, pair)


def test_motion_can_be_turned_off(host, devices):
    page = devices.open(host.url, LAPTOP, reduced_motion="no-preference")
    visit(host, page, moments.storytelling)
    moving = "[...document.querySelectorAll('*')].some(part => getComputedStyle(part).animationName !== 'none')"
    assert page.evaluate(moving)
    choose(page, motion=False)
    assert not page.evaluate(moving)
