"""Clubs. Each is known for ever by the id that its group had first."""

from bot.domain.clubs.quiz import Subscription
from bot.store.layout import fields_of
from bot.store.sql import Repository
from engine.rules.position import Variant

_SUBSCRIPTION = fields_of(Subscription)


class Clubs(Repository):
    async def id_of(self, group: int) -> int:
        return int(await self.sql.value("SELECT id FROM chats WHERE moved_to = ?", group) or group)

    async def subscribe(self, subscription: Subscription, asked: float = 0) -> None:
        """`asked` is when its puzzle was last found to be missing."""
        await self.sql.put("subscriptions", **_SUBSCRIPTION.write(subscription), asked=asked)

    async def unsubscribe(self, club: int, variant: Variant) -> None:
        await self.sql.run("DELETE FROM subscriptions WHERE club = ? AND variant = ?", club, variant)

    async def subscriptions(self, club: int) -> list[Subscription]:
        return await self.sql.all(_SUBSCRIPTION, "SELECT * FROM subscriptions WHERE club = ?", club)

    async def due(self, now: float, asked_before: float, most: int) -> list[Subscription]:
        statement = "SELECT * FROM subscriptions WHERE due <= ? AND asked <= ? ORDER BY due LIMIT ?"
        return await self.sql.all(_SUBSCRIPTION, statement, now, asked_before, most)
