"""The bot played through the sandbox's page, in a real browser."""

import pytest

from tests.bot.club import resign, seat_friends
from tests.bot.sandbox.browser import open_page
from tests.bot.situations import BOTH_POOR

expect = pytest.importorskip("playwright.async_api").expect


async def press(phone, name):
    await phone.get_by_role("button", name=name).last.click()


async def play_a_turn(phone, done):
    """Tap whatever is marked until the turn can be ended."""
    keyboard = phone.get_by_test_id("keyboard").last
    await expect(keyboard.locator("[data-style]").first).to_be_visible()
    label = None
    while label != done:
        marked = keyboard.locator("[data-style=success]")
        key = marked.first if await marked.count() else keyboard.locator("[data-style=primary]").first
        label, drawn = await key.inner_text(), await key.get_attribute("data-callback")
        await key.click()
        await expect(keyboard.locator(f"[data-callback='{drawn}']")).to_have_count(0)


async def test_two_friends_meet_by_a_link_and_play(club, browser):
    async with open_page(browser, club.settings.api_url) as page:
        anna, boris = page.get_by_test_id("phone-anna"), page.get_by_test_id("phone-boris")
        await anna.get_by_test_id("start").click()
        for key in ("A friend", "Long nardy"):
            await press(anna, key)
        await expect(anna.get_by_role("button", name="✓ Long nardy")).to_be_visible()
        for key in ("Get the invite link", "Share with a friend"):
            await press(anna, key)
        await boris.get_by_test_id("shared-link").click()
        await press(boris, "Принять")
        for phone in (anna, boris):
            await expect(phone.get_by_test_id("photo")).to_be_visible()

        turns = [(anna, "Done"), (boris, "Готово")]
        if "Your turn" not in await anna.get_by_test_id("text").last.inner_text():
            turns.reverse()
        for phone, done in turns * 2:  # The first plays are forced, and leave nothing to review.
            await play_a_turn(phone, done)
        await expect(anna.get_by_test_id("text").last).to_contain_text("🔴 Boris")

        await anna.get_by_test_id("input").fill("/resign")
        await anna.get_by_test_id("send").click()
        await press(anna, "Resign the game")
        await expect(boris.get_by_test_id("messages")).to_contain_text("Boris выигрывает 2 очка")
        await expect(boris.get_by_test_id("messages")).to_contain_text("слишком мало ходов для оценки")


async def test_at_a_matchs_end_the_review_fits_a_phone_in_both_languages(club, anna, browser):
    boris = club.person("Boris", "ru")
    await seat_friends(anna, boris, "short mars 5")
    for score in ((0, 0), (0, 3)):
        await anna.set_game(*BOTH_POOR, score=score)
        await resign(anna)
        if (await anna.table()).is_running:
            await anna.tap("Next game")
    await club.settle(jobs=True)
    async with open_page(browser, club.settings.api_url, 390, 844) as page:
        for name, texts in (("anna", ("0 : 6", "Rematch")), ("boris", ("6 : 0", "Реванш"))):
            phone = page.get_by_test_id(f"phone-{name}")
            await phone.scroll_into_view_if_needed()
            last = phone.get_by_test_id("message").last
            for text in ("??", *texts):
                await expect(last).to_contain_text(text)
            await expect(last).to_be_in_viewport(ratio=0.999)
