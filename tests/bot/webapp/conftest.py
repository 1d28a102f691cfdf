"""A bot with the touch board."""

import logging

import pytest

from tests.bot.webapp.app import with_app


@pytest.fixture
async def club(tmp_path, judges, caplog, request):
    async with with_app(tmp_path, judges) as club:
        yield club
    if not request.node.get_closest_marker("faulty"):
        assert not [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
