"""What one user's phone shows, as JSON for the page."""

from bot.sandbox.telegram.chats import Chat
from bot.sandbox.telegram.messages import Message
from bot.sandbox.telegram.users import User
from bot.sandbox.telegram.wire import Json
from bot.sandbox.telegram.world import World

HISTORY = 100


def phone_view(world: World, user: User, group: Chat) -> Json:
    return {
        "name": user.name,
        "language": user.language,
        "username": world.username,
        "private": _chat_view(world, user, user.chat) | {"title": world.bot["first_name"]},
        "group": _chat_view(world, user, group) | {"title": group.title},
    }


def _chat_view(world: World, user: User, chat: Chat) -> Json:
    return {
        "started": chat.started,
        "action": chat.action,
        "commands": world.menu(chat, user),
        "messages": [_message_view(message, user) for message in chat.messages[-HISTORY:]],
    }


def _message_view(message: Message, viewer: User) -> Json:
    file, sticker, replied = message.content.file, message.content.sticker, message.reply_to
    return {
        "id": message.id,
        "sender": message.sender["first_name"],
        "mine": message.sender["id"] == viewer.id,
        "fromBot": message.from_bot,
        "date": message.date,
        "edits": message.edits,
        "silent": message.silent,
        "text": message.text,
        "entities": message.entities,
        "keyboard": message.keyboard,
        "sticker": sticker and sticker["emoji"],
        "file": file and {"id": file.id, "name": file.name, "size": len(file.data), "pixels": file.pixels},
        "reply": replied and {"sender": replied.sender["first_name"], "text": replied.text[:100]},
    }
