"""Removing a person from the database, a slice at a time."""

from bot.store.sql import Repository

SLICE = 50

_OWN_MATCHES = (
    "SELECT mine.match_id FROM seats mine JOIN seats other"
    " ON other.match_id = mine.match_id AND other.side != mine.side"
    " WHERE mine.person_id = ?1 AND coalesce(other.person_id, ?1) = ?1"
)
_SOME_SEATS = f"SELECT match_id, side FROM seats WHERE person_id = ?1 LIMIT {SLICE}"
_IN_SLICES = (
    "DELETE FROM exercises WHERE id IN"
    f" (SELECT id FROM exercises WHERE person_id = ?1 LIMIT {SLICE}) RETURNING 'drafts', id",
    "UPDATE seats SET person_id = NULL, name = '', namesake = 1, serial = NULL,"
    " rating = NULL, rating_change = NULL"
    f" WHERE (match_id, side) IN ({_SOME_SEATS})"
    " AND EXISTS (SELECT 1 FROM seats other WHERE match_id = seats.match_id AND person_id != ?1)"
    " RETURNING 'tables', match_id",
    "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE match_id IN"
    f" ({_OWN_MATCHES} AND (mine.match_id, mine.side) IN ({_SOME_SEATS})) LIMIT {SLICE})"
    " RETURNING 'games', id",
    f"DELETE FROM matches WHERE id IN ({_OWN_MATCHES} AND (mine.match_id, mine.side) IN ({_SOME_SEATS}))"
    " AND NOT EXISTS (SELECT 1 FROM games WHERE match_id = matches.id) RETURNING 'tables', id",
)
"""Each returns the keys of what may be in the cache."""
_AT_ONCE = (
    "DELETE FROM invites WHERE host_id = ?",
    "DELETE FROM inviters WHERE person_id = ?",
    "DELETE FROM jobs WHERE person_id = ?",
    "DELETE FROM messages WHERE chat_id = ?",
    "DELETE FROM chats WHERE id = ?",
    "DELETE FROM people WHERE id = ?",
)


class Erasure(Repository):
    async def erase_some(self, person: int) -> bool:
        """True once nothing is left of them. An opponent keeps a match, with an empty seat."""
        for statement in _IN_SLICES:
            for table, row_id in await self.sql.rows(statement, person):
                self.sql.cache.pop((table, row_id), None)
        left = (
            "SELECT 1 FROM seats WHERE person_id = ?1 UNION ALL SELECT 1 FROM exercises WHERE person_id = ?1"
        )
        if await self.sql.value(f"{left} LIMIT 1", person):
            return False
        for statement in _AT_ONCE:
            await self.sql.run(statement, person)
        for table in ("people", "chats"):
            self.sql.cache.pop((table, person), None)
        return True
