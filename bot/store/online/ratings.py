"""Each person's rating in each game, and what a match did to it."""

from bot.domain.online.rating import Ranked, Rating
from bot.domain.play.seat import Seats
from bot.store.layout import fields_of
from bot.store.lobby.people import IS_LISTED
from bot.store.sql import Repository
from engine.rules.position import Variant

_RATING, _RANKED = fields_of(Rating), fields_of(Ranked)
_LISTED = f"ratings JOIN people ON id = person_id WHERE ratings.variant = ? AND {IS_LISTED}"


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
