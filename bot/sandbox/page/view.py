"""What one user's phone shows, as JSON for the page."""

from bot.sandbox.page.cast import Cast
from bot.sandbox.telegram.chats import Chat, Dialog
from bot.sandbox.telegram.messages import Message
from bot.sandbox.telegram.polls import Poll
from bot.sandbox.telegram.users import User
from bot.sandbox.telegram.wire import Json
from bot.sandbox.telegram.world import World

HISTORY = 100


def phone_view(world: World, user: User, cast: Cast) -> Json:
    def chat_view(key: str, title: str) -> Json:
        return _chat_view(world, user, cast.chat(user, key)) | {"key": key, "title": title}

    others = {index: other for index, other in enumerate(cast.users) if other is not user}
    return {
        "name": user.name,
        "language": user.language,
        "username": world.username,
        "private": chat_view("private", world.bot["first_name"]),
        "group": chat_view("group", cast.group.title),
        "dialogs": {index: chat_view(str(index), other.name) for index, other in others.items()},
    }


def _chat_view(world: World, user: User, chat: Chat) -> Json:
    return {
        "started": chat.started,
        "action": chat.action,
        "commands": [] if isinstance(chat, Dialog) else world.menu(chat, user),
        "messages": [_message_view(message, user) for message in chat.messages[-HISTORY:]],
    }


def _poll_view(poll: Poll, viewer: User) -> Json:
    return {
        "question": poll.question,
        "options": poll.options,
        "counts": poll.counts,
        "correct": poll.correct,
        "chosen": poll.votes.get(viewer.id),
        "canVote": not poll.closed and (poll.revoting or viewer.id not in poll.votes),
        "explanation": {"text": poll.explanation.plain, "entities": poll.explanation.entities},
    }


def _message_view(message: Message, viewer: User) -> Json:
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
