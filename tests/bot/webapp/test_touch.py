"""Playing with a finger, in a real browser."""

import asyncio
import time
from dataclasses import replace

import pytest

from bot.actions.lobby.people import change_settings
from bot.actions.play.dice import restart_chain
from bot.actions.play.seating import FIRST_NUMBERS
from bot.sandbox.launch import free_port
from bot.webapp import app, assets
from tests.bot.club import on_turn, seat_friends
from tests.bot.running.process import hosted
from tests.bot.running.samples import cheap_judges
from tests.bot.running.scenes import start_a_clock
from tests.bot.sandbox.browser import open_page
from tests.bot.situations import BOTH_HAVE_MOVED, arranged
from tests.bot.webapp.app import init_data
from tests.engine.setups import OPENING, long, short

expect = pytest.importorskip("playwright.async_api").expect

REFUSALS = {
    "That is not your checker": (short(OPENING, OPENING), "5 3", 12, None),
    "That point is closed": (short(OPENING, OPENING), "5 3", 24, 19),
    "No such die": (short(OPENING, OPENING), "5 3", 13, 11),
    "Enter from the bar first": (short({25: 1, 13: 14}, OPENING), "4 3", 13, 10),
    "Only one checker a turn may leave the head": (long({24: 13, 20: 1, 15: 1}, {24: 15}), "2 1", 24, 23),
    "six-point block": (long({24: 8, 11: 1, 10: 2, 9: 1, 8: 2, 7: 1}, {24: 15}), "4 1", 10, 6),
    "not all home": (short({13: 2, 9: 1, 5: 6, 3: 6}, {6: 15}), "5 3", 5, 0),
    "A higher checker must move first": (short({5: 2, 4: 2, 3: 2, 2: 3}, {6: 15}), "6 1", 3, 0),
    "Both dice must be played": (short({24: 1, 9: 1, 4: 13}, {7: 2, 8: 2, 23: 2, 6: 9}), "6 1", 9, 8),
    "the larger die must be": (short({24: 1, 1: 14}, {12: 2, 5: 13}), "6 5", 24, 19),
}


@pytest.fixture
def judges():
    return cheap_judges


@pytest.mark.parametrize(("game", "by_drag"), [("Backgammon", True), ("Long nardy", False)])
async def test_a_game_is_played_from_the_home_to_its_end_and_costs_the_chat_few_messages(
    club, anna, phone, game, by_drag
):
    await anna.say("/start")
    await phone.open(club.app_url, init_data(anna))
    since = len(club.stand_in.calls)
    for key in ("The computer", game, "My level", "Easy", "Play"):
        await phone.press(key)
    decisions = 0
    while await phone.decide(by_drag):
        decisions, club.now, by_drag = decisions + 1, club.now + 1, by_drag ^ (decisions == 8)
        if decisions == 13:
            await phone.due()
            before = await phone.checkers()
            await anna.skip_to_the_end()
            while await phone.checkers() == before:  # noqa: ASYNC110
                await asyncio.sleep(0.01)
    await club.settle(jobs=True)
    assert decisions > 12 and await phone.page.get_by_role("button", name="Rematch").is_visible()
    assert anna.saw("fingerprint") and anna.saw("wins") and anna.last.photo
    assert len([call for call in club.stand_in.calls[since:] if "chat_id" in call.params]) <= 6


async def test_a_friend_in_the_app_plays_one_on_the_keypad_and_names_stay_text(club, anna, phone):
    friend = club.person("<img src=x>")
    await seat_friends(anna, friend, "long")
    await phone.sit(anna)
    for _ in range(8):
        version = (await friend.table()).version
        if (await on_turn(friend, anna))[0] is friend:
            await friend.decide()
        else:
            await phone.decide()
            await moved_on(friend, version)
    await expect(phone.page.locator(".plate b").first).to_have_text("<img src=x>")
    await friend.say("/resign")
    await friend.tap("Resign the game")
    await expect(phone.page.get_by_role("alertdialog")).to_contain_text("Anna wins")


async def moved_on(person, version):
    while (await person.table()).version == version:  # noqa: ASYNC110
        await asyncio.sleep(0.01)
    await person.club.settle()


async def test_a_forbidden_drop_sends_the_checker_back_and_names_each_rule(club, anna, phone):
    for rule, (position, dice, start, end) in REFUSALS.items():
        await anna.say(f"/play {position.variant} easy")
        await anna.set_game(arranged(position), f"roll {dice}")
        await phone.sit(anna)
        await phone.due()
        if "head" in rule:
            await phone.drag(24, 22)
        before = await phone.checkers()
        await (phone.tap(start) if end is None else phone.drag(start, end))
        await expect(phone.page.get_by_role("alert")).to_contain_text(rule)
        assert await phone.checkers() == before
        await anna.say("/resign")
        await anna.tap("Resign the game")


async def test_two_on_one_screen_double_take_and_check_the_dice(club, anna, phone):
    await anna.say("/play two short cube")
    await phone.sit(anna)
    await phone.decide()
    for key in ("Double", "Take"):
        await phone.press(key)
    await expect(phone.page.locator(".cube")).to_have_text("2")
    for key in ("Menu", "Fair dice", "Check the rolls"):
        await phone.press(key)
    await expect(phone.page.locator(".verdict.good")).to_have_count(3)


async def test_a_play_made_while_the_socket_is_cut_is_not_shown_as_made_and_is_made_once(
    club, anna, boris, phone
):
    await seat_friends(anna, boris, "short")
    await anna.set_game(*BOTH_HAVE_MOVED)
    first, second = await on_turn(anna, boris)
    version = (await second.table()).version
    await phone.sit(first)
    await phone.due()
    await phone.drag(13, 8)
    await club.stop()
    await expect(phone.page.locator("#connection")).to_be_visible()
    await phone.drag(13, 10)
    await phone.press("Done")
    await expect(phone.page.locator(".prompt")).to_have_text("Sending your move…")
    await club.start(address=club.address)
    await moved_on(second, version)
    assert [line for line in (await second.table()).transcript.lines if "13" in line] == ["play 13 5 13 3"]
    await expect(phone.page.locator("#connection")).to_be_hidden()


async def test_a_turn_goes_on_after_the_bot_is_killed_in_the_middle_of_it(tmp_path, phone):
    async with hosted(tmp_path) as host:
        url = host.settings["NARDY_APP_URL"] = f"http://127.0.0.1:{free_port()}/"
        (anna := host.stand_in.user("Anna")).send("/play two long")
        await host.start()
        await host.until(lambda: any(message.photo for message in anna.chat.messages))
        await phone.open(f"{url}?table=1", anna.init_data())
        await phone.due()
        await phone.move()
        before = await phone.checkers()
        await host.kill()
        await expect(phone.page.locator("#connection")).to_be_visible()
        await host.start()
        await expect(phone.page.locator("#connection")).to_be_hidden(timeout=120_000)
        assert await phone.checkers() == before
        await phone.decide()
        await expect(phone.page.locator(".prompt")).not_to_contain_text("Done")
        await expect(phone.page.locator(".status")).to_contain_text("/")


async def test_the_second_half_of_a_double_tap_presses_nothing_new(club, anna, phone):
    await anna.say("/play two short cube")
    await phone.sit(anna)
    await phone.decide()
    await phone.due()
    spot = await phone.middle("[data-control=double]")
    spot["x"] -= 40
    began = time.time()
    for kind, after in (("Start", 0), ("End", 0.02), ("Start", 0.35), ("End", 0.37)):
        await phone.touch(kind, *[spot] * (kind == "Start"), timestamp=began + after)
        if after == 0.02:
            await expect(phone.page.locator("[data-control=drop]")).to_be_enabled()
    await phone.press("Take")
    await expect(phone.page.locator(".cube:not(.offered)")).to_have_text("2")


async def test_a_clock_that_runs_elsewhere_calls_the_player_back(club, anna, boris, phone):
    await start_a_clock(anna, boris)
    first, _ = await on_turn(anna, boris)
    await phone.open(f"{club.app_url}?editor=0", init_data(first))
    await phone.press("Your clock is running")
    assert (await phone.due())["movable"]
    await expect(phone.page.locator("#call")).to_be_hidden()


async def at_the_start(anna, phone):
    await anna.say("/play short easy")
    await anna.set_game(*BOTH_HAVE_MOVED)
    await phone.sit(anna)
    await phone.due()


async def test_a_resting_finger_neither_blocks_a_drag_nor_taps_and_a_late_hint_is_shown(anna, phone):
    await at_the_start(anna, phone)
    version = (await anna.table()).version
    for end, rests_on, rests_first in ((8, ".status", True), (10, ".dice", False), (10, 6, True)):
        if rests_on == 6:
            await phone.press("Undo")
        resting, moving = await phone.middle(rests_on) | {"id": 1}, await phone.middle(13) | {"id": 2}
        await phone.touch("Start", resting if rests_first else moving)
        await phone.touch("Start", resting, moving)
        resting["y"] += 20
        await phone.touch("Move", resting, moving)
        await phone.touch("Move", resting, moving | {"y": moving["y"] + 40})
        await phone.touch("Move", resting, moving := await phone.middle(end) | {"id": 2})
        await phone.touch("End", moving)
        await phone.touch("End")
        assert ("done" in (await phone.look())["controls"]) == (end == 10)
    await phone.press("Hint")
    await expect(phone.page.locator(".panel")).to_contain_text("Best")
    assert "done" in (await phone.look())["controls"] and (await anna.table()).version == version


async def test_after_one_tap_has_moved_the_next_starts_a_new_move(club, anna, phone):
    await anna.say("/play short easy")
    async with club.service.core.transaction() as tx:
        await change_settings(tx, (await tx.store.people.get(anna.id)).with_settings(shortcut=True))
    await anna.set_game(arranged(short(OPENING, OPENING)), "roll 6 6")
    await phone.sit(anna)
    await phone.due()
    await phone.tap(8)
    moved = await phone.checkers()
    await phone.tap(3)
    await expect(phone.page.get_by_role("alert")).to_contain_text("not your checker")
    assert await phone.checkers() == moved and "undo" in (await phone.look())["controls"]


async def test_a_page_outlives_an_upgrade_with_its_play(club, anna, phone, monkeypatch):
    async def upgrade(release):
        def upgraded(pictures):
            made = assets.Assets(pictures)
            made.release = release
            return made

        monkeypatch.setattr(app, "Assets", upgraded)
        await club.start(address=club.address)
        await expect(phone.page.locator(f"script[src*='{release}']")).to_be_attached()

    await at_the_start(anna, phone)
    version = (await anna.table()).version
    await phone.drag(13, 8)
    half_made = await phone.checkers()
    await club.stop()
    await upgrade("a" * 12)
    await phone.due()
    assert await phone.checkers() == half_made
    await club.stop()
    await phone.drag(13, 10)
    await phone.press("Done")
    await upgrade("b" * 12)
    await moved_on(anna, version)
    assert (await anna.table()).transcript.lines[len(BOTH_HAVE_MOVED)] == "play 13 5 13 3"
    async with phone.page.expect_event("domcontentloaded"):
        await phone.page.evaluate(f"void import('{club.app_url}{'a' * 12}/lobby/form.js')")
    assert await phone.due()


async def test_the_page_gives_a_number_for_each_fingerprint_and_checks_that_it_is_used(club, anna, phone):
    async def verdicts():
        table = await anna.table()
        await phone.decide()
        await moved_on(anna, table.version)
        await phone.due()
        for key in ("Menu", "Fair dice", "Check the rolls"):
            await phone.press(key)
        await expect(phone.page.locator(".verdict")).to_have_count(3)
        bad = await phone.page.locator(".verdict.bad").all_text_contents()
        await phone.page.keyboard.press("Escape")
        return bad, (await anna.table()).cup.numbers[0]

    await anna.say("/play long easy")
    await phone.sit(anna)
    bad, first = await verdicts()
    assert not bad and first not in FIRST_NUMBERS
    table = await anna.table()
    async with club.service.core.transaction() as tx:
        await restart_chain(tx, table)
    await expect(phone.page.get_by_role("dialog")).to_contain_text("restored from a backup")
    await phone.page.keyboard.press("Escape")
    bad, second = await verdicts()
    assert not bad and second != first
    table = await anna.table()
    async with club.store() as store:
        await store.tables.save(replace(table, cup=table.cup.with_number(0, 7)))
    (bad,), _ = await verdicts()
    assert "without this device's number" in bad


async def test_a_stale_page_is_told_what_to_do(club, anna, phone):
    await phone.open(club.app_url, anna.user.init_data(auth_date=1))
    await expect(phone.page.locator("main")).to_contain_text("over a week ago")


async def test_the_sandboxs_phone_opens_the_board_and_the_keyboard_plays(club, browser):
    async with open_page(browser, club.settings.api_url) as page:
        club.now = await page.evaluate("Date.now() / 1000")
        anna = page.get_by_test_id("phone-anna")
        await anna.get_by_test_id("start").click()
        await anna.get_by_test_id("input").fill("/play two long")
        await anna.get_by_test_id("send").click()
        await anna.get_by_role("button", name="Touch board").click()
        app = anna.get_by_test_id("app").content_frame
        await app.locator("[data-point='24'][data-movable]").focus()
        while await app.locator("[data-control=done]").is_disabled():
            await page.keyboard.press("Enter")
        await page.keyboard.press("Enter")
        await expect(app.locator(".status")).to_contain_text("(forced)")
        await anna.get_by_test_id("app-close").click()
        await expect(anna.get_by_test_id("text").last).to_contain_text("(forced)")
