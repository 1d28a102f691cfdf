"""Learning in the app."""

import json

from tests.bot.webapp.app import Line


async def test_a_newcomers_first_table_offers_the_course(anna):
    line = await Line.of(anna)
    await line.ask(**line.frame["quick"]["request"])
    while not (offers := [said for said in map(json.loads, line.heard) if "link" in said]):
        await line.receive()
    (offer,) = offers
    assert "New to backgammon?" in offer["notice"] and not anna.saw("New to")
    await line.ask(**offer["link"]["request"])
    assert (await line.at("exercise"))["title"] == "How checkers move · 1 of 4"


async def test_a_refused_drop_leads_to_a_lesson_which_is_done_by_hand_and_leaves_the_game_as_it_was(
    anna, phone
):
    await anna.say("/play long")
    await anna.set_game("roll 6 5", "play 24 6 18 5", "roll 2 1", "play 24 2 22 1", "roll 4 2")
    await phone.sit(anna)
    await phone.due()
    await phone.drag(24, 20)
    begun = await phone.checkers()
    await phone.drag(24, 22)
    await phone.press("Lesson: One from the head")
    await phone.press("Try it")
    await phone.drag(24, 18)
    await phone.press("Done")
    await phone.press("Next")
    await phone.page.get_by_text("Even a double takes only one").wait_for()
    await phone.drag(19, 10)
    await phone.drag(24, 21)
    await phone.press("Done")
    await phone.press("Next")
    await phone.page.get_by_text("There is one exception").wait_for()
    await phone.drag(24, 18)
    assert "done" not in (await phone.look())["controls"]  # The other six is forced, and is theirs to play.
    await phone.drag(24, 18)
    await phone.press("Done")
    await phone.press("Back to my game")
    await phone.page.wait_for_selector(".stage:not(.question) [data-control=undo]:enabled")
    assert await phone.checkers() == begun
