"""Where this bot is found."""

from dataclasses import dataclass, field, replace

from bot.chat.kit.screen import Key, Screen
from bot.words import Words


@dataclass(frozen=True)
class Site:
    username: str
    key: bytes = field(repr=False)
    """Seals what must come back unaltered."""
    admin_chat: int | None = None
    app_url: str | None = None

    @property
    def link(self) -> str:
        return f"https://t.me/{self.username}"

    def with_app(self, screen: Screen, words: Words, place: str, place_id: int = 0) -> Screen:
        """Adds the button that opens the touch board there, if the bot has one."""
        if not (self.app_url and screen.keyboard):
            return screen
        key = Key(words("key-open-app", place=place), app=f"{self.app_url}?{place}={place_id}")
        return replace(screen, keyboard=(*screen.keyboard, (key,)))
