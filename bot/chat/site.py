"""Where this bot is found."""

from dataclasses import dataclass, field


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
