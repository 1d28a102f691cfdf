"""Whether there is room for one more table."""

from bot import limits
from bot.handlers.visit import Refusal, Visit


async def check_room(visit: Visit, inviting: bool = False, friend: int | None = None) -> None:
    store, me = visit.store, visit.person.id
    if await store.tables.count_running(me) >= limits.RUNNING_TABLES:
        raise Refusal("too-many-tables", most=limits.RUNNING_TABLES)
    if friend and await store.tables.count_running(friend) >= limits.RUNNING_TABLES:
        raise Refusal("friend-has-too-many-tables", most=limits.RUNNING_TABLES)
    if inviting and len(await store.invites.open_of(me, visit.club.clock.now())) >= limits.OPEN_INVITES:
        raise Refusal("too-many-invites", most=limits.OPEN_INVITES)
