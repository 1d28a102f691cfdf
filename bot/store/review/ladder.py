"""Where a person's games put them on the ladder."""

from bot.domain.ladder import RECENT_GAMES, Standing, equal_of, highest_of
from bot.store.review.results import PLAYED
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

    async def standing(self, person: int, variant: Variant) -> Standing:
        """A long read. A win is unaided if no game of its match had a hint, or a move that the tutor stopped."""
        beaten = await self.sql.column(
            f"{PLAYED} SELECT DISTINCT level FROM played WHERE variant = ?2 AND level NOT NULL AND winner = side"
            " AND NOT EXISTS (SELECT 1 FROM games WHERE match_id = played.id AND hinted || first_tries != '')",
            *(person, variant),
        )
        return Standing(await self.equal(person, variant), highest_of(map(Level, beaten)))
