"""Nobody waits for anybody else's file, history or download. tests/bench/stalls.py has the timings."""

import threading

import pytest

from bot.chat.review import export
from bot.domain.clock import DAY
from bot.store.lobby import erasure
from tests.bot.club import data_of, invite, resign
from tests.bot.running.process import eventually, query
from tests.bot.running.samples import a_match_file
from tests.bot.running.scenes import is_served, shows_the_table, tap_on


@pytest.mark.faulty
async def test_a_download_that_hangs_holds_up_no_position_and_no_other_file(club, anna, boris):
    held = club.stand_in.fail("getFile", status=None, delay=600)
    anna.user.send_file("game.mat", a_match_file(8))
    await eventually(lambda: held.hits)
    boris.user.send_file("game.mat", b"A shopping list")
    for person in (anna, boris):
        person.user.send("XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10")
    await eventually(lambda: anna.saw("3-1") and boris.saw("3-1") and boris.saw("can't review that file"))
    held.lift()


async def test_a_slow_export_holds_up_no_board_and_twenty_presses_do_not_make_twenty(
    club, anna, boris, monkeypatch
):
    await boris.say("/play two")
    await anna.say("/play short easy")
    await resign(anna)
    await anna.say("/review")
    await anna.tap("Easy bot")
    await club.settle(jobs=True)
    review, release, real = anna.last, threading.Event(), export.write_match
    monkeypatch.setattr(export, "write_match", lambda *given: release.wait(60) and real(*given))
    for _ in range(20):
        await anna.user.press(review, data_of(review, "Export")).answer()
    tap_on(boris)
    await eventually(lambda: boris.board.edits)
    release.set()
    await club.settle()
    assert 1 <= sum(bool(message.document) for message in anna.inbox) <= 2 and await shows_the_table(boris)


async def test_a_long_history_is_erased_in_slices_and_also_across_a_restart(club, anna, boris, monkeypatch):
    for _ in range(erasure.SLICE + 5):
        await anna.say("/play two")
        await anna.press(anna.board, f"leave:{(await anna.table()).id}:0")
    await anna.say("/forget")
    with monkeypatch.context() as patch:
        patch.setattr("bot.workers.sweeper.erase_some", lambda tx, person_id: tx.store.jobs.is_waiting(0))
        await anna.tap("Erase me")
        assert await is_served(boris) and "still erasing" in (await anna.say("/play two")).text
        assert 0 < query(club.settings.database, "SELECT count(*) FROM games")[0][0] < erasure.SLICE
        await club.stop()
    await club.start()
    await club.settle(jobs=True)
    assert "forgotten you" in anna.last.text and not query(club.settings.database, "SELECT * FROM matches")


async def test_old_messages_and_closed_invites_are_swept_but_not_a_running_games_board(club, anna, boris):
    await invite(anna)
    await anna.tap("Withdraw")
    await anna.say("/play two")
    await resign(anna)
    await boris.say("/play two")
    await club.settle(jobs=True)
    await club.wait(38 * DAY)
    assert not query(club.settings.database, "SELECT * FROM invites")
    assert query(club.settings.database, "SELECT DISTINCT chat_id FROM messages") == [(boris.id,)]
    board = boris.board
    await tap_on(boris).answer()
    await club.settle()
    assert boris.board is board and await shows_the_table(boris)
