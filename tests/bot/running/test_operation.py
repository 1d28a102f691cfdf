"""What the operator sets up and looks after."""

import asyncio
import shutil
import sqlite3
import stat
import sys
from contextlib import closing
from dataclasses import replace

import aiohttp
import pytest

from bot.chat.delivery import webhook
from bot.chat.delivery.webhook import SECRET_HEADER
from bot.cli.operate import backup, feedback
from bot.sandbox.launch import free_port
from bot.server import Address
from bot.settings import SetupError
from bot.store.file import migrate
from tests.bot.club import PATIENCE, data_of, opened
from tests.bot.running.process import eventually, query
from tests.bot.running.scenes import is_served, shows_the_table, tap_on


@pytest.fixture
def operator(club, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("NARDY_DB", str(club.settings.database))


@pytest.fixture
async def site(club, monkeypatch):
    """The bot behind a webhook."""
    monkeypatch.setattr(webhook, "CHECK_EVERY", 0.05)
    await club.stop()
    address = Address("127.0.0.1", free_port())
    origin = f"http://{address.host}:{address.port}"
    await club.start(webhook=f"{origin}/hook", address=address)
    await club.settle()
    async with aiohttp.ClientSession(origin) as session:
        yield session


def secret_of(club):
    return next(call.params["secret_token"] for call in club.stand_in.calls if call.method == "setWebhook")


async def until_health_is(status, site):
    async with asyncio.timeout(PATIENCE):
        while (await site.get("/health")).status != status:  # noqa: ASYNC110
            await asyncio.sleep(0.01)


@pytest.mark.faulty
async def test_a_game_is_played_through_the_webhook_and_health_counts_it(club, anna, site):
    await anna.say("/play two")
    club.stand_in.redeliver(tap_on(anna).update)
    await club.stand_in.until(lambda: anna.board.edits, PATIENCE)
    await club.settle()
    assert await shows_the_table(anna) and (await anna.draft()).drawing == 1
    health = await (await site.get("/health")).json()
    assert health["updates"] == 3 and health["letters_waiting"] == 0


async def test_taps_that_reach_the_webhook_in_any_order_are_applied_as_they_were_made(club, anna, site):
    await anna.say("/play short easy")
    await anna.set_game("roll 5 3")
    club.stand_in.shuffle_webhook = True
    keys = ("13", "8", "24", "21", "Done")
    presses = [anna.user.press(anna.board, data_of(anna.board, key)) for key in keys]
    assert [await press.answer(PATIENCE) for press in presses] == [""] * len(keys)
    await club.settle()
    assert await anna.played() == "24/21 13/8"


async def test_the_webhook_takes_only_updates_and_only_with_its_secret(club, anna, site):
    sender = {"from": anna.user.json(), "chat": anna.user.chat.json()}
    forged = {"update_id": 1, "message": {"message_id": 1, "date": 1, "text": "/play two", **sender}}
    for headers in ({}, {SECRET_HEADER: ""}, {SECRET_HEADER: "wrong"}, {SECRET_HEADER: "тайна"}):
        assert (await site.post("/hook", json=forged, headers=headers)).status == 403
    for junk in (b"", b"[]", b"{}", b"\xff", b'{"update_id": "1"}'):
        assert (await site.post("/hook", data=junk, headers={SECRET_HEADER: secret_of(club)})).status == 400
    assert not query(club.settings.database, "SELECT * FROM updates")


@pytest.mark.faulty
async def test_behind_a_webhook_an_outage_shows_in_health_and_stops_the_clocks(club, anna, site):
    outage = club.stand_in.fail(times=None, status=502)
    await until_health_is(503, site)
    club.now += 3600
    await club.service.timekeeper.tick()
    assert club.service.core.clock.downtime == 3600
    outage.lift()
    await until_health_is(200, site)


@pytest.mark.faulty
async def test_updates_that_cannot_reach_the_webhook_count_as_an_outage(club, anna, site):
    setting = f"{club.settings.api_url}/bot{club.stand_in.token}/setWebhook"
    url = next(call.params["url"] for call in club.stand_in.calls if call.method == "setWebhook")
    async with aiohttp.ClientSession() as session:
        await session.post(setting, json={"url": url, "secret_token": "stale"})
        anna.user.send("/help")
        await until_health_is(503, site)
        await session.post(setting, json={"url": ""})
    await eventually(lambda: anna.inbox)
    await until_health_is(200, site)


async def test_polling_takes_over_from_a_webhook(club, anna, site):
    await club.restart()
    assert await is_served(anna)


async def test_a_backup_made_in_mid_play_is_restored_and_played_on(club, anna, operator, tmp_path):
    await anna.say("/play two")
    table, copy = await anna.table(), tmp_path / "copy.db"
    for _ in range(20):
        anna.user.send("/help")
    await asyncio.to_thread(backup, copy)
    await anna.say("/play long two")
    await club.stop()
    assert query(copy, "PRAGMA integrity_check") == [("ok",)]
    shutil.copy(copy, club.settings.database)
    await club.start()
    await anna.say("/games")
    assert (await anna.table()).transcript == table.transcript
    await anna.press(anna.last, f"board:{table.id}")
    assert await tap_on(anna).answer(PATIENCE) == ""


async def test_a_backup_overwrites_nothing(club, operator):
    with pytest.raises(SetupError, match="exists already"):
        backup(club.settings.database)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no file modes")
async def test_only_the_owner_may_read_the_database_and_its_copies(club, anna, operator, tmp_path):
    await anna.say("/start")
    await asyncio.to_thread(backup)
    assert [stat.S_IMODE(file.stat().st_mode) for file in tmp_path.glob("*.db*")] == [0o600] * 4


async def test_feedback_is_listed_while_the_bot_runs_without_orders_to_the_terminal(anna, operator, capsys):
    await anna.say("/feedback Darker\nboards\x1b[2J")
    await asyncio.to_thread(feedback)
    assert capsys.readouterr().out.split() == ["2027-01-15", "Darker", "boards", "[2J"]


@pytest.mark.parametrize("crashed", [False, True])
def test_a_database_of_a_newer_version_is_refused_untouched(tmp_path, crashed):
    migrate(made := tmp_path / "made.db")
    with closing(sqlite3.connect(made)) as connection:
        connection.execute("PRAGMA user_version = 99")
        if not crashed:
            connection.close()
        (folder := tmp_path / "newer").mkdir()
        for file in tmp_path.glob("made.db*"):
            shutil.copy(file, folder)

    def contents():
        return {file.name: file.read_bytes() for file in folder.iterdir() if "-shm" not in file.name}

    before = contents()
    with pytest.raises(SetupError, match="newer nardy"):
        migrate(folder / "made.db")
    assert contents() == before


async def test_a_file_that_is_no_database_is_refused_in_one_line(tmp_path, judges):
    (tmp_path / "nardy.db").write_text("A shopping list. " * 20)
    with pytest.raises(SetupError, match="not a database"):
        async with opened(tmp_path, judges):
            pass


async def test_an_unreachable_telegram_is_named_at_the_start(club):
    await club.stop()
    club.settings = replace(club.settings, api_url=f"http://127.0.0.1:{free_port()}")
    with pytest.raises(SetupError, match="Cannot reach"):
        await club.start()


@pytest.mark.parametrize("first_message", [1, 10**9 + 1])
async def test_a_restarted_sandbox_lets_a_player_press_start_and_go_on(tmp_path, judges, first_message):
    async with opened(tmp_path, judges) as club:
        anna = club.person("Anna")
        await anna.say("/play two")
        table = await anna.table()
        club.stand_in.fail("editMessageMedia", times=None)
        tap_on(anna)
        await club.stand_in.until(lambda: not club.stand_in.unconfirmed, PATIENCE)
    async with opened(tmp_path, judges) as club:
        await club.settle()
        anna = club.person("Anna")
        anna.user.chat.last_message_id = first_message
        await anna.say("/start")
        await anna.say("/games")
        board, others = anna.board, [m.content for m in anna.inbox if m is not anna.board]
        for _ in range(2):
            await tap_on(anna).answer(PATIENCE)
            await club.settle()
        assert anna.board is board and await shows_the_table(anna) and (await anna.table()).id == table.id
        assert [m.content for m in anna.inbox if m is not board] == others
