"""The members of a group whom a command points at."""

from dataclasses import dataclass

from telegram import Message, MessageEntity, User

from bot.domain.lobby import Guest
from bot.domain.person import tidy_name

_MENTIONS: list[str | None] = [MessageEntity.MENTION, MessageEntity.TEXT_MENTION]


@dataclass(frozen=True)
class Member:
    name: str
    guest: Guest


def members_in(message: Message, bot_username: str) -> tuple[Member, ...]:
    """Those whom it mentions, or else the one whom it answers."""
    mentioned = [
        _member(entity.user) if entity.user else Member(text, Guest(username=text[1:].lower()))
        for entity, text in message.parse_entities(_MENTIONS).items()
        if text.lower() != f"@{bot_username.lower()}" and not (entity.user and entity.user.is_bot)
    ]
    return tuple({member.guest: member for member in mentioned}.values()) or _answered(message)


def without_mentions(message: Message) -> str:
    units = (message.text or "").encode("utf-16-le")  # In which Telegram counts offsets.
    for entity in sorted(message.parse_entities(_MENTIONS), key=lambda entity: -entity.offset):
        units = units[: 2 * entity.offset] + units[2 * (entity.offset + entity.length) :]
    return units.decode("utf-16-le")


def _answered(message: Message) -> tuple[Member, ...]:
    """In a forum every message answers the one that opened its topic, and a comment answers a channel."""
    earlier = message.reply_to_message
    if not earlier or earlier.forum_topic_created or earlier.sender_chat or not (user := earlier.from_user):
        return ()
    return () if user.is_bot or user == message.from_user else (_member(user),)


def _member(user: User) -> Member:
    return Member(tidy_name(user.first_name) or "?", Guest(user.id))
