"""The pool of those who are looking for an opponent."""

from sqlite3 import Row

from bot.domain.online.search import LIFETIME, REACH, WIDENING, Search
from bot.store.online.avoided import are_apart
from bot.store.sql import Repository
from engine.rules.position import Variant

_FREE = f"(SELECT * FROM searches WHERE partner_id IS NULL AND began + {LIFETIME} > ?1)"
"""Few: those who are close in rating have been paired already."""
_BEST_PAIR = (
    f"SELECT one.person_id, other.person_id FROM {_FREE} one JOIN {_FREE} other USING (variant)"
    " WHERE (one.began, one.person_id) < (other.began, other.person_id)"
    f" AND abs(one.rating - other.rating) <= {REACH} + {WIDENING} * (?1 - one.began)"
    f" AND NOT {are_apart('one.person_id', 'other.person_id')}"
    " ORDER BY abs(one.rating - other.rating), one.began, other.began LIMIT 1"
)
_OVERDUE = f"answer_by <= ?1 OR partner_id IS NULL AND began + {LIFETIME} <= ?1"


class Searches(Repository):
    async def find(self, person: int) -> Search | None:
        row = await self.sql.row("SELECT * FROM searches WHERE person_id = ?", person)
        return _read(row) if row else None

    async def save(self, search: Search) -> None:
        await self.sql.put(
            "searches",
            person_id=search.person,
            variant=search.variant,
            rating=search.rating,
            began=search.began,
            partner_id=search.partner,
            answer_by=search.answer_by,
            confirmed=search.has_confirmed,
        )

    async def remove(self, person: int) -> None:
        await self.sql.run("DELETE FROM searches WHERE person_id = ?", person)

    async def best_pair(self, now: float) -> tuple[int, int] | None:
        """The closest in rating of those who may meet, with the longer waiter first."""
        row = await self.sql.row(_BEST_PAIR, now)
        return (row[0], row[1]) if row else None

    async def overdue(self, now: float) -> Search | None:
        """One that has lasted its time, or has not been confirmed in time."""
        row = await self.sql.row(f"SELECT * FROM searches WHERE {_OVERDUE} LIMIT 1", now)
        return _read(row) if row else None

    async def has_company(self, search: Search, now: float) -> bool:
        """Whether somebody is waiting whom a wider search may bring."""
        statement = (
            f"SELECT 1 FROM {_FREE} free WHERE variant = ?2 AND person_id != ?3"
            f" AND NOT {are_apart('free.person_id', '?3')} LIMIT 1"
        )
        return bool(await self.sql.value(statement, now, search.variant, search.person))


def _read(row: Row) -> Search:
    return Search(
        row["person_id"],
        Variant(row["variant"]),
        row["rating"],
        row["began"],
        partner=row["partner_id"],
        answer_by=row["answer_by"],
        has_confirmed=bool(row["confirmed"]),
    )
