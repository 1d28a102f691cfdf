"""Trouble on the bot's own side: its code and its disk."""

import logging
import sqlite3
from contextlib import closing

import pytest

from bot.chat.kit import on
from bot.chat.kit.screen import Screen
from bot.chat.review import summary
from bot.logs import DiscreetFormatter
from bot.workers import play, retrying, timekeeper
from tests.bot.club import PATIENCE, TOKEN
from tests.bot.running.process import eventually, query
from tests.bot.running.samples import a_match_file
from tests.bot.running.scenes import is_served, shows_the_table, start_a_clock, tap_on

pytestmark = pytest.mark.faulty


def failing_at_table_one(real):
    async def spoiled(tx, table, *rest, **named):
        if table.id == 1:
            raise RuntimeError
        await real(tx, table, *rest, **named)

    return spoiled


async def test_a_handler_that_raises_is_undone_logged_apologised_for_and_not_retried(
    club, anna, monkeypatch, caplog
):
    async def spoiled(request, text):
        await request.send(Screen("Half done"))
        raise ValueError(text)

    monkeypatch.setitem(on.command, "rules", spoiled)
    update = anna.user.send("/rules my private words")
    await club.settle()
    club.stand_in.redeliver(update)
    await club.settle()
    assert [message.text[:5] for message in anna.inbox] == ["Sorry"]
    (logged,) = map(DiscreetFormatter(TOKEN).format, caplog.records)
    assert "ValueError" in logged and "private words" not in logged
    assert await is_served(anna)


async def test_a_button_whose_handler_raises_gets_the_apology_as_its_toast(club, anna, monkeypatch):
    await anna.say("/play two")
    for button in on.press:
        monkeypatch.setitem(on.press, button, None)
    assert "Sorry" in await tap_on(anna).answer(PATIENCE)


def test_the_log_never_holds_the_token():
    record = logging.makeLogRecord({"msg": "POST /bot%s/getMe", "args": (TOKEN,)})
    assert TOKEN.partition(":")[2] not in DiscreetFormatter(TOKEN).format(record)


async def test_a_locked_database_refuses_a_tap_whole_and_takes_it_later(club, anna, caplog):
    await anna.say("/play two")
    before = await anna.draft()
    with closing(sqlite3.connect(club.settings.database, isolation_level=None, timeout=PATIENCE)) as other:
        async with club.service.core.database.reading():
            other.execute("BEGIN IMMEDIATE")
        for press in [tap_on(anna) for _ in range(20)]:
            assert "can't save" in await press.answer(PATIENCE)
    assert "database is locked" in caplog.text and await anna.draft() == before
    assert await tap_on(anna).answer(PATIENCE) == ""
    await club.settle()
    assert await anna.draft() != before and await shows_the_table(anna)


async def test_a_full_disk_leaves_no_half_written_game(club, anna, caplog):
    async def allow(pages):
        async with club.service.core.database.reading() as store:
            await store.upkeep.sql.run(f"PRAGMA max_page_count = {pages}")

    async with club.service.core.database.reading() as store:
        await store.upkeep.sql.run("VACUUM")
    await allow(1)  # SQLite takes this for the pages that it has.
    for _ in range(19):
        anna.user.send("/play two")
    await eventually(lambda: anna.saw("can't save") and not club.stand_in.unconfirmed)
    assert "disk is full" in caplog.text
    await allow(10**6)
    await club.settle()
    boards = sum(message.photo is not None for message in anna.inbox)
    counts = " UNION ALL ".join(f"SELECT count(*) FROM {name}" for name in ("tables", "matches", "updates"))
    assert boards < 19 and query(club.settings.database, counts) == [(boards,)] * 3
    await anna.say("/play two")
    assert await shows_the_table(anna)


async def test_time_in_which_nothing_could_be_saved_is_not_charged_to_the_clock(club, anna, boris):
    await start_a_clock(anna, boris)
    with closing(sqlite3.connect(club.settings.database, isolation_level=None, timeout=PATIENCE)) as other:
        async with club.service.core.database.reading():
            other.execute("BEGIN IMMEDIATE")
        for seconds in (10, 3600):
            club.now += seconds
            with pytest.raises(sqlite3.OperationalError):
                await club.service.timekeeper.tick()
        assert not (await club.service.health())["ok"]
    await club.wait(1)
    assert (await anna.table()).is_running


async def test_time_in_which_the_machine_slept_is_not_charged_to_the_clock(club, anna, boris):
    await start_a_clock(anna, boris)
    club.now += 3600
    await club.service.timekeeper.tick(was_awake=False)
    assert (await anna.table()).is_running


async def test_an_alarm_that_keeps_failing_starves_no_other_and_rings_once_it_can(
    club, anna, boris, monkeypatch
):
    clara, david = club.person("Clara"), club.person("David")
    await start_a_clock(anna, boris)
    await start_a_clock(clara, david)
    with monkeypatch.context() as patch:
        patch.setattr(timekeeper, "ring_alarm", failing_at_table_one(timekeeper.ring_alarm))
        await club.wait(301)
        assert clara.saw("ran out of time") and not anna.saw("ran out of time")
    await club.wait(timekeeper.RETRY)
    assert anna.saw("ran out of time")


async def test_a_computer_move_that_keeps_failing_starves_no_other(club, anna, boris, monkeypatch, caplog):
    monkeypatch.setattr(retrying, "FIRST_PAUSE", 600)
    for person in (anna, boris):
        await person.say("/play easy")
    with monkeypatch.context() as patch:
        patch.setattr(play, "give_hint", failing_at_table_one(play.give_hint))
        for person in (anna, boris):
            table = await person.table()
            person.user.press(person.board, f"c:{table.id}:{table.version}:hint")
        await eventually(lambda: boris.board.edits)
    assert "table 1 failed" in caplog.text and not (await anna.table()).hint
    await club.restart()
    assert (await anna.table()).hint


async def test_a_review_that_cannot_be_shown_ends_in_an_apology_and_the_next_is_made(
    club, anna, boris, monkeypatch
):
    real = summary._figures
    monkeypatch.setattr(
        summary,
        "_figures",
        lambda shown, *rest: real(shown if shown.studies[0].reader.id == boris.id else None, *rest),
    )
    for person in (anna, boris):
        person.user.send_file("game.mat", a_match_file(8))
    await club.settle(jobs=True)
    assert anna.saw("Sorry") and boris.last.photo


async def test_a_board_on_its_way_leaves_no_trace_of_a_person_forgotten_meanwhile(club, anna):
    await anna.say("/forget")
    question, held = anna.last, club.stand_in.fail("sendPhoto", status=None, delay=600)
    anna.user.send("/play two")
    await eventually(lambda: held.hits)
    await anna.user.press(question, question.keyboard[0][0]["callback_data"]).answer(PATIENCE)
    held.lift()
    await club.settle()
    assert not query(club.settings.database, "SELECT * FROM messages")
    await club.wait(timekeeper.SWEEP)
    assert not any(b"Anna" in file.read_bytes() for file in club.settings.database.parent.glob("nardy.db*"))
