"""Clubs. Each is known for ever by the id that its group had first."""

from bot.domain.clubs.quiz import Subscription
from bot.domain.play.table import Venue
from bot.store.sql import Repository
from engine.rules.position import Variant


class Clubs(Repository):
    async def id_of(self, group: int) -> int:
        return int(await self.sql.value("SELECT id FROM chats WHERE moved_to = ?", group) or group)

    async def subscribe(self, subscription: Subscription, asked: float = 0) -> None:
        """`asked` is when its puzzle was last found to be missing."""
        venue = subscription.venue
        await self.sql.run(
            "REPLACE INTO subscriptions VALUES (?, ?, ?, ?, ?)",
            *(venue.club, subscription.variant, venue.topic, subscription.due, asked),
        )

    async def unsubscribe(self, club: int, variant: Variant) -> None:
        await self.sql.run("DELETE FROM subscriptions WHERE club = ? AND variant = ?", club, variant)

    async def subscriptions(self, club: int) -> list[Subscription]:
        return await self._select("club = ?", club)

    async def due(self, now: float, asked_before: float, most: int) -> list[Subscription]:
        return await self._select("due <= ? AND asked <= ? ORDER BY due LIMIT ?", now, asked_before, most)

    async def _select(self, rest: str, *values: object) -> list[Subscription]:
        rows = await self.sql.rows(
            f"SELECT club, topic, variant, due FROM subscriptions WHERE {rest}", *values
        )
        return [Subscription(Venue(club, topic), Variant(variant), due) for club, topic, variant, due in rows]
