"""The pace tightens where Telegram objects."""

import asyncio

import pytest

from bot.chat.delivery.pacing import ChatPaces, OverallPace, Pace, Rate


@pytest.mark.parametrize(("refused", "held_back"), [((), False), ((1, 1, 1), False), ((1, 2), True)])
async def test_one_chats_429s_do_not_slow_the_others_but_two_chats_do(refused, held_back):
    overall = OverallPace(Pace(cautious=Rate(1 / 3600, 1)))
    for chat in refused:
        overall.refused(chat)
    await overall.wait_and_take()
    second = asyncio.create_task(overall.wait_and_take())
    for _ in range(10):
        await asyncio.sleep(0)
    assert second.cancel() == held_back


def test_a_chat_that_draws_a_429_is_slowed_and_no_other():
    paces = ChatPaces(Pace(private=Rate(1 / 3600, 1)))
    paces.refused(1, seconds=0)
    for chat in (1, 2):
        paces.take(chat)
    assert [round(paces.delay(chat) / 3600) for chat in (1, 2)] == [2, 1]


@pytest.mark.parametrize(("sent_before", "held_back"), [(0, False), (10, True)])
async def test_a_groups_message_waits_for_a_burst_in_other_chats_to_pass(sent_before, held_back):
    overall = OverallPace(Pace(overall=Rate(1, 100), cautious=Rate(1 / 3600, 2)))
    for _ in range(sent_before):
        await overall.wait_and_take()
    sending = asyncio.create_task(overall.wait_and_take(for_group=True))
    for _ in range(10):
        await asyncio.sleep(0)
    assert sending.cancel() == held_back
