"""Erasing a person, while their opponents keep their games."""

from dataclasses import replace

from bot.actions.core import Transaction
from bot.actions.lobby.invites import close_invite
from bot.actions.online import end_any_search
from bot.actions.play.flow import forfeit
from bot.domain.events import Event, PersonForgotten, PersonLeft
from bot.domain.jobs import ForgetJob
from bot.domain.lobby import Guest, Standing
from bot.domain.play.table import Outcome, Seating
from engine.match.actions import Forfeit


async def forget(tx: Transaction, person: int, username: str | None) -> None:
    """They leave their tables now. Their history goes once everybody has heard of that."""
    store, running = tx.store, await tx.store.tables.running(person)
    await store.people.save(replace(await store.people.get(person), is_leaving=True))
    await store.jobs.withdraw_all(person)
    tx.emit(PersonLeft(person, tuple(running)))
    await end_any_search(tx, person)
    for invite in await store.invites.open_of(person, tx.now):
        await close_invite(tx, invite, Standing.WITHDRAWN)
    for invite in await store.invites.challenges_to(Guest(person, username)):
        await close_invite(tx, invite, Standing.DECLINED)
    for table in running:
        if table.seating is Seating.FRIEND:
            await store.matches.vacate(table.id, side := table.side_of(person))
            vacated = await store.tables.find(table.id)
            assert vacated
            await forfeit(tx, replace(vacated, transcript=table.transcript), Forfeit(side))
        else:
            await store.matches.finish(table.id, Outcome())
            await store.tables.save(replace(table, outcome=Outcome()))
    tx.emit(_Ready(person))


async def erase_some(tx: Transaction, person_id: int) -> bool:
    """True once it is all done."""
    person = await tx.store.people.get(person_id)
    if done := await tx.store.erasure.erase_some(person_id):
        tx.emit(PersonForgotten(person))
    return done


class _Ready(Event):
    person: int


async def erase_history(tx: Transaction, event: Event) -> None:
    """A subscriber. A short history goes at once, and a long one in the background."""
    if isinstance(event, _Ready) and not await erase_some(tx, event.person):
        await tx.queue(ForgetJob(event.person))
