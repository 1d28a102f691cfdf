"""Posting letters, and the form in which they are stored until they are delivered."""

import json
from dataclasses import dataclass, replace

from pydantic import ConfigDict, TypeAdapter

from bot.actions.core import Transaction
from bot.chat.screens.codes import read_code
from bot.chat.screens.pages import Page
from bot.chat.screens.screen import File, Key, Picture, Screen
from bot.domain.events import Event
from bot.store.chat.letters import Envelope

_PICTURE: TypeAdapter[Picture | None] = TypeAdapter(
    Picture | None, config=ConfigDict(ser_json_inf_nan="constants")
)
"""These dataclasses are `render`'s public interface, and so keep their fields."""
_KEY = ("label", "data", "url", "copy", "style", "app")


@dataclass(frozen=True)
class NoKeyboard:
    pass


@dataclass(frozen=True)
class CommandMenu:
    """Gives one chat the list of commands in a language other than its Telegram's."""

    language: str


Content = Screen | Page | NoKeyboard | CommandMenu


class LetterPosted(Event):
    chat: int


async def post(tx: Transaction, to: Envelope, content: Content) -> None:
    if moved_to := (await tx.store.chats.get(to.chat)).moved_to:
        to = replace(to, chat=moved_to, message=None)
    await tx.store.letters.add(to, write_content(content), tx.now)
    tx.emit(LetterPosted(to.chat))


async def post_or_hold(tx: Transaction, to: Envelope, content: Content) -> None:
    """While the reader's app shows its board, it waits for them to leave that."""
    if to.board and tx.presence.is_at(to.chat, to.board):
        await tx.store.letters.add(to, write_content(content), tx.now, is_held=True)
    else:
        await post(tx, to, content)


async def release(tx: Transaction, chat: int, board: int) -> None:
    await tx.store.letters.release(chat, board)
    tx.emit(LetterPosted(chat))


async def post_anew(tx: Transaction, to: Envelope, content: Content) -> None:
    """At the bottom of the chat. The slot's earlier message loses its keyboard."""
    assert to.slot
    await tx.store.messages.supersede(to.chat, to.slot)
    await post(tx, to, content)


async def edit(tx: Transaction, chat: int, message: int, content: Content) -> None:
    await post(tx, Envelope(chat, f"#{message}", message), content)


def write_content(content: Content) -> str:
    match content:
        case NoKeyboard():
            return json.dumps({"kind": "no-keyboard"})
        case CommandMenu(language):
            return json.dumps({"kind": "command-menu", "language": language})
        case Page():
            return json.dumps({"kind": "page", "page": content.data})
    keyboard = [[{name: getattr(key, name) for name in _KEY} for key in row] for row in content.keyboard]
    file = content.file and {"name": content.file.name, "text": content.file.text}
    picture = json.loads(_PICTURE.dump_json(content.picture))
    fields = {"text": content.text, "keyboard": keyboard, "picture": picture, "file": file}
    return json.dumps({"kind": "screen", "silent": content.silent, **fields})


def read_content(saved: str) -> Content:
    fields = json.loads(saved)
    match fields["kind"]:
        case "no-keyboard":
            return NoKeyboard()
        case "command-menu":
            return CommandMenu(fields["language"])
        case "page" if isinstance(page := read_code(fields["page"]), Page):
            return page
    return Screen(
        fields["text"],
        tuple(tuple(Key(**key) for key in row) for row in fields["keyboard"]),
        _PICTURE.validate_json(json.dumps(fields["picture"])),
        fields["file"] and File(**fields["file"]),
        fields["silent"],
    )
