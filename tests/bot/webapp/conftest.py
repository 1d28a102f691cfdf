"""A bot with the touch board."""

import logging

import pytest

from bot.webapp import limits
from tests.bot.webapp.app import with_app
from tests.bot.webapp.phone import HASTE, Phone


@pytest.fixture
async def club(tmp_path, judges, caplog, request, monkeypatch):
    monkeypatch.setattr(limits, "WORK_SHARE", 1)  # Tests play faster than anybody may.
    async with with_app(tmp_path, judges) as club:
        yield club
    if not request.node.get_closest_marker("faulty"):
        assert not [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]


@pytest.fixture
async def phone(browser):
    phone = await Phone.new(browser)
    async with phone.page:
        await phone.page.add_init_script(HASTE)
        yield phone
    assert not phone.errors
