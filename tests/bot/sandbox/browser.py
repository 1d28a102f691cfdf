"""A Playwright page in the system's Chromium."""

import shutil
from contextlib import asynccontextmanager

import pytest

NAMES = ("chromium", "chromium-browser", "google-chrome")
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    # For each window Chromium loads pages of its own, which cost more than the page under test.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,InitialWebUI,"
    "WebUIReloadButton,SpareRendererForSitePerProcess",
    "--disable-gpu-rasterization",
    "--disable-software-rasterizer",
]


@asynccontextmanager
async def chromium():
    executable = next(filter(None, map(shutil.which, NAMES)), None)
    if executable is None:
        pytest.skip("Chromium is not on PATH")
    playwright = pytest.importorskip("playwright.async_api")
    playwright.expect.set_options(timeout=30_000)
    async with (
        playwright.async_playwright() as driver,
        await driver.chromium.launch(executable_path=executable, args=FLAGS) as browser,
    ):
        yield browser


@asynccontextmanager
async def open_page(browser, url, width=1000, height=900):
    screen = {"width": width, "height": height}
    async with await browser.new_page(viewport=screen, reduced_motion="reduce") as page:
        await page.goto(url)
        yield page
