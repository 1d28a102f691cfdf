"""A small tournament through the sandbox's page, in a real browser."""

import pytest

from tests.bot.chat.play.test_browser import play_a_turn, press
from tests.bot.sandbox.browser import open_page

expect = pytest.importorskip("playwright.async_api").expect

KEYS = {
    "en": {"join": "Join", "ready": "Ready", "done": "Done", "resign": "Resign the game"},
    "ru": {"join": "Участвовать", "ready": "Готов", "done": "Готово", "resign": "Сдать партию"},
}
LANGUAGES = {"Anna": "en", "Boris": "ru", "Vera": "en", "Gleb": "ru"}


async def take_up(page, name):
    """Their phone, in place of the one on the right unless it is on the screen."""
    phone = page.get_by_test_id(f"phone-{name.lower()}")
    if not await phone.is_visible():
        others = page.locator("[data-testid^=phone-]:not([data-testid=phone-anna]):visible")
        await others.get_by_test_id("owner").select_option(name)
    return phone, KEYS[LANGUAGES[name]]


async def say(phone, text):
    await phone.get_by_test_id("input").fill(text)
    await phone.get_by_test_id("send").click()


async def sit_down(club, page, *names):
    for name in names:
        phone, keys = await take_up(page, name)
        await phone.get_by_role("button", name=keys["ready"], exact=True).last.click()
        await expect(phone.get_by_test_id("messages")).not_to_be_empty()
        await club.settle()


async def resign(page, name):
    phone, keys = await take_up(page, name)
    await expect(phone.get_by_test_id("photo").last).to_be_visible()
    await say(phone, "/resign")
    await press(phone, keys["resign"])


@pytest.mark.faulty
async def test_four_people_who_never_started_the_bot_play_a_knockout_to_its_end(club, browser):
    async with open_page(browser, club.settings.api_url) as page:
        await expect(page.get_by_test_id("phone-anna")).to_be_visible()
        anna, _ = await take_up(page, "Anna")
        await anna.get_by_test_id("tab-group").click()
        await say(anna, "/tournament")
        await press(anna, "Next ›")
        await press(anna, "Long nardy")
        await expect(anna.get_by_role("button", name="✓ Long nardy")).to_be_visible()
        await press(anna, "Open the sign-up")
        for name in LANGUAGES:
            phone, _ = await take_up(page, name)
            await phone.get_by_test_id("tab-group").click()
            await press(phone, "Join")
            await expect(phone.get_by_test_id("messages")).to_contain_text("✅")
        await anna.get_by_test_id("tab-group").click()
        await press(anna, "Start (admins)")
        await press(anna, "My match")
        for winner, loser in (("Anna", "Gleb"), ("Boris", "Vera")):
            await sit_down(club, page, winner, loser)
            await resign(page, loser)

        await expect(anna.get_by_test_id("messages")).to_contain_text("You meet Boris")
        await sit_down(club, page, "Anna", "Boris")
        boris, _ = await take_up(page, "Boris")
        await expect(anna.locator("[data-callback^='p:3:']").first).to_be_visible()
        turns = [(anna, "Done"), (boris, "Готово")]
        if not await anna.get_by_test_id("keyboard").last.locator("[data-style=primary]").count():
            turns.reverse()
        await play_a_turn(*turns[0])
        await resign(page, "Anna")
        await expect(boris.get_by_test_id("messages")).to_contain_text("Boris выигрывает турнир")
        await anna.get_by_test_id("tab-group").click()
        await expect(anna.get_by_test_id("text").last).to_contain_text("Boris wins the tournament")
        await expect(anna.get_by_test_id("photo")).to_have_count(1)
