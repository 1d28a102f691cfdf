"""Two strangers on the sandbox's page, in a real browser."""

from tests.bot.chat.play.test_browser import expect, play_a_turn, press
from tests.bot.sandbox.browser import open_page


async def test_two_strangers_are_paired_play_talk_and_are_rated(club, browser):
    async with open_page(browser, club.settings.api_url) as page:
        anna, boris = page.get_by_test_id("phone-anna"), page.get_by_test_id("phone-boris")
        for phone in (anna, boris):
            await phone.get_by_test_id("start").click()
        await press(anna, "Find an opponent")
        await expect(anna.get_by_test_id("text").last).to_contain_text("Nobody else is looking")
        await club.wait(90)
        await press(boris, "Длинные нарды ⇄")
        await expect(boris.get_by_role("button", name="Короткие нарды ⇄")).to_be_visible()
        await press(boris, "Найти соперника")
        await press(anna, "Ready")
        for phone in (anna, boris):
            await expect(phone.get_by_test_id("photo")).to_be_visible()

        turns = [(anna, "Done"), (boris, "Готово")]
        if "Your turn" not in await anna.get_by_test_id("text").last.inner_text():
            turns.reverse()
        for phone, done in turns:
            await play_a_turn(phone, done)
        for key in ("Menu", "Good luck"):
            await press(anna.get_by_test_id("messages"), key)
        await expect(boris.get_by_test_id("text").last).to_contain_text("Anna: Удачи!")

        for key in ("Menu", "Resign…", "Resign the game"):
            await press(anna.get_by_test_id("messages"), key)
        await expect(boris.get_by_test_id("messages")).to_contain_text("Boris 1510 (+10,0)")
