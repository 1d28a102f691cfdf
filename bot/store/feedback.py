"""Ideas from players, kept with their day and nothing else."""

from bot.store.sql import Shelf


class Feedback(Shelf):
    async def add(self, text: str, now: float) -> None:
        await self.sql.run("INSERT INTO feedback VALUES (NULL, date(?, 'unixepoch'), ?)", now, text)

    async def all(self) -> list[tuple[str, str]]:
        return [
            (day, text) for day, text in await self.sql.rows("SELECT day, text FROM feedback ORDER BY id")
        ]
