"""Each club's seasons, and its members' tallies in them."""

from bot.domain.clubs.season import Season, Tally
from bot.store.layout import fields_of
from bot.store.lobby.people import IS_LISTED
from bot.store.sql import Repository
from engine.rules.position import Variant

_SEASON = fields_of(Season)


class Seasons(Repository):
    async def find(self, season_id: int) -> Season | None:
        return await self.sql.first(_SEASON, "SELECT * FROM seasons WHERE id = ?", season_id)

    async def current(self, club: int, now: float) -> Season:
        """Begins one if there is none."""
        found = await self.sql.first(_SEASON, "SELECT * FROM seasons WHERE club = ? AND ended IS NULL", club)
        return found or await self._begin(club, 1, now)

    async def follow(self, season: Season, now: float) -> Season:
        """Ends it, and returns the next."""
        await self.sql.run("UPDATE seasons SET ended = ? WHERE id = ?", now, season.id)
        return await self._begin(season.club, season.number + 1, now)

    async def count(
        self, season: Season, variant: Variant, person: int, has_won: bool, rating: float
    ) -> None:
        await self.sql.run(
            "INSERT INTO tallies VALUES (?1, ?2, ?3, ?4, NOT ?4, ?5)"
            " ON CONFLICT DO UPDATE SET won = won + ?4, lost = lost + (NOT ?4), rating = ?5",
            *(season.id, variant, person, has_won, rating),
        )

    async def games_played(self, season: Season) -> list[Variant]:
        """The most played first."""
        statement = "SELECT variant FROM tallies WHERE season_id = ? GROUP BY 1 ORDER BY sum(won + lost) DESC"
        return [Variant(name) for name in await self.sql.column(statement, season.id)]

    async def tallies(self, season: Season, variant: Variant) -> list[Tally]:
        """Without those who stay off the lists."""
        rows = await self.sql.rows(
            "SELECT id, name, won, lost, rating FROM tallies JOIN people ON id = person_id"
            f" WHERE season_id = ? AND tallies.variant = ? AND {IS_LISTED}",
            *(season.id, variant),
        )
        return [Tally(*row) for row in rows]

    async def _begin(self, club: int, number: int, now: float) -> Season:
        season_id = await self.sql.insert("seasons", club=club, number=number, began=now)
        return Season(season_id, club, number, now)
