"""The ways of moving that players bring from other apps, in a real browser."""

import re

import pytest

from bot.actions.lobby.people import change_settings
from bot.domain.person import Woodwork
from tests.bot.running.samples import cheap_judges
from tests.bot.situations import arranged
from tests.bot.webapp.test_touch import moved_on
from tests.engine.setups import OPENING, short

expect = pytest.importorskip("playwright.async_api").expect


@pytest.fixture
def judges():
    return cheap_judges


async def test_taps_play_the_left_die_and_make_points_on_a_turned_board_and_outlive_a_reload(
    club, anna, phone
):
    async def change(**settings):
        async with club.service.core.transaction() as tx:
            await change_settings(tx, (await tx.store.people.get(anna.id)).with_settings(**settings))

    async def tapped(*spots):
        """The player's checkers on the points from 1 to 13 that hold any."""
        for spot in spots:
            await phone.tap(spot)
        held = (re.search(r"(?:Light|Белый) (\d+)", name) for name in (await phone.checkers())[:13])
        return {point: int(found[1]) for point, found in enumerate(held, 1) if found}

    await change(is_turned=True, board=Woodwork.ASH)
    await anna.say("/play short easy")
    await anna.set_game(arranged(short(OPENING, OPENING)), "roll 3 1")
    await phone.sit(anna)
    await phone.due()
    first, last = await phone.middle(1), await phone.middle(12)
    assert first["x"] == pytest.approx(last["x"]) and first["y"] > last["y"]
    assert await tapped(5) == {5: 2, 6: 4, 8: 2, 13: 5}
    await phone.press("Undo")
    assert await tapped(8, 8) == {5: 1, 6: 5, 8: 2, 13: 5}
    await phone.press("Undo")
    version = (await anna.table()).version
    half_made = {6: 5, 7: 1, 8: 2, 13: 5}
    assert await tapped(".dice[data-colour='0']", 8, 8) == half_made
    await phone.page.reload()
    await phone.due()
    assert await tapped() == half_made
    await change(chosen_language="ru", shortcut=True, ends_turn=True)
    await expect(phone.page.get_by_role("button", name="Вернуть")).to_be_enabled()
    assert await tapped(13) == half_made | {10: 1, 13: 4}
    await moved_on(anna, version)
    assert (await anna.table()).transcript.lines[version] == "play 8 1 13 3"

    await change(chosen_language="en")
    await anna.say("/play short easy")
    await anna.set_game(arranged(short({6: 3, 2: 2}, {6: 9})), "roll 2 1")
    await phone.sit(anna)
    for key in ("Auto-finish", "Finish for me"):
        await phone.press(key)
    await expect(phone.page.get_by_role("button", name="Rematch")).to_be_visible()
