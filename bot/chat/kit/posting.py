"""Posting messages, and the form in which they are stored until they are delivered."""

import json
from dataclasses import asdict, dataclass, replace

from pydantic import ConfigDict, TypeAdapter

from bot.actions.core import Transaction
from bot.chat.kit.markup import Html, html, with_signs
from bot.chat.kit.pages import Page
from bot.chat.kit.screen import File, Key, Picture, Screen
from bot.dialogs.codes import read_code
from bot.dialogs.command import Report
from bot.domain.events import Event
from bot.store.chat.outgoing import Destination

_PICTURE: TypeAdapter[Picture | None] = TypeAdapter(
    Picture | None, config=ConfigDict(ser_json_inf_nan="constants")
)
"""These dataclasses are `render`'s public interface, and so keep their fields."""


@dataclass(frozen=True)
class NoKeyboard:
    pass


@dataclass(frozen=True)
class CommandMenu:
    """Gives one chat the list of commands in a language other than its Telegram's."""

    language: str


@dataclass(frozen=True)
class Deletion:
    pass


Chore = NoKeyboard | CommandMenu | Deletion
Content = Screen | Page | Report | Chore


class MessageQueued(Event):
    chat: int


async def post(tx: Transaction, to: Destination, content: Content) -> None:
    if moved_to := (await tx.store.chats.get(to.chat)).moved_to:
        to = replace(to, chat=moved_to, message=None)
    await tx.store.outgoing.add(to, write_content(content), tx.now)
    tx.emit(MessageQueued(to.chat))


async def post_or_hold(tx: Transaction, to: Destination, content: Content) -> None:
    """While the reader's app shows its board, it waits for them to leave that."""
    if to.board and tx.presence.is_at(to.chat, to.board):
        await tx.store.outgoing.add(to, write_content(content), tx.now, is_held=True)
    else:
        await post(tx, to, content)


async def release(tx: Transaction, chat: int, board: int) -> None:
    await tx.store.outgoing.release(chat, board)
    tx.emit(MessageQueued(chat))


async def post_anew(tx: Transaction, to: Destination, content: Content) -> None:
    """At the bottom of the chat. The slot's earlier message loses its keyboard."""
    assert to.slot
    await tx.store.messages.supersede(to.chat, to.slot)
    await post(tx, to, content)


async def edit(tx: Transaction, chat: int, message: int, content: Content) -> None:
    await post(tx, Destination(chat, f"#{message}", message), content)


async def delete(tx: Transaction, chat: int, slot: str) -> None:
    """The slot's message, if there is one."""
    if message := await tx.store.messages.vacate(chat, slot):
        await edit(tx, chat, message, Deletion())


def write_content(content: Content) -> str:
    match content:
        case NoKeyboard():
            return json.dumps({"kind": "no-keyboard"})
        case Deletion():
            return json.dumps({"kind": "deletion"})
        case CommandMenu(language):
            return json.dumps({"kind": "command-menu", "language": language})
        case Page() | Report():
            return json.dumps({"kind": "page", "page": content.data})
    keyboard = [[asdict(key) | {"label": with_signs(key.label)} for key in row] for row in content.keyboard]
    file = content.file and {"name": content.file.name, "text": content.file.text}
    picture = json.loads(_PICTURE.dump_json(content.picture))
    fields = {"text": html(content.text), "keyboard": keyboard, "picture": picture, "file": file}
    return json.dumps({"kind": "screen", "silent": content.silent, **fields})


def read_content(saved: str) -> Content:
    fields = json.loads(saved)
    match fields["kind"]:
        case "no-keyboard":
            return NoKeyboard()
        case "deletion":
            return Deletion()
        case "command-menu":
            return CommandMenu(fields["language"])
        case "page" if isinstance(page := read_code(fields["page"]), Page | Report):
            return page
    return Screen(
        Html(fields["text"]),
        tuple(tuple(Key(**key) for key in row) for row in fields["keyboard"]),
        _PICTURE.validate_json(json.dumps(fields["picture"])),
        fields["file"] and File(**fields["file"]),
        fields["silent"],
    )
