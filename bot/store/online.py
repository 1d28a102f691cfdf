"""Play between strangers: searches, ratings and table talk."""

from bot.domain.online import LIFETIME, REACH, WIDENING, Ranked, Rating, Search
from bot.domain.play.table import Seats
from bot.store.layout import fields_of
from bot.store.lobby.people import IS_LISTED
from bot.store.sql import Repository
from engine.rules.position import Variant

_RATING, _RANKED = fields_of(Rating), fields_of(Ranked)
_LISTED = f"ratings JOIN people ON id = person_id WHERE ratings.variant = ? AND {IS_LISTED}"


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


class Ratings(Repository):
    async def get(self, person: int, variant: Variant) -> Rating:
        statement = "SELECT points, experience FROM ratings WHERE person_id = ? AND variant = ?"
        return await self.sql.first(_RATING, statement, person, variant) or Rating()

    async def save(self, person: int, variant: Variant, rating: Rating) -> None:
        await self.sql.put("ratings", person_id=person, variant=variant, **_RATING.write(rating))

    async def is_applied(self, match_id: int) -> bool:
        statement = "SELECT 1 FROM seats WHERE match_id = ? AND rating_change IS NOT NULL"
        return bool(await self.sql.value(statement, match_id))

    async def note_result(self, match_id: int, seats: Seats) -> None:
        for side, seat in enumerate(seats):
            await self.sql.run(
                "UPDATE seats SET rating = ?, rating_change = ? WHERE match_id = ? AND side = ?",
                *(seat.rating, seat.rating_change, match_id, side),
            )

    async def best(self, variant: Variant, most: int) -> list[Ranked]:
        return await self.sql.all(
            _RANKED,
            "SELECT rank() OVER (ORDER BY points DESC) AS place, name, points, experience"
            f" FROM {_LISTED} ORDER BY place, experience DESC, id LIMIT ?",
            *(variant, most),
        )

    async def place_of(self, rating: Rating, variant: Variant) -> int:
        """Among those who are listed."""
        statement = f"SELECT 1 + count(*) FROM {_LISTED} AND points > ?"
        return int(await self.sql.value(statement, variant, rating.points))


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


class Talk(Repository):
    """How much has been said from each seat. What was said is not kept."""

    async def so_far(self, match_id: int, side: int) -> tuple[int, float]:
        """The number of phrases, and the time of the last."""
        statement = "SELECT phrases, spoke FROM seats WHERE match_id = ? AND side = ?"
        ((phrases, spoke),) = await self.sql.rows(statement, match_id, side)
        return phrases, spoke

    async def count(self, match_id: int, side: int, now: float) -> None:
        statement = "UPDATE seats SET phrases = phrases + 1, spoke = ? WHERE match_id = ? AND side = ?"
        await self.sql.run(statement, now, match_id, side)
