"""Five minutes for a move, counted from the moment that the decision was delivered."""

import pytest

from bot.domain.clock import DAY, HOUR
from tests.bot.club import labels, on_turn, seat_friends
from tests.bot.running.process import eventually
from tests.bot.situations import BOTH_HAVE_MOVED


@pytest.fixture
async def running(anna, boris):
    """Both have moved in a match, and Anna's clock runs."""
    await seat_friends(anna, boris, "short mars 5 clock")
    await anna.set_game(*BOTH_HAVE_MOVED)


async def has_left(club, person, seconds):
    await club.wait(seconds - 1)
    was_running = (await person.table()).is_running
    await club.wait(2)
    return was_running and bool(person.saw(f"{person.user.name} ran out of time"))


async def test_the_board_shows_the_clock_and_it_warns_at_four_minutes_and_ends_at_five(
    club, running, anna, boris
):
    assert "Your clock is running: 5:00" in anna.board.text and "Their clock is running" in boris.board.text
    await club.wait(240)
    assert not anna.saw("One minute left").silent and "1:00" in anna.board.text
    assert await has_left(club, anna, 60) and boris.saw("Boris wins the match")


async def test_taps_and_undo_buy_no_time(club, running, anna):
    for _ in range(4):
        await club.wait(70)
        for key in ("13", "8", "Undo", "Menu", "Back to the board"):
            await anna.tap(key)
    assert await has_left(club, anna, 20)


async def test_a_move_starts_the_others_five_minutes(club, running, anna, boris):
    await club.wait(299)
    await anna.say("13/8 13/10")
    assert await has_left(club, boris, 300)


async def test_who_walks_away_after_a_game_is_timed_in_the_next(club, running, anna, boris):
    await anna.say("/resign")
    await anna.tap("Resign the game")
    assert boris.saw("starts by itself")
    await club.wait(120)
    mover, _ = await on_turn(anna, boris)
    assert await has_left(club, mover, 300)


async def test_before_both_have_moved_nobody_loses_and_who_waits_may_call_it_off(club, anna, boris):
    await seat_friends(anna, boris, "short clock")
    await anna.set_game("roll 5 3")
    await anna.say("13/8 13/10")
    call_off = f"call-off:{(await anna.table()).id}"
    await club.wait(299)
    assert "only before both" in await anna.press(anna.board, call_off)
    await club.wait(8 * DAY)
    assert (await anna.table()).is_running and "only before both" in await boris.press(boris.board, call_off)
    await anna.tap("Call the game off")
    assert boris.saw("called off") and not any("Done" in labels(message) for message in boris.inbox)
    assert "No results yet" in (await anna.say("/stats")).text


async def test_the_clock_survives_a_restart_and_downtime_is_not_charged(club, running, anna):
    await club.wait(200)
    await club.restart(down_for=HOUR)
    assert await has_left(club, anna, 100)


@pytest.mark.faulty
@pytest.mark.parametrize("fault", [{"status": 502}, {"retry_after": 1}], ids=["502", "429"])
async def test_the_clock_waits_for_a_decision_that_cannot_be_delivered(club, running, anna, boris, fault):
    held = club.stand_in.fail(chat=boris.user.chat, times=None, **fault)
    anna.user.send("13/8 13/10")
    await eventually(lambda: held.hits)
    club.now += HOUR
    await club.service.timekeeper.tick()
    held.lift()
    await club.settle()
    assert await has_left(club, boris, 300)


@pytest.mark.faulty
async def test_the_clock_stands_while_the_board_is_held_up_in_mid_turn(club, running, anna):
    await club.wait(100)
    held = club.stand_in.fail("editMessageMedia", anna.user.chat, times=None, retry_after=1)
    anna.user.press(anna.board, anna.board.keyboard[0][0]["callback_data"])
    await eventually(lambda: held.hits > 1)
    club.now += HOUR
    await club.service.timekeeper.tick()
    held.lift()
    await club.settle()
    assert await has_left(club, anna, 200)


async def test_the_clock_stands_for_a_minute_while_an_offer_waits_but_only_once_a_move(club, running, anna):
    for offer in ("Offer 1 point", "Offer 2 points"):
        await anna.say("/resign")
        await anna.tap(offer)
        await club.wait(100)
    assert await has_left(club, anna, 160)


async def test_blocking_the_bot_stops_no_clock_and_the_opponent_is_promised_nothing(
    club, running, anna, boris
):
    boris.user.block()
    await anna.say("13/8 13/10")
    assert "is kept" not in anna.saw("can't reach Boris").text
    await club.wait(301)
    assert anna.saw("Boris ran out of time")
