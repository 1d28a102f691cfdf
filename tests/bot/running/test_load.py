"""Work that can wait gives way to a busy event loop."""

import asyncio
from itertools import count

from bot.workers import threads
from bot.workers.threads import LATER, LOAD, WHEN_IDLE, Thread


async def test_while_the_loop_is_busy_only_work_that_can_wait_rests_between_its_slices(monkeypatch):
    monkeypatch.setattr(threads, "REST", 10**6)
    monkeypatch.setattr(LOAD, "is_high", False)
    idle, urgent = Thread("idle", WHEN_IDLE), Thread("urgent", LATER)
    assert await idle.slice_of(count())
    LOAD.is_high = True
    resting = asyncio.create_task(idle.slice_of(count()))
    for _ in range(3):
        assert await urgent.slice_of(count())
    assert not resting.done()
    LOAD.is_high = False
    assert await resting
