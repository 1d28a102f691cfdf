"""The review, exercises and any position, in a real browser."""

import pytest

from engine.notation.ids import read_id
from tests.bot.club import resign, seat_friends
from tests.bot.situations import BOTH_HAVE_MOVED, POOR_START
from tests.bot.webapp.app import Line, app_button, init_data

expect = pytest.importorskip("playwright.async_api").expect


async def a_poor_game(anna):
    await anna.say("/play short easy")
    await anna.set_game(*POOR_START)
    await resign(anna)
    await anna.club.settle(jobs=True)


async def test_the_curve_slides_over_the_game_and_a_mistake_is_tried_again_on_the_spot(club, anna, phone):
    await a_poor_game(anna)
    page, messages = phone.page, len(anna.inbox)
    await phone.open(app_button(anna.last), init_data(anna))
    await expect(page.locator(".figures")).to_contain_text("Blunders")
    box = await page.locator(".curve").bounding_box()
    await phone.touch("Start", await phone.middle(".curve"))
    await expect(page.locator(".notes h2")).to_have_text("Move 3.  Anna, 6-1")
    await phone.touch("Move", {"x": box["x"] - 20, "y": box["y"] + 10})
    await page.wait_for_timeout(300)  # After a flick, Chromium takes the next tap for stopping it.
    await phone.touch("End")
    await expect(page.locator(".notes")).to_contain_text("Best: 8/5 6/5")
    await expect(page.locator(".arrow.played")).to_have_count(2)
    await expect(page.locator(".arrow.best")).to_have_count(2)
    await page.locator(".candidate").nth(1).tap()
    await expect(page.locator(".arrow.played")).to_have_count(0)

    await phone.press("Try again")
    await phone.due()
    await phone.drag(8, 5)
    await phone.drag(6, 5)
    await phone.press("Done")
    await expect(page.locator(".notes h2")).to_have_text("Right!")
    await phone.press("Summary")
    await expect(page.locator(".notes h2")).to_have_text("Move 1.  Anna, 3-1")
    await club.settle()
    assert len(anna.inbox) == messages


async def test_a_position_is_set_up_answered_and_played_on(club, anna, phone):
    page = phone.page
    await phone.open(app_button(await anna.say("/position")), init_data(anna))
    for key in ("Clear the board", "Next", "Analyse"):
        await phone.press(key)
    await expect(page.get_by_role("alert")).to_contain_text("Each side needs a checker")
    await phone.press("Close")
    for point in (6, 6, 13, 5):
        await phone.tap(point)
    await phone.drag(13, 8)
    await phone.press("Red")
    for point in (4, 3):
        await phone.tap(point)
    await phone.press("Remove")
    await phone.tap(3)
    await phone.press("Next")
    for field, key in (("Roll", "6"), ("Other die", "2"), ("Length", "to 5"), ("Red's points", "3")):
        await page.get_by_role("group", name=field, exact=True).get_by_role("button", name=key).tap()
    await phone.press("Analyse")
    await expect(page.locator(".candidate").first).to_contain_text("8/2")
    await phone.drag(8, 2)
    await phone.drag(5, 3)
    await phone.press("Done")
    await expect(page.locator(".candidate.played")).to_contain_text("8/2 5/3")
    await phone.press("Longer look")
    await expect(page.locator(".notes")).to_contain_text("trials of 8 turns")
    for key in ("Menu", "Play on against Easy"):
        await phone.press(key)
    await expect(page.locator(".stage.table")).to_be_visible()
    await club.settle()
    match = read_id(anna.saw("XGID=").text)
    assert (match.position.pips, match.position.turned.pips, match.dice, match.score) == (
        25,
        4,
        (6, 2),
        (0, 3),
    )


async def test_the_tutor_stops_a_blunder_and_the_checkers_go_back(club, anna, phone):
    await anna.say("/play short easy")
    await anna.set_game("roll 3 1")
    await phone.sit(anna)
    await phone.due()
    start = await phone.checkers()
    for key in ("Menu", "Settings", "More settings", "Tutor on", "Done"):
        await phone.press(key)
    await expect(phone.page.locator("#dialog")).to_be_hidden()
    await phone.drag(6, 2)
    await phone.press("Done")
    await expect(phone.page.get_by_role("alertdialog")).to_contain_text("6/2 is a blunder")
    await phone.press("Think again")
    await expect(phone.page.get_by_role("alertdialog")).to_be_hidden()
    assert await phone.checkers() == start and (await phone.look())["movable"]


async def test_key_rolls_are_drawn_after_either_play(anna):
    line = await Line.of(anna)
    await line.ask("openings", variant="short")
    request = (await line.at("exercise"))["decision"]["request"]
    await line.ask(**request | {"move": [[6, 2], [4, 1]]})
    await line.until(lambda frame: frame["finding"])
    worse = (await line.ask("key-rolls", screen="exercise", id=request["board"], moment=request["version"]))[
        "page"
    ]
    best = (await line.ask(**worse["rows"][0][0]["request"]))["page"]
    assert "After 6/3" in str(worse["paragraphs"]) and "After 13/11 6/5" in str(best["paragraphs"])
    assert worse["figure"]["plays"] and worse["figure"]["position"] != best["figure"]["position"]


async def test_practice_goes_from_one_mistake_to_the_next(anna):
    line = await Line.of(anna)
    assert "no blunders" in (await line.ask("drill"))["refusal"]
    await a_poor_game(anna)
    await line.ask("drill")
    first = await line.at("exercise")
    assert first["finding"] is None
    await line.ask(**first["menu"][0]["request"])
    shown = await line.until(lambda frame: frame["finding"])
    await line.press(shown["finding"], "Next")
    assert (await line.until(lambda frame: frame["place"] != first["place"]))["decision"]


async def test_a_review_that_is_not_ready_fills_in_by_itself(club, anna):
    await a_poor_game(anna)
    async with club.store() as store:
        await store.games.sql.run("DELETE FROM reviews")
    line = await Line.of(anna, "review", 1)
    assert len(line.frame["moments"]) == 1
    await line.ask("open", screen="review", id=1)
    assert len((await line.until(lambda frame: frame["figures"]))["moments"]) == 5


async def test_a_running_game_with_a_person_is_not_analysed(anna, boris):
    await seat_friends(anna, boris, "short")
    await anna.set_game(*BOTH_HAVE_MOVED)
    position = (await anna.table()).match.position
    line = await Line.of(anna, "editor")
    values = line.frame["variants"]["short"]["form"]["values"] | {"first_die": 5, "second_die": 3}
    await line.ask("ask-board", checkers=[position.mine, position.theirs], **values)
    assert "playing against a person" in await line.told("refusal")
    assert not line.frame["finding"]["candidates"]


async def test_the_editor_changes_no_score_and_drops_no_crawford_unasked(anna):
    line = await Line.of(anna, "editor")
    checkers, values = line.frame["checkers"], line.frame["variants"]["short"]["form"]["values"]
    reply = await line.ask("ask-board", checkers=checkers, **values | {"length": 3, "own_score": 5})
    assert "a match to 3 is over" in reply["refusal"]
    reply = await line.ask("ask-board", checkers=checkers, **values | {"length": 3, "cube": 0})
    assert "one side needs one point" in reply["refusal"]


async def test_the_settings_stay_open_and_follow_a_change_of_language(club, anna, phone):
    await anna.say("/play short easy")
    await phone.sit(anna)
    for key in ("Menu", "Settings", "Русский"):
        await phone.press(key)
    await expect(phone.page.locator("#dialog h2")).to_have_text("Настройки")
    await phone.press("Готово")
    await expect(phone.page.locator("#dialog")).to_be_hidden()
