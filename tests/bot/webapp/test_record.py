"""Recording in the app."""

import pytest

from bot.webapp import limits
from tests.bench.recording import findings, recorded_and_sent
from tests.bot.chat.review.matches import match_file
from tests.bot.webapp.app import app_button, init_data


async def test_a_recording_gets_the_review_of_its_file(club):
    recorder, recorded, sent = await recorded_and_sent(club, match_file())
    assert findings(recorded) == findings(sent) and set(recorder.plays) == {"offered", "on the board"}
    assert not any("fingerprint" in heard for heard in recorder.line.heard)


async def test_a_real_match_takes_under_four_taps_a_turn(club, shared, monkeypatch):
    for limit in ("REQUESTS", "SOCKET_BYTES"):
        monkeypatch.setattr(limits, limit, 10**6)
    data = (shared / "backgammon" / "matches" / "galaxy-redouble.txt").read_bytes()
    recorder, recorded, sent = await recorded_and_sent(club, data)
    assert findings(recorded) == findings(sent) and recorder.taps < 4 * recorder.plays.total()


async def test_a_roll_takes_two_taps_and_a_play_one_and_each_can_be_undone(club, anna, phone):
    page, expect = phone.page, pytest.importorskip("playwright.async_api").expect
    await phone.open(app_button(await anna.say("/record short cube")), init_data(anna))
    await phone.press("Me and an opponent")

    async def roll(*dice):
        for die in dice:
            await page.locator(f'.pad:not(.sent) [data-face="{die}"]').tap()

    await roll(3, 1)
    await page.get_by_role("button", name="8/5 6/5").tap()
    await expect(page.locator(".pad.rolling")).to_be_visible()
    await phone.press("Undo")
    await expect(page.locator(".likely")).to_have_count(4)
    await phone.press("Undo")
    await expect(page.locator(".dice:not([hidden])")).to_have_count(0)
    await roll(1, 3)
    await page.get_by_role("button", name="8/5 6/5").tap()
    await roll(2)
    await phone.press("Undo")
    await roll(5, 5)
    await expect(page.locator(".likely")).to_have_count(4)
    assert (await anna.table()).match.dice == (5, 5)
    await phone.press("Undo")
    await roll(4, 2)
    await phone.decide()
    await phone.press("Double")
    await phone.press("Drop")
    await expect(page.locator(".card")).to_contain_text("Opponent wins 1 point")
