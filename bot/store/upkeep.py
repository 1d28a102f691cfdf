"""What the bot remembers about its own running, and what it lets go of."""

from functools import partial

from bot.domain.clock import DAY
from bot.store.backups import MARK
from bot.store.sql import Repository

REMEMBER_UPDATES = 3 * DAY
"""Telegram repeats an update for a day at most, and may use its id again after a quiet week."""
REMEMBER = 30 * DAY
"""Messages, closed invites, puzzles, analyses, cancelled tournaments, and exercises that nobody practises."""
SLICE = 500

_MATCH_IS_OVER = "NOT EXISTS (SELECT 1 FROM matches WHERE id = match_id AND running)"
_NO_RUNNING_BOARD = "NOT EXISTS (SELECT 1 FROM matches WHERE id = board_id AND running)"
_CLOSED_CHATS = "(SELECT id FROM chats WHERE closed)"
_SWEPT = {
    "updates": ("id", "at < ?1 - ?2"),
    "invites": ("code", "closed IS NOT NULL AND expires < ?1 - ?3"),
    # One of a game's that has been in practice stays, so that it is not made anew.
    "exercises": ("id", "due IS NULL AND touched < ?1 - ?3 AND (topic IS NULL OR game_id IS NULL)"),
    "analyses": ("id", "touched < ?1 - ?3"),
    "puzzles": ("day, variant", f"day * {DAY} < ?1 - ?3"),
    "partial_reviews": ("rowid", _MATCH_IS_OVER),
    "photos": ("digest", "at < ?1 - ?3"),
    "tournaments": ("id", "stage IN ('draft', 'cancelled') AND touched < ?1 - ?3"),
    "time_used": ("match_id", _MATCH_IS_OVER),
    "watchers": ("person_id", f"began < ?1 - ?2 AND {_MATCH_IS_OVER}"),
    "messages": ("chat_id, message_id", f"shown < ?1 - ?3 AND {_NO_RUNNING_BOARD}"),
    "outgoing": ("id", f"posted < ?1 - ?3 AND chat_id IN {_CLOSED_CHATS} AND {_NO_RUNNING_BOARD}"),
    "drafts": (
        "board_id",
        f"{_NO_RUNNING_BOARD}"
        " AND NOT EXISTS (SELECT 1 FROM exercises WHERE id = board_id AND open)"
        " AND NOT EXISTS (SELECT 1 FROM analyses WHERE id = board_id)",
    ),
}
"""For each table its key, and which rows go."""


class Upkeep(Repository):
    async def is_new(self, update_id: int, now: float) -> bool:
        """Notes the update as handled."""
        load = partial(self.sql.value, "SELECT coalesce(max(id), -1) FROM updates")
        if update_id > await self.sql.cached(("updates", 0), load):
            self.sql.cache["updates", 0] = update_id
        elif await self.sql.value(
            "SELECT at >= ? FROM updates WHERE id = ?", now - REMEMBER_UPDATES, update_id
        ):
            return False
        await self.sql.run("REPLACE INTO updates VALUES (?, ?)", update_id, now)
        return True

    async def sweep_some(self, now: float) -> bool:
        """True once nothing old is left."""
        is_done = True
        for table, (key, old) in _SWEPT.items():
            some = f"SELECT {key} FROM {table} WHERE {old} LIMIT ?4"
            statement = f"DELETE FROM {table} WHERE ({key}) IN ({some}) RETURNING 1"
            is_done &= len(await self.sql.rows(statement, now, REMEMBER_UPDATES, REMEMBER, SLICE)) < SLICE
        return is_done

    async def downtime(self, now: float) -> float:
        """All of it, including the time since the last beat."""
        return float(await self.sql.value("SELECT downtime + coalesce(max(? - beat, 0), 0) FROM clock", now))

    async def beat(self, now: float, downtime: float) -> None:
        await self.sql.run("UPDATE clock SET beat = ?, downtime = ?", now, downtime)

    async def is_copy(self) -> bool:
        return bool(await self.sql.value("SELECT 1 FROM sqlite_master WHERE name = ?", MARK))

    async def adopt_copy(self) -> None:
        await self.sql.run(f"DROP VIEW {MARK}")

    async def running_tables(self) -> list[int]:
        return await self.sql.column("SELECT id FROM matches WHERE running")

    async def backlog(self, now: float) -> dict[str, int]:
        (row,) = await self.sql.rows(
            "SELECT (SELECT count(*) FROM owed WHERE ready <= ?) AS letters_waiting,"
            " (SELECT count(*) FROM jobs) AS jobs_waiting,"
            " (SELECT count(*) FROM tables WHERE awaits_computer)"
            " + (SELECT count(*) FROM jobs WHERE kind IN ('exercise', 'answer')) AS computer_moves_waiting",
            now,
        )
        return dict(row)
