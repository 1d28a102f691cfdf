"""Where this bot is found."""

from dataclasses import dataclass, field

from bot.chat.kit.screen import Key
from bot.words import Words


@dataclass(frozen=True)
class Site:
    username: str
    key: bytes = field(repr=False)
    """Seals what must come back unaltered."""
    admin_chat: int | None = None
    app_url: str | None = None
    has_main_app: bool = False
    """Its links can open the app."""

    @property
    def link(self) -> str:
        return f"https://t.me/{self.username}"

    def app_key(self, words: Words, place: str, place_id: int = 0) -> Key | None:
        """Opens the touch board there, if the bot has one."""
        url = f"{self.app_url}?{place}={place_id}"
        return Key(words("key-open-app", place=place), app=url) if self.app_url else None
