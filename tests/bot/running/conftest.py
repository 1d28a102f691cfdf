"""Here the bot's opinions do not matter, and its pauses are short."""

import pytest

from bot.workers import retrying
from tests.bot.running.samples import cheap_judges


@pytest.fixture
def judges():
    return cheap_judges


@pytest.fixture(autouse=True)
def short_pauses(monkeypatch):
    monkeypatch.setattr(retrying, "FIRST_PAUSE", 0.01)
    monkeypatch.setattr(retrying, "LONGEST_PAUSE", 0.05)
