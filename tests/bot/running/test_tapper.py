"""The random tapper, in a short run."""

import json

import pytest

from tests.bench.tapper import tap_at_random
from tests.bot.sandbox.spec import problems


@pytest.mark.slow
async def test_thousands_of_random_actions_break_nothing(tmp_path):
    figures = await tap_at_random(tmp_path, actions=2000, seed=1)
    assert figures["tables"] >= 5 and figures["statistics"] >= 3


async def test_every_call_that_random_actions_cause_follows_the_bot_api(tmp_path, shared):
    api = json.loads((shared / "telegram" / "api.json").read_text(encoding="utf-8"))

    def check(call):
        assert not problems(call, api)

    await tap_at_random(tmp_path, actions=400, seed=2, check_call=check)
