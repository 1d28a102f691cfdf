"""Pictures that Telegram has already, by their digests."""

from bot.store.sql import Repository


class Photos(Repository):
    async def find(self, digest: str) -> str | None:
        file_id: str | None = await self.sql.value("SELECT file_id FROM photos WHERE digest = ?", digest)
        return file_id

    async def note(self, digest: str, file_id: str, now: float) -> None:
        await self.sql.run("REPLACE INTO photos VALUES (?, ?, ?)", digest, file_id, now)
