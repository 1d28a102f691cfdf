"""What the bot remembers about its own running."""

from bot.store.sql import Shelf
from bot.table.waiting import DAY

REMEMBER_UPDATES = 3 * DAY
"""Telegram repeats an update for a day at most, and may use its id again after a quiet week."""


class Upkeep(Shelf):
    async def is_new(self, update_id: int, now: float) -> bool:
        """Notes the update as handled."""
        statement = (
            "INSERT INTO updates VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET at = excluded.at WHERE at < ?"
        )
        return bool(await self.sql.rows(f"{statement} RETURNING id", update_id, now, now - REMEMBER_UPDATES))

    async def sweep(self, now: float) -> None:
        await self.sql.run("DELETE FROM updates WHERE at < ?", now - REMEMBER_UPDATES)

    async def downtime(self, now: float) -> float:
        """All of it, including the time since the last beat."""
        return float(await self.sql.value("SELECT downtime + coalesce(max(? - beat, 0), 0) FROM clock", now))

    async def beat(self, now: float, downtime: float) -> None:
        await self.sql.run("UPDATE clock SET beat = ?, downtime = ?", now, downtime)

    async def backlog(self) -> dict[str, int]:
        (row,) = await self.sql.rows(
            "SELECT (SELECT count(*) FROM letters WHERE chat_id NOT IN (SELECT id FROM closed_chats))"
            " AS letters_waiting, (SELECT count(*) FROM jobs) AS jobs_waiting,"
            " (SELECT count(*) FROM tables WHERE computer_to_act) AS computer_moves_waiting"
        )
        return dict(row)
