"""Trouble on Telegram's side."""

import asyncio
import re
import time
from dataclasses import replace

import aiohttp
import pytest

from bot.chat.delivery import client, transport
from bot.chat.delivery.pacing import Pace, Rate
from bot.chat.kit.posting import post
from bot.chat.kit.screen import Screen
from bot.domain.clock import DAY
from bot.settings import SetupError
from bot.store.chat.outgoing import Destination
from tests.bot.club import FREE, PATIENCE, data_of, opened, seat_friends
from tests.bot.running.process import eventually, query
from tests.bot.running.scenes import is_served, shows_the_table, start_a_clock, tap_on

pytestmark = pytest.mark.faulty

FAULTS = {
    "500": {"status": 500},
    "502": {"status": 502},
    "cut before delivery": {"drop": True},
    "cut after delivery": {"drop": True, "delivered": True},
    "time-out before delivery": {"delay": 600},
    "time-out after delivery": {"delay": 600, "delivered": True},
}


def calls(club, method):
    return [call for call in club.stand_in.calls if call.method == method]


@pytest.mark.parametrize("fault", FAULTS)
async def test_a_board_arrives_once_although_its_edit_fails(club, anna, fault, monkeypatch):
    await anna.say("/play two")
    messages = len(anna.inbox)
    with monkeypatch.context() as patch:
        patch.setattr(transport, "UPLOAD_TIME_OUT", 0.3)
        spoiled = club.stand_in.fail("editMessageMedia", **FAULTS[fault])
        tap_on(anna)
        await eventually(lambda: len(calls(club, "editMessageMedia")) > 1)
    await club.settle()
    assert spoiled.hits and await shows_the_table(anna) and len(anna.inbox) == messages


async def test_messages_keep_their_order_through_failures_and_one_in_doubt_is_sent_again(club, anna):
    club.stand_in.fail("sendMessage", times=2, status=503)
    club.stand_in.fail("sendMessage", drop=True, delivered=True)
    anna.user.send("/nonsense")
    await anna.say("/feedback More boards")
    assert ["know that command" in message.text for message in anna.inbox] == [True, True, False]


async def test_a_429_is_waited_out_by_its_chat_alone(club, anna, boris):
    slowed = club.stand_in.fail("sendMessage", anna.user.chat, retry_after=1)
    began = time.monotonic()
    await anna.say("/help")
    assert slowed.hits and anna.inbox and time.monotonic() - began >= 1
    slowed = club.stand_in.fail("sendMessage", anna.user.chat, retry_after=600)
    anna.user.send("/help")
    await eventually(lambda: slowed.hits)
    assert await is_served(boris) and len(anna.inbox) == 1


@pytest.mark.parametrize("fault", [{"status": 500}, {"status": None, "delay": 600}], ids=["fail", "hang"])
async def test_chats_whose_calls_keep_failing_hold_up_no_other(club, boris, fault):
    people = [club.person(f"Person {number}") for number in range(30)]
    faults = [club.stand_in.fail(chat=person.user.chat, times=None, **fault) for person in people]
    for person in people:
        person.user.send("/help")
    await eventually(lambda: all(spoiled.hits for spoiled in faults))
    assert await is_served(boris) and not any(person.inbox for person in people)
    for spoiled in faults:
        spoiled.lift()
    await club.settle()
    assert all(person.inbox for person in people)


async def test_of_a_backlog_only_so_many_messages_are_under_way(club, monkeypatch):
    monkeypatch.setattr("bot.chat.delivery.outbox.SENT_AT_ONCE", 2)
    await club.restart()
    people = [club.person(f"Person {number}") for number in range(5)]
    faults = [club.stand_in.fail(chat=each.user.chat, times=None, status=None, delay=600) for each in people]
    for person in people:
        person.user.send("/help")
    await eventually(lambda: not club.stand_in.unconfirmed and sum(bool(each.hits) for each in faults) >= 2)
    assert (await club.service.health())["letters_waiting"] >= 5
    assert sum(bool(each.hits) for each in faults) == 2
    for spoiled in faults:
        spoiled.lift()
    await club.settle()
    assert all(person.inbox for person in people)


async def test_a_message_that_telegram_refuses_is_dropped_and_the_next_one_goes(club, anna):
    club.stand_in.fail("sendMessage", status=400, description="Bad Request: can't parse entities")
    await anna.say("/help")
    await anna.say("/nonsense")
    assert len(anna.inbox) == 1 and len(calls(club, "sendMessage")) == 2


async def test_an_answer_is_tried_again_and_a_tap_too_old_to_answer_still_counts(club, anna):
    await anna.say("/play two")
    club.stand_in.fail("answerCallbackQuery", status=502)
    assert await tap_on(anna).answer(PATIENCE) == ""
    await club.settle()
    before = await anna.table(), await anna.draft()
    tap_on(anna).expire()
    await club.settle()
    assert (await anna.table(), await anna.draft()) != before and await shows_the_table(anna)


async def test_a_file_that_telegram_will_not_hand_over_is_asked_for_once(club, anna):
    club.stand_in.fail("getFile", times=None, status=400)
    anna.user.send_file("game.mat", b"1 point match")
    await club.settle(jobs=True)
    assert len(calls(club, "getFile")) == 1 and anna.inbox


async def test_a_repeated_update_is_applied_once_even_after_a_restart(club, anna):
    started = anna.user.send("/play two")
    await club.settle()
    press = tap_on(anna)
    await club.settle()
    table, messages = await anna.table(), len(anna.inbox)
    await club.restart()
    for update in (started, press.update):
        club.stand_in.redeliver(update)
    await club.settle()
    assert await anna.table() == table and len(anna.inbox) == messages


async def test_update_ids_may_start_again_lower_and_may_even_be_used_again(club, anna):
    first = anna.user.send("/help")["update_id"]
    await club.settle()
    for start in (7, first):
        await club.wait(7 * 24 * 3600)
        club.stand_in.number_updates_from(start)
        assert await is_served(anna)
        await club.settle()


async def test_an_offset_from_before_an_outage_does_not_swallow_lower_ids(club, anna):
    await club.settle()
    await eventually(lambda: calls(club, "getUpdates")[-1].params["timeout"])
    outage = club.stand_in.fail("getUpdates", times=None, status=502)
    anna.user.send("/help")
    await eventually(lambda: outage.hits and anna.inbox)
    club.stand_in.number_updates_from(7)
    anna.user.send("/nonsense")
    outage.lift()
    await club.settle()
    assert len(anna.inbox) == 2


async def test_an_update_that_the_library_cannot_read_is_skipped(club, anna, caplog):
    del anna.user.send("/help")["message"]["from"]["first_name"]
    await anna.say("/nonsense")
    assert len(anna.inbox) == 1 and "cannot be read" in caplog.text


async def test_the_updates_on_either_side_of_an_unreadable_one_are_handled_and_confirmed(club, anna):
    anna.user.send("/nonsense")
    del anna.user.send("/help")["message"]["from"]["first_name"]
    await anna.say("/nonsense")
    assert len(anna.inbox) == 2 and not club.stand_in.unconfirmed


@pytest.fixture
async def admin_check(club, anna, monkeypatch):
    """Anna's command in a group, about whose sender Telegram is asked and does not answer yet."""
    monkeypatch.setattr(client, "ADMIN_PATIENCE", PATIENCE)
    group, held = club.stand_in.group("Club"), club.stand_in.fail("getChatMember", status=None, delay=600)
    await anna.say("/start")
    update = anna.user.send("/tournament", chat=group)
    await eventually(lambda: held.hits)
    return group, held, update


def handled(club, *updates):
    stored = query(club.settings.database, "SELECT id FROM updates")
    return [(update["update_id"],) in stored for update in updates]


async def test_an_admin_check_holds_up_only_its_chat_and_its_sender(club, anna, boris, admin_check):
    group, held, checked = admin_check
    later = club.person("Vera").user.send("/help", chat=group), anna.user.send("/help")
    for _ in range(2):
        assert await is_served(boris)
    assert handled(club, checked, *later) == [False] * 3 and checked in club.stand_in.unconfirmed
    held.lift()
    await club.settle()
    answers = [message.text for message in group.messages if message.from_bot]
    assert all(handled(club, *later)) and "tournament" in answers[-2] and "/puzzle" in answers[-1]
    assert len(boris.inbox) == 2 and (await club.service.health())["updates"] == 6


async def test_a_stop_during_an_admin_check_loses_nothing_and_repeats_nothing(club, boris, admin_check):
    _, held, checked = admin_check
    assert await is_served(boris)
    await club.stop()
    assert handled(club, checked) == [False]
    held.lift()
    await club.start()
    await club.settle()
    assert handled(club, checked) == [True] and len(boris.inbox) == 1


async def test_sending_and_being_slowed_draw_no_warning_from_the_library(club, anna, recwarn):
    slowed = club.stand_in.fail("sendPhoto", retry_after=1)
    await anna.say("/play two")
    assert slowed.hits and not [warning for warning in recwarn if warning.category.__name__.startswith("PTB")]


async def test_a_deleted_board_is_sent_anew(club, anna):
    await anna.say("/play two")
    tap_on(anna)
    anna.user.delete(anna.board)
    await club.settle()
    assert await shows_the_table(anna)


@pytest.mark.parametrize("announced", [True, False])
async def test_a_blocked_bot_stops_writing_and_keeps_the_game(club, anna, boris, announced):
    await seat_friends(anna, boris)
    if announced:
        boris.user.block()
    boris.user.chat.blocked = True
    await club.wait(0)
    async with club.service.core.transaction() as tx:
        await post(tx, Destination(boris.id), Screen("Held for Boris"))
    await club.settle()
    refused = [call for call in club.stand_in.calls if call.error]
    assert len(refused) == (not announced) and "Boris" in anna.last.text
    boris.user.unblock()
    await club.settle()
    assert boris.saw("Held for Boris") and (await boris.table()).is_running


async def test_letters_to_a_blocker_are_swept_in_time_but_not_those_of_a_running_game(club, anna, boris):
    await seat_friends(anna, boris)
    table = await boris.table()
    boris.user.block()
    await club.settle()
    for text, board, days in ("Old", None, 0), ("In play", table.id, 20), ("Recent", None, 20):
        async with club.service.core.transaction() as tx:
            await post(tx, Destination(boris.id, board=board), Screen(f"{text} letter"))
        await club.wait(days * DAY)
    boris.user.unblock()
    await club.settle()
    assert boris.saw("Recent letter") and boris.saw("In play letter") and not boris.saw("Old letter")


@pytest.mark.parametrize("announced", [True, False])
async def test_spectators_follow_their_group_to_its_new_id(club, anna, boris, announced):
    group = club.stand_in.group("Club")
    for person in (anna, boris):
        await person.say("/start")
    await anna.say("/play", chat=group)
    invitation = group.messages[-1]
    await boris.press(invitation, data_of(invitation, "Accept"))
    farewell = group.migrate()
    if not announced:
        del farewell["message"]["migrate_to_chat_id"]
    await club.wait(20)
    await anna.say("/forget")
    await anna.press(anna.last, anna.last.keyboard[0][0]["callback_data"])
    assert group.messages[-1].posted_in["id"] == group.id


async def test_a_second_poller_is_reported_and_outlasted(club, anna, caplog):
    await club.settle()
    async with aiohttp.ClientSession() as session, asyncio.timeout(PATIENCE):
        while "Another copy" not in caplog.text:
            await session.get(f"{club.settings.api_url}/bot{club.stand_in.token}/getUpdates")
    assert await is_served(anna)


async def test_a_long_outage_is_not_charged_to_the_clock(club, anna, boris):
    await start_a_clock(anna, boris)
    outage = [club.stand_in.fail(method, times=None, drop=True) for method in ("getUpdates", None)]
    async with asyncio.timeout(PATIENCE):
        while (await club.service.health())["ok"]:
            anna.user.send("/help")
            await asyncio.sleep(0.05)
    club.now += 3600
    await club.service.timekeeper.tick()
    for fault in outage:
        fault.lift()
    await club.settle()
    await club.restart(down_for=3600)
    await club.wait(290)
    assert (await anna.table()).is_running
    await club.wait(11)
    assert anna.saw("ran out of time")


async def test_a_token_revoked_while_running_stops_the_bot_with_a_reason(tmp_path, judges):
    with pytest.raises(SetupError, match="rejected the token"):
        async with opened(tmp_path, judges) as club:
            club.stand_in.fail("getUpdates", status=401)
            club.person("Anna").user.send("/help")
            await asyncio.sleep(PATIENCE)


async def test_a_flooder_is_slowed_and_nobody_else_is(club, anna, boris):
    await club.stop()
    club.given = replace(club.given, pace=Pace(FREE, FREE, FREE, incoming=Rate(0.001, 20)))
    await club.start()
    await anna.say("/help")
    presses = [anna.user.press(anna.last, "junk") for _ in range(150)]
    for _ in range(150):
        anna.user.send("/play two")
    await boris.say("/play two")
    toasts = [await press.answer(PATIENCE) for press in presses]
    assert sum("too fast" in toast for toast in toasts) == 150 - 19
    await eventually(lambda: anna.saw("too fast"))
    assert len(anna.inbox) == 2 and boris.board
    assert query(club.settings.database, "SELECT count(*) FROM updates") == [(21,)]


async def test_the_outbox_keeps_telegrams_pace_and_merges_quick_taps(club, anna):
    await anna.say("/play two")
    await club.stop()
    club.given, club.stand_in.pace = replace(club.given, pace=Pace()), True
    await club.start()
    board = anna.board
    for opened_menu in 15 * "10":
        await anna.user.press(board, f"menu:1:{opened_menu}").answer(PATIENCE)
    await club.settle()
    assert await shows_the_table(anna)
    assert len(calls(club, "editMessageMedia")) < 20
    # Unpaced, most would be refused. A stalled machine can bunch one or two up.
    assert sum("Too Many" in str(call.error) for call in club.stand_in.calls) < 3


async def test_a_crowd_past_the_overall_limit_all_get_their_answers(club):
    await club.stop()
    club.given, club.stand_in.pace = replace(club.given, pace=Pace()), True
    await club.start()
    crowd = [club.person(f"Person {number}") for number in range(50)]
    for person in crowd:
        person.user.send("/help")
    await club.settle()
    assert [len(person.inbox) for person in crowd] == [1] * len(crowd)


async def test_a_long_429_is_explained_and_taps_made_meanwhile_count(club, anna):
    await anna.say("/play two")
    await anna.set_game("roll 5 3")
    held = club.stand_in.fail("editMessageMedia", retry_after=40)
    await anna.user.press(anna.board, data_of(anna.board, "13")).answer(PATIENCE)
    await eventually(lambda: held.hits)
    toasts = [await anna.user.press(anna.board, data_of(anna.board, key)).answer() for key in ("8", "24")]
    assert re.search(r"holding my messages for [1-4]\d s", toasts[-1])
    assert (await anna.draft()).taps[0] == ((13, 5),)


async def test_a_board_that_telegram_refuses_is_tried_again_until_it_is_up_to_date(club, anna):
    await anna.say("/play two")
    refusing = [
        club.stand_in.fail(method, times=None, status=400, description="Bad Request: IMAGE_PROCESS_FAILED")
        for method in ("editMessageMedia", "sendPhoto")
    ]
    tap_on(anna)
    await club.settle()
    await club.wait(2)
    assert not await shows_the_table(anna)
    for fault in refusing:
        fault.lift()
    await club.wait(60)
    assert await shows_the_table(anna)
