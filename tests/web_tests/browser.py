"""Real Chromium, as a television or as a phone."""

import json
import os
import re
import shutil
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser")
"""The shell is the same engine with no window, and takes about a third less work."""
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--use-fake-device-for-media-stream",
    "--use-fake-ui-for-media-stream",
]
TELEVISION = {"width": 1920, "height": 1080}
LAPTOP = {"width": 1280, "height": 720}
PHONE = {"width": 390, "height": 750}
SMALL_PHONE = {"width": 320, "height": 568}
PATIENCE_MS = int(os.environ.get("PATIENCE_MS", 30_000))
LOOKS = ("dark", "light", "contrast")
LIT = """document.querySelector(".notices").textContent.includes("out of reach")
    ? "" : (document.querySelector(".lit.group") ? "Group: " : "") + document.querySelector(".lit").textContent"""
GROUP = "Group: "


@contextmanager
def chromium():
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, BROWSERS)), None)
    assert path, "Chromium is missing: install it, or name it in CHROMIUM"
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield browser
        browser.close()


class Devices:
    """Each page is a device of its own, with its own storage. `errors` gathers what their scripts threw."""

    def __init__(self, browser):
        self.browser = browser
        self.contexts = []
        self.errors = []

    def open(self, url, viewport=PHONE, script=None, held_clock=False, **options):
        """With `held_clock`, time on the page moves only when told, so a busy machine cannot miss a choice."""
        usual = {"reduced_motion": "reduce", "permissions": ["screen-wake-lock"]}
        context = self.browser.new_context(viewport=viewport, **usual | options)
        self.contexts.append(context)
        if script:
            context.add_init_script(script)
        if held_clock:
            context.clock.install(time=0)
            context.clock.pause_at(1000)
        page = context.new_page()
        page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        page.goto(url)
        return page

    def sit(self, link, name, ready=True, **options):
        """Scan the QR code, and choose a name."""
        page = self.open(link, **options)
        page.get_by_role("button", name=name, exact=True).click()
        page.get_by_role("heading", name="Settle in").wait_for()
        if ready:
            page.get_by_role("button", name="Ready").click()
        return page

    def close(self):
        for context in self.contexts:
            context.close()


def choose(page, **settings):
    """Change settings through their forms, open or not."""
    for name, value in settings.items():
        page.locator(f"select#{name}").select_option(json.dumps(value), force=True)


def switch_to(page, *labels):
    """Let the light move on until it reaches each label, and press the one key. The page's clock must be held.

    Where a long list has been split into groups, the group that names the label is opened on the way.
    """
    for label in labels:
        passed = []
        while True:
            page.clock.run_for(250)
            passed.append(page.evaluate(LIT))
            if not passed[-1]:  # The page's hurried clock made the host seem silent, so it calls again.
                page.clock.run_for(1000)
                page.wait_for_timeout(100)
            elif re.search(label, passed[-1].removeprefix(GROUP)):
                page.keyboard.press("Space")
                if not passed[-1].startswith(GROUP):
                    break
            assert len(passed) < 150, f"{label} never lit up among {set(passed)}"
