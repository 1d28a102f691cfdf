"""Pictures that Telegram has already, by their digests."""

from bot.store.sql import Repository


class Photos(Repository):
    async def find(self, digest: str) -> str | None:
        return next(iter(await self.sql.column("SELECT file_id FROM photos WHERE digest = ?", digest)), None)

    async def note(self, digest: str, file_id: str, now: float) -> None:
        await self.sql.run("REPLACE INTO photos VALUES (?, ?, ?)", digest, file_id, now)
