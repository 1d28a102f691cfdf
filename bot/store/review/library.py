"""A person's matches, as the library lists them."""

from bot.domain.review.library import LibraryEntry
from bot.store.review.games import Games
from bot.store.sql import Repository
from engine.review.totals import FEW_DECISIONS, PR_SCALE

OPENING_LETTERS = 400
"""Room for the telling rolls, with their plays."""


class Library(Repository):
    async def page(self, person: int, skip: int, count: int) -> list[LibraryEntry]:
        """The one that was played last comes first."""
        matches = await self.sql.column(
            "SELECT match_id FROM games WHERE match_id IN (SELECT match_id FROM seats WHERE person_id = ?)"
            " GROUP BY match_id ORDER BY max(ended) DESC, max(id) DESC LIMIT ? OFFSET ?",
            *(person, count, skip),
        )
        return [entry for match_id in matches if (entry := await self.entry(match_id))]

    async def entry(self, match_id: int) -> LibraryEntry | None:
        games = Games(self.sql)
        if (last := await games.find(await games.last_of(match_id) or 0)) is None:
            return None
        prs = await self.sql.column(
            "SELECT iif(count(decisions) = count(*) AND sum(decisions) >= ?, ? * sum(loss) / sum(decisions),"
            " NULL) FROM games JOIN results ON game_id = id WHERE match_id = ? GROUP BY side ORDER BY side",
            *(FEW_DECISIONS, PR_SCALE, match_id),
        )
        return LibraryEntry(last, (prs[0], prs[1]) if prs else (None, None))

    async def openings(self, person: int) -> list[tuple[int, str]]:
        """The match of each of the person's games, with the start of the game's lines."""
        rows = await self.sql.rows(
            "SELECT match_id, substr(actions, 1, ?) FROM games"
            " WHERE match_id IN (SELECT match_id FROM seats WHERE person_id = ?)",
            *(OPENING_LETTERS, person),
        )
        return [(match_id, actions) for match_id, actions in rows]

    async def add_copy(self, person: int, lesser: int, better: int) -> None:
        """Unless one of the two has been deleted meanwhile."""
        await self.sql.run(
            "INSERT INTO copies SELECT ?1, ?2, ?3"
            " WHERE (SELECT count(*) FROM games WHERE id IN (?1, ?2)) = 2",
            *(lesser, better, person),
        )

    async def lesser_copies(self, match_id: int) -> list[int]:
        """The matches with a game that gives way to one of this match's."""
        return await self.sql.column(
            "SELECT DISTINCT lesser.match_id FROM games JOIN copies ON better_id = games.id"
            " JOIN games lesser ON lesser.id = lesser_id WHERE games.match_id = ?",
            match_id,
        )

    async def exercises_of_copies(self, game_id: int) -> list[int]:
        """Those that are or were in practice."""
        return await self.sql.column(
            "SELECT id FROM exercises WHERE topic IS NOT NULL AND game_id IN"
            " (SELECT lesser_id FROM copies WHERE better_id = ?1"
            " UNION SELECT better_id FROM copies WHERE lesser_id = ?1) ORDER BY touched",
            game_id,
        )
