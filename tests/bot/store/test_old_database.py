"""A database of each earlier format opens whole. The samples are never written again."""

import gzip
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.store.file import VERSION, migrate
from tests.bot.club import labels, opened
from tests.bot.running.process import query

SAMPLES = Path(__file__).with_name("databases")


def unpack(version, path):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(gzip.decompress((SAMPLES / f"{version}.sql.gz").read_bytes()).decode())


def schema_of(path):
    """Each table, index and view as it is declared, without comments, quotes or layout."""
    declared = query(path, "SELECT name, sql FROM sqlite_master WHERE sql IS NOT NULL")
    return {name: re.sub(r'--.*|[\s"]', "", sql) for name, sql in declared}


@pytest.mark.parametrize("version", range(1, VERSION))
def test_a_migrated_database_has_the_schema_of_a_new_one(tmp_path, version):
    unpack(version, old := tmp_path / "old.db")
    for path in (old, new := tmp_path / "new.db"):
        migrate(path)
    assert schema_of(old) == schema_of(new)


@pytest.mark.parametrize("version", range(1, VERSION))
async def test_a_database_of_an_earlier_release_carries_on(tmp_path, judges, version):
    """Anna is in mid-turn, has an invite and a blunder to practise, and is owed letters."""
    unpack(version, tmp_path / "nardy.db")
    async with opened(tmp_path, judges, start=False) as club:
        anna, boris = club.person("Anna"), club.person("Boris")
        anna.user.chat.started = boris.user.chat.started = True
        await club.start()
        await club.settle(jobs=True)
        assert anna.saw("Costliest decisions") and anna.saw("Each dot is a game")
        assert anna.saw("which you are playing")  # The position that she pasted is that of her game.
        assert "match to 7" in anna.saw("Your invite").text

        await anna.say("/games")
        assert "5-3 · 13/8 …" in anna.board.text and labels(anna.board)[0] == "●24"
        await anna.say("13/10")
        assert "Anna 5-3: 12/17 12/15" in boris.board.text
        check = await boris.say("/dice")
        assert "all agree" in check.text and ":1987:" not in check.text
        assert (await anna.table()).cup.numbers[0] == 1987
        assert "Practice" in (await anna.say("/practice")).text
