"""Where this bot is found."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Site:
    username: str
    admin_chat: int | None = None

    @property
    def link(self) -> str:
        return f"https://t.me/{self.username}"
