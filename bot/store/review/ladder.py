"""Where a person's games put them on the ladder, and their running score against each level."""

from bot.domain.ladder import RECENT_GAMES, LadderPlace, equal_of, highest_of
from bot.store.sql import Repository
from engine.rules.position import Variant
from engine.search.players import Level

SEARCHED_MATCHES = 500
"""My level is found as a table opens, so it may not read a whole history."""


class Ladder(Repository):
    async def equal(self, person: int, variant: Variant) -> Level:
        """By the games that the statistics count."""
        rows = await self.sql.rows(
            "WITH mine AS (SELECT match_id, side FROM seats WHERE person_id = ?1 AND running = 0"
            " ORDER BY match_id DESC LIMIT ?3)"
            " SELECT decisions, loss FROM mine CROSS JOIN matches ON matches.id = mine.match_id"
            " JOIN seats other ON other.match_id = matches.id AND other.side != mine.side"
            " JOIN counted_games games ON games.match_id = matches.id"
            " JOIN results ON game_id = games.id AND results.side = mine.side"
            " WHERE variant = ?2 AND other.person_id IS NOT ?1 AND origin != 'position' AND decisions"
            " ORDER BY ended DESC, game_id DESC LIMIT ?4",
            *(person, variant, SEARCHED_MATCHES, RECENT_GAMES),
        )
        return equal_of((decisions, loss) for decisions, loss in rows)

    async def standing(self, person: int, variant: Variant) -> LadderPlace:
        """A long read."""
        beaten = await self.sql.column(
            "SELECT DISTINCT other.level FROM seats mine JOIN matches ON id = mine.match_id"
            " JOIN seats other ON other.match_id = id AND other.level NOT NULL"
            " WHERE mine.person_id = ? AND variant = ? AND winner = mine.side"
            " AND origin NOT IN ('position', 'own-dice') AND NOT helped",
            *(person, variant),
        )
        return LadderPlace(await self.equal(person, variant), highest_of(map(Level, beaten)))

    async def note_help(self, table: int) -> None:
        """A win at this table beats no rung."""
        await self.sql.run("UPDATE matches SET helped = 1 WHERE id = ?", table)

    async def count_against(self, person: int, level: Level, is_match: bool, has_won: bool) -> None:
        await self.sql.run(
            "INSERT INTO level_scores VALUES (?1, ?2, ?3, ?4, NOT ?4)"
            " ON CONFLICT DO UPDATE SET won = won + ?4, lost = lost + NOT ?4",
            *(person, level, is_match, has_won),
        )

    async def score_against(self, person: int, level: Level, is_match: bool) -> tuple[int, int]:
        """Won and lost, in matches or else in single games."""
        statement = "SELECT won, lost FROM level_scores WHERE (person_id, level, is_match) = (?, ?, ?)"
        rows = await self.sql.rows(statement, person, level, is_match)
        return next(((won, lost) for won, lost in rows), (0, 0))
