"""An update from Telegram, parsed into what the handlers need."""

import re
from dataclasses import dataclass, replace
from itertools import chain

from telegram import (
    Chat,
    ChatMember,
    ChatMemberRestricted,
    ChatMemberUpdated,
    Message,
    MessageEntity,
    Update,
    User,
)

from bot.chat.kit.buttons import Button, TapControl, TapPoint, read_button
from bot.dialogs.command import Command
from bot.domain.clubs.club import Role
from bot.domain.lobby import Guest
from bot.domain.person import tidy_name
from bot.words import language_for

WANTED = ("message", "edited_message", "callback_query", "my_chat_member", "inline_query")
NOBODY = 0
"""The sender of a message in the name of a group or a channel."""

_COMMAND = re.compile(r"\s*/([^\s@]+)(?:@(\w+))?\s*(.*)", re.DOTALL)
_NAMED_ID = re.compile(r"\b(?:XG|LN|OG)ID=")
"""A picture with one in its caption is a forwarded analysis."""
_OUTSIDE = (ChatMember.BANNED, ChatMember.LEFT)
_MENTIONS: list[str | None] = [MessageEntity.MENTION, MessageEntity.TEXT_MENTION]
_Who = tuple[int, str, str | None]


@dataclass(frozen=True)
class Member:
    name: str
    guest: Guest


@dataclass(frozen=True)
class SlashCommand:
    name: str
    rest: str
    members: tuple[Member, ...] = ()
    """Those of a group at whom it points. Their mentions are not in `rest`."""


@dataclass(frozen=True)
class TextMessage:
    text: str


@dataclass(frozen=True)
class Document:
    file_id: str
    size: int


@dataclass(frozen=True)
class Press:
    query: str
    button: Button | Command | None
    inline_message: str | None = None


@dataclass(frozen=True)
class Other:
    """A sticker, a photo and the like, or an edit of an earlier message."""

    edit: bool


@dataclass(frozen=True)
class Earlier:
    """A message of the bot's that was pressed or replied to."""

    id: int
    has_picture: bool
    is_menu: bool
    """It has buttons. Any other message, a fingerprint above all, is never edited for a press."""
    board: int | None
    """The one that its buttons name."""


@dataclass(frozen=True)
class Arrival:
    user: int
    name: str
    language: str | None
    """Of the sender's Telegram. Many updates leave it out."""
    chat: int
    what: SlashCommand | TextMessage | Document | Press | Other
    topic: int | None = None
    message: int | None = None
    pressed: Earlier | None = None
    replied: Earlier | None = None
    username: str | None = None
    """The sender's, in lower case. It only tells whom a challenge means, and is never stored or shown."""
    role: Role | None = None
    """In the group that it concerns. None if Telegram was not asked, or did not say."""
    title: str = ""
    """Of the group in which it came."""

    @property
    def in_group(self) -> bool:
        return self.chat != self.user

    @property
    def is_board_tap(self) -> bool:
        """Its answer replaces any that is still unsent, so it cannot swell a chat's queue."""
        return isinstance(self.what, Press) and isinstance(self.what.button, TapPoint | TapControl)


@dataclass(frozen=True)
class Membership:
    chat: int
    is_welcome: bool
    """False once the bot is blocked or thrown out."""


@dataclass(frozen=True)
class Addition:
    """Somebody has added the bot to a group. Telegram says the same of a group that becomes a supergroup."""

    chat: int
    user: int
    language: str | None
    is_supergroup: bool


@dataclass(frozen=True)
class Joining:
    """The service message that follows a true addition."""

    chat: int


@dataclass(frozen=True)
class Migration:
    chat: int
    new_chat: int


@dataclass(frozen=True)
class InlineQuery:
    user: int
    name: str
    language: str | None
    id: str
    text: str


ChatChange = Membership | Addition | Joining | Migration


def parse(update: Update, username: str) -> Arrival | InlineQuery | ChatChange | None:
    """None for what is not meant for the bot."""
    user, message = update.effective_user, update.message or update.edited_message
    if update.my_chat_member:
        return _membership(update.my_chat_member)
    if message and (change := _chat_change(message, username)):
        return change
    if message and message.sender_chat and not message.is_automatic_forward:
        anonymous = _written(message, (NOBODY, "", None), username, bool(update.edited_message))
        role = Role.ADMIN if message.sender_chat.id == message.chat_id else Role.OUTSIDER
        return anonymous and replace(anonymous, role=role)
    if user is None or user.is_bot:
        return None
    if inline := update.inline_query:
        return InlineQuery(*_who(user), inline.id, inline.query)
    arrival = _written(message, _who(user), username, bool(update.edited_message)) if message else None
    if query := update.callback_query:
        under, press = query.message, Press(query.id, read_button(query.data or ""), query.inline_message_id)
        arrival = Arrival(*_who(user), under.chat.id if under else user.id, press)
        if isinstance(under, Message):
            arrival = replace(arrival, topic=_topic(under), pressed=_earlier(under))
    title = tidy_name(update.effective_chat.title or "") if update.effective_chat else ""
    return arrival and replace(arrival, username=user.username and user.username.lower(), title=title)


def role_of(member: ChatMember) -> Role:
    if member.status in (ChatMember.OWNER, ChatMember.ADMINISTRATOR):
        return Role.ADMIN
    return Role.MEMBER if _is_in(member) else Role.OUTSIDER


def _members_in(message: Message, bot_username: str) -> tuple[Member, ...]:
    """Those whom it mentions, or else the one whom it answers."""
    mentioned = [
        _member(entity.user) if entity.user else Member(text, Guest(username=text[1:].lower()))
        for entity, text in message.parse_entities(_MENTIONS).items()
        if text.lower() != f"@{bot_username.lower()}" and not (entity.user and entity.user.is_bot)
    ]
    return tuple({member.guest: member for member in mentioned}.values()) or _answered(message)


def _without_mentions(message: Message) -> str:
    units = (message.text or "").encode("utf-16-le")  # In which Telegram counts offsets.
    for entity in sorted(message.parse_entities(_MENTIONS), key=lambda entity: -entity.offset):
        units = units[: 2 * entity.offset] + units[2 * (entity.offset + entity.length) :]
    return units.decode("utf-16-le")


def _membership(change: ChatMemberUpdated) -> Membership | Addition:
    chat, user, is_in = change.chat, change.from_user, _is_in(change.new_chat_member)
    if is_in and not _is_in(change.old_chat_member) and chat.type in (Chat.GROUP, Chat.SUPERGROUP):
        return Addition(chat.id, user.id, _language(user), chat.type == Chat.SUPERGROUP)
    return Membership(chat.id, is_in)


def _is_in(member: ChatMember) -> bool:
    return member.is_member if isinstance(member, ChatMemberRestricted) else member.status not in _OUTSIDE


def _chat_change(message: Message, username: str) -> ChatChange | None:
    if message.migrate_to_chat_id:
        return Migration(message.chat_id, message.migrate_to_chat_id)
    if message.migrate_from_chat_id:
        return Migration(message.migrate_from_chat_id, message.chat_id)
    if any(member.username == username for member in message.new_chat_members):
        return Joining(message.chat_id)
    return Membership(message.chat_id, is_welcome=True) if message.write_access_allowed else None


def _written(message: Message, who: _Who, username: str, is_edit: bool) -> Arrival | None:
    what = _content(message, username)
    if what and is_edit:
        what = Other(edit=True)
    if what is None or (message.chat.type != Chat.PRIVATE and not isinstance(what, SlashCommand)):
        return None
    if isinstance(what, SlashCommand) and message.chat.type != Chat.PRIVATE:
        plain = _COMMAND.match(_without_mentions(message))
        what = SlashCommand(what.name, plain[3].strip() if plain else "", _members_in(message, username))
    replied = message.reply_to_message
    earlier = _earlier(replied) if replied and replied.from_user and replied.from_user.is_bot else None
    return Arrival(*who, message.chat_id, what, _topic(message), message.message_id, replied=earlier)


def _content(message: Message, username: str) -> SlashCommand | TextMessage | Document | Other | None:
    """None also for a service message, such as a pin."""
    if message.document:
        return Document(message.document.file_id, message.document.file_size or 0)
    if message.caption and _NAMED_ID.search(message.caption):
        return TextMessage(message.caption)
    if message.text is None:
        return Other(edit=False) if message.effective_attachment else None
    if command := _COMMAND.match(message.text):
        name, addressee, rest = command.groups()
        is_ours = (addressee or username).lower() == username.lower()
        return SlashCommand(name.lower(), rest.strip()) if is_ours else None
    return TextMessage(message.text)


def _earlier(message: Message) -> Earlier:
    markup = message.reply_markup
    keys = chain.from_iterable(markup.inline_keyboard if markup else ())
    buttons = (read_button(str(key.callback_data)) for key in keys)
    board = next((getattr(button, "table", None) for button in buttons if hasattr(button, "table")), None)
    return Earlier(message.message_id, bool(message.photo), markup is not None, board)


def _topic(message: Message) -> int | None:
    return message.message_thread_id if message.is_topic_message else None


def _who(user: User) -> _Who:
    return user.id, tidy_name(user.first_name) or "?", _language(user)


def _language(user: User) -> str | None:
    return language_for(user.language_code) if user.language_code else None


def _answered(message: Message) -> tuple[Member, ...]:
    """In a forum every message answers the one that opened its topic, and a comment answers a channel."""
    earlier = message.reply_to_message
    if not earlier or earlier.forum_topic_created or earlier.sender_chat or not (user := earlier.from_user):
        return ()
    return () if user.is_bot or user == message.from_user else (_member(user),)


def _member(user: User) -> Member:
    return Member(tidy_name(user.first_name) or "?", Guest(user.id))
