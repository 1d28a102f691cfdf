"""Clubs, with their seasons and watchers. Each is known for ever by the id that its group had first."""

from bot.domain.clubs.quiz import Subscription
from bot.domain.clubs.season import Season, Tally
from bot.store.clubs.players import NAME, named
from bot.store.clubs.results import IS_SHOWN, POINTS, WHO
from bot.store.layout import fields_of
from bot.store.sql import Repository
from engine.rules.position import Variant

_SUBSCRIPTION = fields_of(Subscription)
_SEASON = fields_of(Season)
_COUNTED = (
    "(SELECT variant, person_id, NULL AS guest_id, won, lost, rating FROM tallies WHERE season_id = ?1"
    " UNION ALL SELECT variant, person_id, guest_id, has_won, NOT has_won, NULL FROM club_results"
    " WHERE season_id = ?1 AND tournament_id)"
)
"""A season's matches online, and those at real boards, which can be corrected and so are not tallied."""


class Clubs(Repository):
    async def id_of(self, group: int) -> int:
        return int(await self.sql.value("SELECT id FROM chats WHERE moved_to = ?", group) or group)

    async def subscribe(self, subscription: Subscription, asked: float = 0) -> None:
        """`asked` is when its puzzle was last found to be missing."""
        await self.sql.put("subscriptions", **_SUBSCRIPTION.write(subscription), asked=asked)

    async def unsubscribe(self, club: int, variant: Variant) -> None:
        await self.sql.run("DELETE FROM subscriptions WHERE club = ? AND variant = ?", club, variant)

    async def subscriptions(self, club: int) -> list[Subscription]:
        return await self.sql.all(_SUBSCRIPTION, "SELECT * FROM subscriptions WHERE club = ?", club)

    async def due(self, now: float, asked_before: float, most: int) -> list[Subscription]:
        statement = "SELECT * FROM subscriptions WHERE due <= ? AND asked <= ? ORDER BY due LIMIT ?"
        return await self.sql.all(_SUBSCRIPTION, statement, now, asked_before, most)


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

    async def of(self, club: int, skip: int, most: int) -> list[Season]:
        """The latest first."""
        statement = "SELECT * FROM seasons WHERE club = ? ORDER BY id DESC LIMIT ? OFFSET ?"
        return await self.sql.all(_SEASON, statement, club, most, skip)

    async def games_played(self, season: Season) -> list[Variant]:
        """The most played first."""
        statement = f"SELECT variant FROM {_COUNTED} GROUP BY 1 ORDER BY sum(won + lost) DESC"
        return [Variant(name) for name in await self.sql.column(statement, season.id)]

    async def tallies(self, season: Season, variant: Variant) -> list[Tally]:
        """Without those who stay off the lists."""
        rows = await self.sql.rows(
            f"SELECT {WHO}, {NAME}, sum(won), sum(lost), max(rating)"
            f" FROM {_COUNTED} counted {named('person_id', 'guest_id')}"
            f" WHERE counted.variant = ?2 AND {IS_SHOWN} GROUP BY 1",
            *(season.id, variant),
        )
        ratings = await self.sql.rows(
            f"SELECT {WHO}, {POINTS} FROM club_results WHERE club = ?3 AND variant = ?2"
            " AND coalesce(season_id, 0) <= ?1 GROUP BY 1 HAVING ?4 OR max(season_id) = ?1",
            *(season.id, variant, season.club, season.ended is None),
        )
        in_club = {row[0]: row[1] for row in ratings}
        return [Tally(who, name, won, lost, in_club.get(who, noted)) for who, name, won, lost, noted in rows]

    async def _begin(self, club: int, number: int, now: float) -> Season:
        season_id = await self.sql.insert("seasons", club=club, number=number, began=now)
        return Season(season_id, club, number, now)


class Watchers(Repository):
    async def live_tables(self, club: int) -> list[int]:
        """The last to have moved first."""
        statement = (
            "SELECT id FROM matches JOIN tables USING (id) WHERE club = ? AND running = 1 ORDER BY since DESC"
        )
        return await self.sql.column(statement, club)

    async def ended_tables(self, club: int, topic: int | None, since: float, most: int) -> list[int]:
        """The latest that somebody won outside a tournament, after a running time."""
        return await self.sql.column(
            "SELECT id FROM matches JOIN tables USING (id) WHERE club = ? AND running = 0 AND topic IS ?"
            " AND origin != 'tournament' AND winner IS NOT NULL AND since >= ? ORDER BY since DESC LIMIT ?",
            *(club, topic, since, most),
        )

    async def add(self, person: int, table_id: int, now: float) -> None:
        await self.sql.run("REPLACE INTO watchers VALUES (?, ?, ?)", person, table_id, now)

    async def remove(self, person: int, table_id: int) -> None:
        await self.sql.run("DELETE FROM watchers WHERE person_id = ? AND match_id = ?", person, table_id)

    async def of(self, table_id: int) -> list[int]:
        return await self.sql.column("SELECT person_id FROM watchers WHERE match_id = ?", table_id)

    async def watched_by(self, person: int) -> int | None:
        return await self.sql.number("SELECT match_id FROM watchers WHERE person_id = ?", person)
