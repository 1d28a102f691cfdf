"""A database that cannot be trusted is never called healthy."""

import asyncio
import sqlite3

import pytest

from bot.cli.operate import backup
from bot.settings import SetupError
from tests.bot.running.scenes import damage

pytestmark = pytest.mark.faulty


async def test_health_reports_damage_and_a_backup_refuses_to_copy_it(club, anna, tmp_path, monkeypatch):
    await anna.say("/feedback More boards")
    await club.stop()
    damage(club.settings.database)
    await club.start()
    health = await club.service.health()
    assert not health["ok"] and health["database_damage"]
    monkeypatch.setenv("NARDY_DB", str(club.settings.database))
    with pytest.raises(SetupError, match="damaged"):
        await asyncio.to_thread(backup, tmp_path / "copy.db")
    assert not list(tmp_path.glob("copy*"))


async def test_damage_that_a_running_bot_meets_shows_in_its_health(club, anna):
    await anna.say("/feedback More boards")
    await club.service.core.database.empty_log()
    damage(club.settings.database)
    async with club.service.core.database.reading() as store:
        await store.upkeep.sql.run("PRAGMA shrink_memory")
    anna.user.send("/feedback Bigger dice")
    await club.stand_in.until(lambda: anna.saw("can't save"))
    async with asyncio.timeout(60):
        while (await club.service.health())["ok"]:  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def test_the_bot_does_not_start_on_an_sqlite_that_could_not_save(club, monkeypatch):
    await club.stop()
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(SetupError, match=r"3\.35 or later"):
        await club.start()
