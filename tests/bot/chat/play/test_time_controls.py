"""The live clock and the daily one."""

from bot.domain.clock import DAY, HOUR, MINUTE
from tests.bot.club import labels, on_turn, resign, seat_friends


async def on_the_clock(anna, boris, terms):
    """Once both have moved: the one who must decide, then the other."""
    await seat_friends(anna, boris, f"long mars {terms}")
    while not (await anna.table()).has_begun:
        await (await on_turn(anna, boris))[0].decide()
    return await on_turn(anna, boris)


async def banks(person):
    """Their own, then their opponent's."""
    table = await person.table()
    side = table.side_of(person.id)
    return table.timer.banks[side], table.timer.banks[1 - side]


def warnings(person):
    return [message for message in person.inbox if "⏰" in message.text]


async def test_a_live_decision_draws_on_the_bank_only_after_twenty_seconds(club, anna, boris):
    first, second = await on_the_clock(anna, boris, "live 3")
    assert "20 s free, then your bank of 6:00" in first.board.text
    await club.wait(20)
    await first.decide()
    await club.wait(50)
    await second.decide()
    assert await banks(first) == (6 * MINUTE, 5.5 * MINUTE)
    assert "Their bank: 6:00. Yours: 5:30" in second.board.text
    await resign(first)
    await club.wait(2 * MINUTE)
    assert (await first.table()).game == 2 and await banks(first) == (6 * MINUTE, 5.5 * MINUTE)


async def test_who_empties_the_bank_is_warned_and_loses_but_not_for_the_bots_downtime(club, anna, boris):
    first, second = await on_the_clock(anna, boris, "live")
    await club.wait(100)
    await club.restart(down_for=HOUR)
    await club.wait(9)
    assert not warnings(first)
    await club.wait(1)
    assert first.saw("Half a minute left")
    await club.wait(29)
    assert (await first.table()).is_running
    await club.wait(1)
    assert second.saw(f"{first.user.name} ran out of time")


async def test_with_the_bank_spent_each_decision_still_has_its_free_seconds_and_no_warning(club, anna, boris):
    first, second = await on_the_clock(anna, boris, "live")
    await club.wait(135)
    for person in (first, second):
        await person.decide()
    await club.wait(19)
    for person in (first, second):
        await person.decide()
    assert (await banks(first))[0] == 5 and len(warnings(first)) == 1
    await club.wait(25)
    assert second.saw("ran out of time")


async def test_a_daily_decision_has_a_day_and_one_reminder(club, anna, boris):
    first, second = await on_the_clock(anna, boris, "daily")
    assert "24 h for this move" in first.board.text
    await club.wait(DAY - 1)
    await first.decide()
    await club.wait(20 * HOUR - 1)
    assert not warnings(second)
    await club.wait(2)
    assert "Four hours left" in warnings(second)[0].text and not warnings(second)[0].silent
    assert "4 h for this move" in second.last.text
    await club.wait(4 * HOUR - 2)
    assert (await first.table()).is_running and len(warnings(second)) == 1
    await club.wait(1)
    assert first.saw(f"{second.user.name} ran out of time")


async def test_a_daily_game_that_has_not_begun_can_be_called_off_only_after_a_day(club, anna, boris):
    await seat_friends(anna, boris, "daily")
    late, waiting = await on_turn(anna, boris)
    await club.wait(DAY - 1)
    await waiting.tap("Menu")
    assert "Call the game off" not in labels(waiting.last) and not waiting.saw("call it off")
    await club.wait(1)
    assert "in a day" in waiting.last.text
    await waiting.tap("Call the game off")
    assert late.saw("called off")
