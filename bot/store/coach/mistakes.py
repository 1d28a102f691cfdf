"""The sorted mistakes of reviewed games."""

import asyncio
from collections.abc import Iterable
from sqlite3 import Row

from bot.domain.coach.mistake import Mistake
from bot.store.layout import fields_of
from bot.store.review.results import OWN_RESULTS, PLAYED
from bot.store.sql import Repository
from engine.review.leaks import RECENT_GAMES, Heading
from engine.rules.position import Variant

_MISTAKE = fields_of(Mistake, game="game_id", heading=fields_of(Heading))
_TELLING = f"FROM {OWN_RESULTS} WHERE sorted AND decisions > 0"
"""However short a game was, its mistakes go to practice, and so the coach counts them."""


class Mistakes(Repository):
    async def unsorted(self, match_id: int) -> int | None:
        """One of the match's reviewed games."""
        return await self.sql.number(
            "SELECT id FROM games JOIN results ON game_id = id"
            " WHERE match_id = ? AND decisions IS NOT NULL AND NOT sorted ORDER BY id LIMIT 1",
            match_id,
        )

    async def save(self, game_id: int, mistakes: Iterable[Mistake]) -> None:
        for mistake in mistakes:
            await self.sql.put("mistakes", **_MISTAKE.write(mistake))
        await self.sql.run("UPDATE results SET sorted = 1 WHERE game_id = ?", game_id)

    async def sort_again(self, match_id: int) -> None:
        games = "SELECT id FROM games WHERE match_id = ?"
        await self.sql.run(f"UPDATE results SET sorted = 0 WHERE game_id IN ({games})", match_id)

    async def variants(self, person: int) -> list[Variant]:
        """Those of which the coach has games, the one last played first."""
        statement = f"{PLAYED} SELECT variant {_TELLING} GROUP BY variant ORDER BY max(game_id) DESC"
        return list(map(Variant, await self.sql.column(statement, person)))

    async def recent(self, person: int, variant: Variant) -> list[list[Mistake]]:
        """The person's own in each of their latest games, oldest game first."""
        rows = await self.sql.rows(
            f"{PLAYED}, latest AS (SELECT game_id, played.side, ended {_TELLING} AND variant = ?2"
            " ORDER BY ended DESC, game_id DESC LIMIT ?3)"
            " SELECT game_id, side, decision, category, phase, theme, loss"
            " FROM latest LEFT JOIN mistakes USING (game_id, side) ORDER BY ended, game_id",
            *(person, variant, RECENT_GAMES),
        )
        return await asyncio.to_thread(_by_game, rows)


def _by_game(rows: list[Row]) -> list[list[Mistake]]:
    games: dict[int, list[Mistake]] = {row["game_id"]: [] for row in rows}
    for row in rows:
        if row["category"]:
            games[row["game_id"]].append(_MISTAKE.read(row))
    return list(games.values())
