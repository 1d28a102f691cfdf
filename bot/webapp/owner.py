"""The bot whose app this is."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from cachetools import TTLCache

from bot.dialogs.dialog import Postcard
from bot.domain.clock import MINUTE
from bot.domain.clubs.club import Role


@dataclass(frozen=True)
class AppOwner:
    link: str
    key: bytes = field(repr=False)
    has_main_app: bool
    prepare: Callable[[int, Postcard], Awaitable[str | None]]
    ask_role: Callable[[int, int], Awaitable[Role | None]]
    """Asks Telegram what a person is in a group."""
    _prepared: TTLCache[tuple[int, Postcard], str | None] = field(
        default_factory=lambda: TTLCache(2**12, MINUTE)
    )
    _roles: TTLCache[tuple[int, int], Role | None] = field(default_factory=lambda: TTLCache(2**12, MINUTE))

    async def role_now(self, group: int, person: int) -> Role | None:
        """For a command."""
        role = self._roles[group, person] = await self.ask_role(group, person)
        return role

    async def role_lately(self, group: int, person: int) -> Role | None:
        """For a screen, which is drawn again at every change."""
        try:
            return self._roles[group, person]
        except KeyError:
            return await self.role_now(group, person)

    async def prepared(self, person: int, card: Postcard) -> str | None:
        """Its id at Telegram, which is asked once however often they press."""
        if (person, card) not in self._prepared:
            self._prepared[person, card] = await self.prepare(person, card)
        return self._prepared.get((person, card))
