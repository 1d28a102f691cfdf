"""Removing what is no longer wanted, a slice at a time."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import NoReturn

from bot.actions.core import Core, Transaction
from bot.actions.lobby.forgetting import erase_some
from bot.actions.lobby.invites import expire_some
from bot.domain.events import PersonForgotten
from bot.domain.jobs import ForgetJob
from bot.workers.jobs import JobContext
from bot.workers.retrying import run_forever

PAUSE = 0.01
"""Seconds between slices, in which others have the database."""


async def sweep(core: Core) -> None:
    await until_done(core, expire_some)
    await until_done(core, lambda tx: tx.store.upkeep.sweep_some(tx.now))
    await core.database.empty_log()


async def forget(context: JobContext, job: ForgetJob) -> None:
    """The job goes with the last of the person's rows."""
    await until_done(context.core, partial(erase_some, person_id=job.person))


async def wipe_traces(core: Core) -> NoReturn:
    """Of each person who has been forgotten, from the database's files."""
    forgotten = asyncio.Event()
    core.listeners.append(lambda event: forgotten.set() if isinstance(event, PersonForgotten) else None)

    async def step() -> None:
        await forgotten.wait()
        forgotten.clear()
        if not await core.database.empty_log():
            forgotten.set()
            await asyncio.sleep(10 * PAUSE)

    await run_forever("Emptying the database's log", step)


async def until_done(core: Core, step: Callable[[Transaction], Awaitable[bool]]) -> None:
    while True:
        async with core.transaction() as tx:
            if await step(tx):
                return
        await asyncio.sleep(PAUSE)
