"""The worker processes: who waits for whom, and what a death costs."""

import asyncio
import os
import threading
from contextlib import closing

import pytest

from bot.domain.refusals import Cause, Refusal
from bot.workers.pool import Lane, Pool
from engine.rules.position import Position, Variant
from engine.rules.steps import Rule
from engine.rules.turn import IllegalMove, Step, Turn
from tests.bot.threads import WorkerThread

released = threading.Event()
order = []


def hold():
    return released.wait(60)


def note(name):
    order.append(name)


@pytest.fixture
def pool():
    released.clear()
    order.clear()
    with closing(Pool(1, WorkerThread)) as pool:
        yield pool
        released.set()


async def test_no_board_move_or_request_waits_for_reviews_rollouts_or_files(pool):
    slow = (Lane.REVIEW, Lane.BACKGROUND, Lane.ROLLOUT, Lane.LONG_REQUEST)
    held = asyncio.gather(*(pool.run(lane, hold) for lane in 3 * slow))
    await asyncio.sleep(0)
    for lane in (Lane.BOARD, Lane.COMPUTER, Lane.REQUEST):
        assert await pool.run(lane, abs, -1) == 1
    released.set()
    assert all(await held)


async def test_a_review_waits_for_one_slice_of_the_background_however_many_are_in_line(pool):
    background = [pool.run(Lane.BACKGROUND, note, "file") for _ in range(3)]
    await asyncio.gather(*background, pool.run(Lane.REVIEW, note, "review"))
    assert order == ["file", "review", "file", "file"]


async def test_an_illegal_move_comes_back_with_its_rule(pool):
    with pytest.raises(IllegalMove) as raised:
        await pool.run(Lane.REQUEST, Turn.begin(Position.start(Variant.SHORT), (5, 1)).step, Step(24, 5))
    assert raised.value.rule is Rule.POINT_CLOSED


async def test_work_that_kills_its_spawned_processes_is_given_up_and_the_next_is_done():
    with closing(Pool(1)) as pool:
        deadly, next_in_line = pool.run(Lane.COMPUTER, os._exit, 1), pool.run(Lane.COMPUTER, os.getpid)
        refusal, pid = await asyncio.gather(deadly, next_in_line, return_exceptions=True)
        with pytest.raises(ValueError, match="invalid literal"):
            await pool.run(Lane.COMPUTER, int, "six")
        assert await pool.run(Lane.COMPUTER, os.getpid) == pid
    assert isinstance(refusal, Refusal) and refusal.cause is Cause.GIVEN_UP
    assert isinstance(pid, int) and pid != os.getpid()
