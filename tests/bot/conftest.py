"""A running bot and two people, for every test of the bot."""

import logging

import pytest

from tests.bot.club import opened
from tests.bot.sandbox.browser import chromium
from tests.bot.sketches import sketch_board


@pytest.fixture(autouse=True)
def sketched_boards(monkeypatch):
    monkeypatch.setattr("bot.chat.delivery.sending.draw_board", sketch_board)


@pytest.fixture
async def club(tmp_path, judges, caplog, request):
    """Unless a test is marked `faulty`, the bot may log no error and Telegram may refuse no call."""
    async with opened(tmp_path, judges) as club:
        yield club
    if not request.node.get_closest_marker("faulty"):
        assert not [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
        refused = [
            call for call in club.stand_in.calls if call.error and "not modified" not in str(call.error)
        ]
        assert not [call for call in refused if call.method != "getUpdates"]


@pytest.fixture(scope="session")
async def browser():
    """One for all tests. Each page has its own storage."""
    async with chromium() as browser:
        yield browser


@pytest.fixture
def anna(club):
    return club.person("Anna")


@pytest.fixture
def boris(club):
    return club.person("Boris")
