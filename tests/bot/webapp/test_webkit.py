"""A whole game in WebKit, the engine of every iPhone. It needs a screen, so `make webkit` runs it."""

import asyncio
import shutil
from pathlib import Path

import pytest

from tests.bot.running.samples import cheap_judges
from tests.bot.webapp.app import init_data
from tests.bot.webapp.phone import DUE, HASTE, LOOK, launch_url

webdriver = pytest.importorskip("selenium.webdriver")
Wait = pytest.importorskip("selenium.webdriver.support.wait").WebDriverWait

WATCH = """window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));"""
BOX = "return document.querySelector(arguments[0]).getBoundingClientRect().toJSON()"
PATIENCE = 120


@pytest.fixture
def judges():
    return cheap_judges


@pytest.fixture
def webkit():
    program = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    if not (program and shutil.which("WebKitWebDriver")):
        pytest.skip("Debian's webkit2gtk-driver is not installed")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(program)
    options.add_argument("--automation")
    with webdriver.WebKitGTK(options) as driver:
        driver.set_window_size(390, 780)
        yield Mouse(driver)


class Mouse:
    def __init__(self, driver):
        self.driver = driver

    def find(self, selector):
        return Wait(self.driver, PATIENCE, 0.02).until(
            lambda page: page.find_element("css selector", selector)
        )

    def middle(self, what):
        """Of a point, or of what a selector finds."""
        box = self.driver.execute_script(BOX, what if isinstance(what, str) else f'[data-point="{what}"]')
        return round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2)

    def press(self, what, dragged_to=None):
        actions = webdriver.ActionChains(self.driver, duration=0).w3c_actions
        actions.pointer_action.move_to_location(*self.middle(what)).pointer_down()
        if dragged_to is not None:
            actions.pointer_action.move_to_location(*self.middle(dragged_to))
        actions.pointer_action.pointer_up()
        actions.perform()

    def due(self):
        self.find(DUE)
        return self.driver.execute_script(f"return ({LOOK})()")

    def decide(self, seen, by_drag):
        """One step: the rearmost checker goes as far as it can, or the one button that can is pressed."""
        if seen["targets"] and by_drag and self.driver.find_elements("css selector", "[data-chosen]"):
            self.press("[data-chosen]", dragged_to=min(seen["targets"]))
        elif seen["targets"]:
            self.press(min(seen["targets"]))
        elif seen["movable"]:
            self.press(max(seen["movable"]))
        else:
            self.press("[data-control]:last-child")

    def play(self, url):
        """Returns the board's box at the start, and the result."""
        self.driver.get(url)
        self.driver.execute_script(WATCH + HASTE)
        self.find(".quick")
        self.press(".quick")
        self.find(DUE)
        board, steps = self.driver.execute_script(BOX, ".board"), 0
        while not (seen := self.due())["over"]:
            self.decide(seen, by_drag=(steps := steps + 1) % 5 == 0)
            assert steps < 2000
        # Selenium reads no text while the card fades in.
        return board, Wait(self.driver, PATIENCE).until(lambda _: self.find(".card h2").text)


async def test_a_game_is_played_from_the_home_to_its_result(club, anna, webkit):
    await anna.say("/start")
    board, result = await asyncio.to_thread(webkit.play, launch_url(club.app_url, init_data(anna)))
    await club.settle(jobs=True)
    assert min(board["width"], board["height"]) > 300
    assert " win" in result and anna.saw(" win")
    assert webkit.driver.execute_script("return errors") == []
