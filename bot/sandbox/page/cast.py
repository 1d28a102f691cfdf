"""The people on the chat page."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.sandbox.telegram.chats import Chat
from bot.sandbox.telegram.users import User

# Each with a language and a username, which not everybody has.
PEOPLE = {
    "Anna": ("en", None),
    "Boris": ("ru", None),
    "Vera": ("en", "vera"),
    "Gleb": ("ru", "gleb"),
    "Dina": ("en", "dina"),
    "Egor": ("ru", "egor"),
}


@dataclass(frozen=True)
class Cast:
    users: list[User]
    group: Chat
    dialog: Callable[[User, User], Chat]

    def chat(self, user: User, key: str) -> Chat:
        """The key is "private", "group", or another person's index."""
        if key.isdecimal():
            return self.dialog(user, self.users[int(key)])
        return self.group if key == "group" else user.chat
