"""The bot whose app this is."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from cachetools import TTLCache

from bot.dialogs.dialog import Postcard
from bot.domain.clock import MINUTE


@dataclass(frozen=True)
class AppOwner:
    link: str
    has_main_app: bool
    prepare: Callable[[int, Postcard], Awaitable[str | None]]
    _prepared: TTLCache[tuple[int, Postcard], str | None] = field(
        default_factory=lambda: TTLCache(2**12, MINUTE)
    )

    async def prepared(self, person: int, card: Postcard) -> str | None:
        """Its id at Telegram, which is asked once however often they press."""
        if (person, card) not in self._prepared:
            self._prepared[person, card] = await self.prepare(person, card)
        return self._prepared.get((person, card))
