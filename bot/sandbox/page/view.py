"""The people on the chat page, and what their phones show."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.sandbox.telegram.chats import FriendChat, Message, TelegramChat
from bot.sandbox.telegram.polls import Poll
from bot.sandbox.telegram.users import TelegramUser
from bot.sandbox.telegram.wire import Json
from bot.sandbox.telegram.world import World

# Each with a language and a username, which not everybody has.
PEOPLE = {
    "Anna": ("en", None),
    "Boris": ("ru", None),
    "Vera": ("en", "vera"),
    "Gleb": ("ru", "gleb"),
    "Dina": ("en", "dina"),
    "Egor": ("ru", "egor"),
}
HISTORY = 100


@dataclass(frozen=True)
class Cast:
    users: list[TelegramUser]
    group: TelegramChat
    dialog: Callable[[TelegramUser, TelegramUser], TelegramChat]

    def chat(self, user: TelegramUser, key: str) -> TelegramChat:
        """The key is "private", "group", or another person's index."""
        if key.isdecimal():
            return self.dialog(user, self.users[int(key)])
        return self.group if key == "group" else user.chat


def phone_view(world: World, user: TelegramUser, cast: Cast) -> Json:
    def chat_view(key: str, title: str) -> Json:
        return _chat_view(world, user, cast.chat(user, key)) | {"key": key, "title": title}

    others = {index: other for index, other in enumerate(cast.users) if other is not user}
    return {
        "name": user.name,
        "language": user.language,
        "username": world.username,
        "description": world.description(user),
        "menuButton": world.menu_button(user.id),
        "mainApp": world.main_app,
        "private": chat_view("private", world.bot["first_name"]),
        "group": chat_view("group", cast.group.title),
        "dialogs": {index: chat_view(str(index), other.name) for index, other in others.items()},
    }


def _chat_view(world: World, user: TelegramUser, chat: TelegramChat) -> Json:
    return {
        "started": chat.started,
        "action": chat.action,
        "commands": [] if isinstance(chat, FriendChat) else world.menu(user, chat),
        "messages": [_message_view(message, user) for message in chat.messages[-HISTORY:]],
    }


def _poll_view(poll: Poll, viewer: TelegramUser) -> Json:
    return {
        "question": poll.question,
        "options": poll.options,
        "counts": poll.counts,
        "correct": poll.correct,
        "chosen": poll.votes.get(viewer.id),
        "canVote": not poll.closed and (poll.revoting or viewer.id not in poll.votes),
        "explanation": {"text": poll.explanation.plain, "entities": poll.explanation.entities},
    }


def _message_view(message: Message, viewer: TelegramUser) -> Json:
    file, sticker, replied = message.content.file, message.content.sticker, message.reply_to
    return {
        "id": message.id,
        "sender": message.sender["first_name"],
        "mine": message.sender["id"] == viewer.id,
        "fromBot": message.from_bot,
        "viaBot": bool(message.via_bot),
        "date": message.date,
        "edits": message.edits,
        "silent": message.silent,
        "text": message.text,
        "entities": message.entities,
        "keyboard": message.keyboard,
        "sticker": sticker and sticker["emoji"],
        "file": file and {"id": file.id, "name": file.name, "size": len(file.data), "pixels": file.pixels},
        "poll": message.poll and _poll_view(message.poll, viewer),
        "reply": replied and {"sender": replied.sender.get("first_name", ""), "text": replied.text[:100]},
    }
