"""What the bot does so that its operator need remember nothing, and nobody can spoil it for others."""

import shutil
import sqlite3
from concurrent.futures import BrokenExecutor
from contextlib import closing
from dataclasses import replace
from types import SimpleNamespace

import pytest

from bot.domain.clock import DAY, HOUR
from bot.domain.refusals import Cause, Refusal
from bot.store import backups
from bot.store.file import damage_in
from bot.workers.review import files
from tests.bot.club import seat_friends
from tests.bot.running.process import eventually


@pytest.fixture
async def operator(club, boris):
    await boris.say("/start")
    club.settings = replace(club.settings, admin_chat=boris.id)
    await club.restart()
    return boris


async def look_twice(club):
    for _ in range(2):
        await club.service.monitor.look()


def copies(club):
    return sorted(backups.folder_of(club.settings.database).iterdir())


def next_rolls(table):
    cup, rolls = table.cup, []
    for _ in range(20):
        cup, dice = cup.throw()
        rolls.append(dice)
    return rolls


async def test_a_sound_copy_is_made_every_day_and_seven_are_kept(club):
    for _ in range(18):
        await club.service.monitor.look()
        club.now += DAY / 2
    assert [copy.name[:8] for copy in copies(club)] == [f"202701{day}" for day in range(17, 24)]
    assert not any(map(damage_in, copies(club)))


async def test_a_failed_backup_and_a_low_disk_are_told_once_and_so_is_their_end(club, operator, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=50 * backups.MEGABYTE))
        await look_twice(club)
        await look_twice(club)
    assert len(operator.inbox) == 3 and not copies(club)
    assert operator.saw("backup has failed. There is too little room") and operator.saw("50 MB are free")
    club.now += HOUR
    await look_twice(club)
    assert operator.saw("Over: The daily backup") and operator.saw("Over: The disk") and copies(club)


@pytest.mark.faulty
async def test_the_operator_is_told_when_nothing_can_be_saved(club, operator):
    with closing(sqlite3.connect(club.settings.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        club.now += 10
        with pytest.raises(sqlite3.OperationalError):
            await club.service.timekeeper.tick()
        await look_twice(club)
    assert "Nothing can be saved" in operator.last.text


async def test_a_restored_copy_rolls_other_dice_and_says_so_once(club, anna, boris):
    await seat_friends(anna, boris, "short")
    before = await anna.table()
    await club.service.monitor.look()
    await club.stop()
    shutil.copy(*copies(club), club.settings.database)
    await club.restart()
    restored = await anna.table()
    assert restored.transcript == before.transcript and next_rolls(restored) != next_rolls(before)
    assert anna.saw("backup") and boris.saw("backup")
    await club.restart()
    assert (await anna.table()).cup == restored.cup


@pytest.mark.faulty
@pytest.mark.parametrize(("deaths", "answer"), [(2, "can't review that file"), (3, "I have given it up")])
async def test_a_job_that_keeps_killing_workers_is_given_up(club, anna, monkeypatch, deaths, answer):
    read, lives = files.read_matches, iter(range(deaths))

    def deadly(*given):
        if next(lives, None) is not None:
            raise BrokenExecutor
        return read(*given)

    monkeypatch.setattr(files, "read_matches", deadly)
    anna.user.send_file("game.mat", b"A shopping list")
    await club.settle(jobs=True)
    assert answer in anna.last.text


async def test_a_forgotten_name_is_in_none_of_the_databases_files(club, anna):
    person = club.person("Zbigniew")
    await seat_friends(anna, person, "short")
    await person.say("/forget")
    await person.tap("Erase me")
    paths = list(club.settings.database.parent.glob("nardy.db*"))
    await eventually(lambda: not any(b"Zbigniew" in file.read_bytes() for file in paths), patience=3)


async def test_a_refusal_forgets_only_what_its_transaction_touched(club, anna, boris):
    for person in (anna, boris):
        await person.say("/play two")
    hers, his = await anna.table(), await boris.table()
    with pytest.raises(Refusal):
        async with club.store() as store:
            await store.tables.save(replace(hers, game=9))
            raise Refusal(Cause.STALE)
    assert await boris.table() is his and await anna.table() == hers
