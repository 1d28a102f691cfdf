"""Plays in the making, each for one version of a table or an exercise."""

from functools import partial

from bot.store.sql import Repository


class Drafts(Repository):
    async def find(self, board: int, version: int) -> str | None:
        load = partial(self.sql.rows, "SELECT version, draft FROM drafts WHERE board_id = ?", board)
        rows = await self.sql.cached(("drafts", board), load)
        return next((draft for saved_at, draft in rows if saved_at == version), None)

    async def save(self, board: int, version: int, draft: str) -> None:
        await self.sql.run("REPLACE INTO drafts VALUES (?, ?, ?)", board, version, draft)
        self.sql.cache["drafts", board] = [(version, draft)]
