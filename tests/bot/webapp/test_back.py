"""Back, and what outlasts a reload, in a real browser."""

import pytest

from tests.bot.club import resign
from tests.bot.situations import POOR_START
from tests.bot.webapp.app import init_data

expect = pytest.importorskip("playwright.async_api").expect

OFFERED = """(wanted) => wanted ===
  JSON.parse(calls.filter(([name]) => name === "web_app_setup_back_button").pop()?.[1] ?? "{}").is_visible"""


async def test_back_retraces_the_way_also_offline_and_the_editors_draft_outlasts_a_reload(club, anna, phone):
    page = phone.page

    async def back():
        await page.wait_for_function(OFFERED, arg=True)
        await page.evaluate("Telegram.WebView.receiveEvent('back_button_pressed')")

    await anna.say("/play short easy")
    await anna.set_game(*POOR_START)
    await resign(anna)
    await club.settle(jobs=True)
    await phone.open(f"{club.app_url}?review=1", init_data(anna))
    for key in ("Next mistake", "Analyse", "Change", "Clear the board"):
        await phone.press(key)
    await phone.tap(6)
    await phone.press("Next")
    await phone.press("to 7")
    set_up = await phone.checkers()

    await anna.say("/settings")
    await anna.tap("Русский")
    await page.reload()
    await phone.press("Дальше")
    await expect(page.get_by_role("button", name="до 7")).to_have_attribute("aria-pressed", "true")
    await anna.tap("English")
    await back()
    await expect(page.locator("#dialog")).to_be_hidden()
    await expect(page.locator(".editor h1")).to_contain_text("position")
    assert await phone.checkers() == set_up
    for screen in (".question", ".review"):
        await back()
        await expect(page.locator(screen)).to_be_visible()

    await club.stop()
    await expect(page.locator("#connection")).to_be_visible()
    await back()
    await page.wait_for_function(OFFERED, arg=False)
    await expect(page.locator(".review")).to_have_count(0)
    await club.start(address=club.address)
    await phone.press("Settings")
    await back()
    await page.wait_for_function(OFFERED, arg=False)
    await expect(page.locator(".home")).to_be_visible()

    await page.locator("[data-tab=me]").click()
    await phone.press("My matches")
    await page.locator("#dialog .row").click(delay=500)  # Sooner is a double tap.
    await expect(page.locator(".review")).to_be_visible()
    await back()
    await expect(page.locator("#dialog .row")).to_be_visible()
