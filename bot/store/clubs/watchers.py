"""Which of a club's tables are in play, and who watches them. A person watches one at a time."""

from bot.store.sql import Repository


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
