"""How much has been said from each seat. What was said is not kept."""

from bot.store.sql import Repository


class Talk(Repository):
    async def so_far(self, match_id: int, side: int) -> tuple[int, float]:
        """The number of phrases, and the time of the last."""
        statement = "SELECT phrases, spoke FROM seats WHERE match_id = ? AND side = ?"
        ((phrases, spoke),) = await self.sql.rows(statement, match_id, side)
        return phrases, spoke

    async def count(self, match_id: int, side: int, now: float) -> None:
        statement = "UPDATE seats SET phrases = phrases + 1, spoke = ? WHERE match_id = ? AND side = ?"
        await self.sql.run(statement, now, match_id, side)
