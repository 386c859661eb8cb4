"""Photograph real games for the README and the docs: `python -m scripts.make_screenshots [FOLDER]`."""

import os
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Page

from tests.web_tests.browser import Devices, chromium
from tests.web_tests.program import playing

PLAYERS = ("Ada", "Ben", "Cy")
SCREEN = {"width": 1440, "height": 810}
DEAL = {
    "hands": {
        "Ada": ["Giant", "Ladder", "Moon", "Frightened", "Key", "Wedding", "Boat"],
        "Ben": ["Forest", "Dragon", "Pumpkin", "Invisible", "Escape", "Mirror"],
        "Cy": ["Ring", "Tower", "Lost", "Witch", "Sneeze", "Basket"],
    }
}
TALE = (
    "Once there was a giant who could not get to sleep.",
    "Every night he lay awake, afraid.",
    "So he built a ladder out of ninety planks.",
    "He climbed up and unhooked the moon.",
    "Then he carried it off into the woods.",
)
RAID = (
    "It is a winter evening. I am in the library, reading a book.",
    "Her paper kite, in the attic, along the hall and up the stairs.",
    "Her kitten, in the kitchen, down the stairs.",
    "In the attic, I open the window and let the storm in.",
    "In the kitchen, I pour soup all over the floor.",
    "Yes, but the soup is cold.",
    "I'm glad the window is open, because the wind lifts my kite out of the goblins' reach.",
)


def photograph(page: Page, showing: str, path: Path) -> None:
    page.get_by_text(showing).first.wait_for(state="attached")
    page.evaluate("document.fonts.ready")
    page.wait_for_timeout(500)
    page.screenshot(path=path, quality=85)


def main() -> None:
    out = Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parent.parent / "docs" / "pictures"
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home, chromium() as browser:
        os.environ["HEARTHSIDE_HOME"] = home
        devices = Devices(browser)
        with playing(Path(home), "once", PLAYERS, "Ada", DEAL) as program:
            table = devices.open(program.url, SCREEN, color_scheme="dark")
            _, ben, _ = (devices.sit(program.link, name, color_scheme="dark") for name in PLAYERS)
            program.hear(*TALE)
            photograph(table, "carried it off", out / "once.jpg")
            photograph(ben, "carried it off", out / "seat.jpg")
        with playing(Path(home), "pollyanna", PLAYERS, "Ada") as program:
            table = devices.open(program.url, SCREEN, color_scheme="dark")
            for name in PLAYERS:
                devices.sit(program.link, name)
            program.hear(*RAID)
            photograph(table, "kite is safe", out / "pollyanna.jpg")


if __name__ == "__main__":
    main()
