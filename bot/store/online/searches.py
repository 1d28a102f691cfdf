"""The pool of those who are looking for an opponent."""

from bot.domain.online.search import LIFETIME, REACH, WIDENING, Search
from bot.store.layout import fields_of
from bot.store.sql import Repository


def _are_apart(one: str, other: str) -> str:
    """The condition that either of two people avoids the other."""
    return (
        f"EXISTS (SELECT 1 FROM avoided WHERE avoided.person_id = {one} AND other_id = {other}"
        f" OR avoided.person_id = {other} AND other_id = {one})"
    )


_SEARCH = fields_of(Search, person="person_id", partner="partner_id", has_confirmed="confirmed")
_FREE = f"(SELECT * FROM searches WHERE partner_id IS NULL AND began + {LIFETIME} > ?1)"
"""Few: those who are close in rating have been paired already."""
_BEST_PAIR = (
    f"SELECT one.person_id, other.person_id FROM {_FREE} one JOIN {_FREE} other USING (variant)"
    " WHERE (one.began, one.person_id) < (other.began, other.person_id)"
    f" AND abs(one.rating - other.rating) <= {REACH} + {WIDENING} * (?1 - one.began)"
    f" AND NOT {_are_apart('one.person_id', 'other.person_id')}"
    " ORDER BY abs(one.rating - other.rating), one.began, other.began LIMIT 1"
)
_OVERDUE = f"answer_by <= ?1 OR partner_id IS NULL AND began + {LIFETIME} <= ?1"


class Searches(Repository):
    async def find(self, person: int) -> Search | None:
        return await self.sql.first(_SEARCH, "SELECT * FROM searches WHERE person_id = ?", person)

    async def save(self, search: Search) -> None:
        await self.sql.put("searches", **_SEARCH.write(search))

    async def remove(self, person: int) -> None:
        await self.sql.run("DELETE FROM searches WHERE person_id = ?", person)

    async def best_pair(self, now: float) -> tuple[int, int] | None:
        """The closest in rating of those who may meet, with the longer waiter first."""
        return next(((one, other) for one, other in await self.sql.rows(_BEST_PAIR, now)), None)

    async def overdue(self, now: float) -> Search | None:
        """One that has lasted its time, or has not been confirmed in time."""
        return await self.sql.first(_SEARCH, f"SELECT * FROM searches WHERE {_OVERDUE} LIMIT 1", now)

    async def has_company(self, search: Search, now: float) -> bool:
        """Whether somebody is waiting whom a wider search may bring."""
        statement = (
            f"SELECT 1 FROM {_FREE} free WHERE variant = ?2 AND person_id != ?3"
            f" AND NOT {_are_apart('free.person_id', '?3')} LIMIT 1"
        )
        return bool(await self.sql.value(statement, now, search.variant, search.person))


class Avoided(Repository):
    """Whom each person has asked never to meet again."""

    async def add(self, person: int, other: int) -> None:
        await self.sql.run("INSERT OR IGNORE INTO avoided VALUES (?, ?)", person, other)

    async def remove(self, person: int, other: int) -> None:
        await self.sql.run("DELETE FROM avoided WHERE person_id = ? AND other_id = ?", person, other)

    async def are_apart(self, one: int, other: int) -> bool:
        return bool(await self.sql.value(f"SELECT {_are_apart('?1', '?2')}", one, other))
