"""Invites that are all in their code."""

import pytest

from bot.actions.lobby import invites
from bot.actions.lobby.forgetting import forget
from bot.actions.lobby.people import arrive
from bot.domain.person import Setup
from bot.domain.refusals import Cause, Refusal
from tests.bot.actions.doing import ANNA, BORIS, CLARA


async def offered(do):
    return await do(invites.offer, b"key", ANNA, Setup())


@pytest.mark.parametrize(("action", "person"), [(invites.accept, ANNA), (invites.withdraw, BORIS)])
async def test_a_refused_press_stores_nothing_though_its_transaction_commits(do, action, person):
    sealed = await offered(do)
    async with do.core.transaction() as tx:
        with pytest.raises(Refusal):
            await action(tx, person, sealed)
        assert await tx.store.invites.find(sealed.code) is None
    assert await do(invites.accept, BORIS, sealed)


async def test_none_from_before_its_host_was_forgotten_works_when_they_come_back(do):
    used, unused = await offered(do), await offered(do)
    await do(invites.accept, BORIS, used)
    await do(forget, ANNA, None)
    for table in ("invites", "inviters"):
        assert not await do.core.database.archive().invites.sql.rows(f"SELECT * FROM {table}")
    do.now += 5
    await do(arrive, ANNA, "Anna", "en")
    assert await do.refusal(invites.accept, CLARA, used) is Cause.CLOSED_INVITE
    new = await offered(do)
    for old in (used, unused):
        assert await do.refusal(invites.accept, CLARA, old) is Cause.CLOSED_INVITE
    assert await do(invites.accept, CLARA, new)
