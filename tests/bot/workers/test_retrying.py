"""Work that runs for each of many keys."""

import asyncio

from bot.workers.retrying import run_by_key


async def test_a_backlog_is_worked_off_so_many_at_a_time():
    woken, served, busy, counts = asyncio.Queue(), asyncio.Queue(), set(), []

    async def step(key):
        busy.add(key)
        await asyncio.sleep(0)
        counts.append(len(busy))
        busy.remove(key)
        served.put_nowait(key)

    for key in range(10):
        woken.put_nowait(key)
    task = asyncio.create_task(run_by_key("Test", woken, step, at_once=3))
    assert [await served.get() for _ in range(10)] == list(range(10)) and max(counts) == 3
    task.cancel()
