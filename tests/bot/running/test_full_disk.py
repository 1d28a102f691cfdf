"""What a save that fails for want of room leads to."""

import pytest

from bot.words import Words
from bot.workers import upkeep
from tests.bot.running.process import eventually


@pytest.mark.faulty
async def test_it_is_told_in_the_known_language_and_starts_no_inspection(club, monkeypatch):
    vera, inspected = club.person("Vera", "ru"), []
    await vera.say("/start")
    vera.user.language = None
    monkeypatch.setattr(upkeep.Monitor, "suspect", inspected.append)
    await club.restart()
    async with club.service.core.database.reading() as store:
        await store.upkeep.sql.run("VACUUM")
        await store.upkeep.sql.run("PRAGMA max_page_count = 1")
    for _ in range(19):
        vera.user.send("/play two")
    await eventually(lambda: vera.saw(Words("ru")("cannot-save")))
    assert not inspected
