"""An update from Telegram, parsed into what the handlers need."""

import re
import unicodedata
from dataclasses import dataclass

from telegram import Chat, ChatMember, Message, Update, User

from bot import limits
from bot.screens.buttons import Button, TapControl, TapPoint, read_button
from bot.words import language_for

WANTED = [Update.MESSAGE, Update.EDITED_MESSAGE, Update.CALLBACK_QUERY, Update.MY_CHAT_MEMBER]

_COMMAND = re.compile(r"\s*/([^\s@]+)(?:@(\w+))?\s*(.*)", re.DOTALL)
_JOINER = "\u200d"


@dataclass(frozen=True)
class Command:
    name: str
    rest: str


@dataclass(frozen=True)
class Text:
    text: str


@dataclass(frozen=True)
class Upload:
    file_id: str
    size: int


@dataclass(frozen=True)
class Press:
    query: str
    button: Button | None


@dataclass(frozen=True)
class Other:
    """A sticker, a photo and the like, or an edit of an earlier message."""

    edit: bool


@dataclass(frozen=True)
class Pressed:
    message: int
    has_picture: bool
    is_menu: bool
    """It has buttons. Any other message, a fingerprint above all, is never edited for a press."""


@dataclass(frozen=True)
class Arrival:
    user: int
    name: str
    language: str
    chat: int
    what: Command | Text | Upload | Press | Other
    pressed: Pressed | None = None
    replied_to: int | None = None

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
    welcome: bool
    """False once the bot is blocked or thrown out."""


@dataclass(frozen=True)
class Migration:
    chat: int
    new_chat: int


def parse(update: Update, username: str) -> Arrival | Membership | Migration | None:
    """None for what is not meant for the bot."""
    user, message = update.effective_user, update.message or update.edited_message
    if member := update.my_chat_member:
        return Membership(
            member.chat.id, member.new_chat_member.status not in (ChatMember.BANNED, ChatMember.LEFT)
        )
    if message and message.migrate_to_chat_id:
        return Migration(message.chat_id, message.migrate_to_chat_id)
    if user is None or user.is_bot:
        return None
    who = user.id, _name(user), language_for(user.language_code)
    if query := update.callback_query:
        under = query.message
        pressed = None
        if isinstance(under, Message):
            pressed = Pressed(under.message_id, bool(under.photo), under.reply_markup is not None)
        return Arrival(
            *who, under.chat.id if under else user.id, Press(query.id, read_button(query.data or "")), pressed
        )
    if message is None:
        return None
    what = Other(edit=True) if update.edited_message else _content(message, username)
    if what is None or (message.chat.type != Chat.PRIVATE and not isinstance(what, Command)):
        return None
    replied = message.reply_to_message
    return Arrival(*who, message.chat_id, what, replied_to=replied.message_id if replied else None)


def _content(message: Message, username: str) -> Command | Text | Upload | Other | None:
    if message.document:
        return Upload(message.document.file_id, message.document.file_size or 0)
    if message.text is None:
        return Other(edit=False)
    if command := _COMMAND.match(message.text):
        name, addressee, rest = command.groups()
        return (
            Command(name.lower(), rest.strip())
            if (addressee or username).lower() == username.lower()
            else None
        )
    return Text(message.text)


def _name(user: User) -> str:
    """On one line, and without the invisible marks that could turn the text around it."""
    shown = (
        c
        for c in user.first_name
        if c == _JOINER or c.isspace() or unicodedata.category(c) not in ("Cc", "Cf", "Cs")
    )
    return " ".join("".join(shown).split())[: limits.NAME_LENGTH] or user.username or "?"
