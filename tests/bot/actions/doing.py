"""Calling actions as a front end does."""

from dataclasses import replace

import pytest

from bot.actions.lobby import invites
from bot.domain.person import Setup
from bot.domain.play.transcript import Transcript
from bot.domain.refusals import Refusal
from tests.bot.situations import BOTH_HAVE_MOVED

ANNA, BORIS, CLARA = 1, 2, 3


class Doer:
    def __init__(self, core):
        self.core, self.now, self.heard = core, 1_800_000_000.0, []
        core.listeners.append(self.heard.append)

    async def __call__(self, action, *arguments):
        """One action in a transaction of its own. `heard` then holds its events."""
        self.heard.clear()
        async with self.core.transaction() as tx:
            return await action(tx, *arguments)

    @property
    def events(self):
        return [type(event).__name__ for event in self.heard]

    async def refusal(self, action, *arguments):
        with pytest.raises(Refusal) as refused:
            await self(action, *arguments)
        assert not self.heard
        return refused.value.cause

    async def table(self, table_id):
        """From its row, past the cache."""
        return await self.core.database.archive().tables.find(table_id)

    async def friends(self, **setup):
        """Anna has 5-3 to play against Boris."""
        invite = await self(invites.invite, ANNA, Setup(**setup))
        table = await self.table(await self(invites.accept, BORIS, invite.code))
        table = replace(table, transcript=Transcript(table.terms, lines=BOTH_HAVE_MOVED))
        await self(lambda tx: tx.store.tables.save(table))
        return table
