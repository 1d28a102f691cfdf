"""Plays in the making, each for one version of a table or an exercise."""

from bot.store.sql import Repository


class Drafts(Repository):
    async def find(self, board: int, version: int) -> str | None:
        if ("drafts", board) not in self.sql.cache:
            row = await self.sql.row("SELECT version, draft FROM drafts WHERE board_id = ?", board)
            self.sql.cache["drafts", board] = tuple(row or (None, None))
        saved_at, draft = self.sql.cache["drafts", board]
        return str(draft) if saved_at == version else None

    async def save(self, board: int, version: int, draft: str) -> None:
        await self.sql.run("REPLACE INTO drafts VALUES (?, ?, ?)", board, version, draft)
        self.sql.cache["drafts", board] = version, draft
