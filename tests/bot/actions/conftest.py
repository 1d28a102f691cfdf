"""The core alone: no chat, no workers."""

from random import Random

import pytest

from bot.actions.core import Core
from bot.actions.lobby.people import arrive
from bot.actions.subscribers import SUBSCRIBERS
from bot.domain.clock import Clock
from bot.store.database import Database
from tests.bot.actions.doing import ANNA, BORIS, CLARA, Doer
from tests.bot.club import empty_database


@pytest.fixture
async def do(tmp_path):
    (path := tmp_path / "nardy.db").write_bytes(empty_database())
    async with Database.opened(path) as database:
        doer = Doer(Core(database, Clock(lambda: doer.now), Random(1), [*SUBSCRIBERS]))
        for person, name in ((ANNA, "Anna"), (BORIS, "Boris"), (CLARA, "Clara")):
            await doer(arrive, person, name, "en")
        yield doer
