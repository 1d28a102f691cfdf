"""How well the people at some tables played, by the reviews of their games."""

import json
from collections.abc import Iterable
from dataclasses import dataclass

from bot.store.sql import Repository
from engine.review.totals import FEW_DECISIONS, PR_SCALE

_GAMES = "SELECT id FROM games WHERE match_id IN (SELECT value FROM json_each(?1))"


@dataclass(frozen=True)
class Performance:
    person: int
    decisions: int
    pr: float


class Performances(Repository):
    async def at(self, tables: Iterable[int]) -> list[Performance] | None:
        """The best first. None while a review of these tables is still to be announced."""
        listed = json.dumps(list(tables))
        waiting = (
            "SELECT 1 FROM jobs WHERE kind = 'review' AND json_extract(details, '$.announce')"
            f" AND json_extract(details, '$.game') IN ({_GAMES})"
        )
        if await self.sql.value(waiting, listed):
            return None
        rows = await self.sql.rows(
            "SELECT person_id, sum(decisions), ?2 * sum(loss) / sum(decisions) AS pr"
            " FROM results JOIN games ON id = game_id JOIN seats USING (match_id, side)"
            f" WHERE game_id IN ({_GAMES}) AND person_id"
            " GROUP BY person_id HAVING sum(decisions) >= ?3 ORDER BY pr",
            *(listed, PR_SCALE, FEW_DECISIONS),
        )
        return [Performance(*row) for row in rows]

    async def ended_club_table(self, game: int) -> int | None:
        """That of the game, if it is one."""
        return await self.sql.number(
            "SELECT match_id FROM games JOIN matches ON matches.id = match_id"
            " WHERE games.id = ? AND club AND NOT running",
            game,
        )
