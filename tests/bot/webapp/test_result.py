"""The end of a game, in the app and in the chat."""

import pytest

from tests.bot.club import resign
from tests.bot.situations import POOR_START
from tests.bot.webapp.app import Line

expect = pytest.importorskip("playwright.async_api").expect


async def test_a_result_is_shared_from_either_window_by_its_players_only(club, anna, boris):
    await anna.say("/play short easy")
    await resign(anna)
    assert "Forward" in await anna.tap("Share")
    card = anna.last
    assert card.photo and "Easy bot wins 3 points" in card.text
    assert [key["url"] for row in card.keyboard for key in row] == ["https://t.me/nardy_test_bot"]

    messages = len(anna.inbox)
    shared = (await (await Line.of(anna)).ask("share-result", game=1))["share"]
    prepared = club.stand_in.queries.prepared[shared["message"]].content
    assert (prepared.file.data, prepared.keyboard) == (card.photo, card.keyboard)
    assert "refusal" in await (await Line.of(boris)).ask("share-result", game=1)
    assert (await club.http.get(f"{club.app_url}poster/1.jpg")).status == 404
    await club.settle()
    assert len(anna.inbox) == messages


async def test_resigning_hides_no_board_and_the_result_checks_its_rolls_and_leads_to_a_move(
    club, anna, phone
):
    await anna.say("/play short easy")
    await phone.sit(anna)
    await phone.due()
    page = phone.page
    await phone.tap(12)
    await expect(page.locator("#toast.shown")).to_be_visible()
    await phone.press("Menu")
    assert not await page.locator("#toast.shown").count()
    await phone.press("Resign")
    await expect(page.locator(".card")).to_contain_text("Resign?")
    await expect(page.locator("#dialog")).to_be_hidden()
    await page.evaluate("Telegram.WebView.receiveEvent('back_button_pressed')")
    await expect(page.locator("[data-control=done]")).to_be_visible()
    for key in ("Menu", "Resign", "Resign the game"):
        await phone.press(key)
    await expect(page.locator(".audit.good")).to_contain_text("checked on this device")

    await anna.say("/play short easy")
    await anna.set_game(*POOR_START)
    await phone.sit(anna)
    await phone.due()
    await resign(anna)
    await expect(page.locator(".card")).to_contain_text("You and Easy bot so far: 0 : 2")
    await expect(page.locator(".audit.bad")).to_be_visible()  # These rolls were set, not thrown.
    await page.set_viewport_size({"width": 320, "height": 520})
    await expect(page.locator(".highlight").last).to_be_in_viewport(ratio=0.99)
    await phone.press("Costliest move")
    await expect(page.locator(".notes")).to_contain_text("a blunder")
    await club.settle(jobs=True)
    messages = len(anna.inbox)
    await phone.press("Keep")
    await expect(page.get_by_role("alert")).to_contain_text("in your practice")
    await club.settle(jobs=True)
    assert len(anna.inbox) == messages
    await page.get_by_role("button", name="Moves").first.tap()
    await page.locator(".moves button").nth(1).tap()
    await expect(page.locator(".notes h2")).to_contain_text("Move 2.")
