"""A question that is answered in writing: the next message becomes the `text` of its first command."""

from dataclasses import replace

from bot.actions.core import Transaction
from bot.chat.kit.screen import Screen, keyboard
from bot.dialogs.codes import Coded, read_code, read_fields
from bot.dialogs.command import Command
from bot.dialogs.dialog import Choice, Dialog
from bot.store.database import Store
from bot.words import Words


async def ask(tx: Transaction, chat: int, dialog: Dialog, words: Words) -> Screen:
    """Begins the wait, and returns the question to be sent."""
    choice = dialog.rows[0][0]
    assert choice and choice.command
    await wait_for(tx, chat, choice.command)
    return Screen(dialog.text, keyboard([Choice(words("key-cancel"))]))


async def wait_for(tx: Transaction, chat: int, command: Coded | None) -> None:
    """With None, for nothing any more."""
    chats = tx.store.chats
    await chats.save(replace(await chats.get(chat), awaited=command.data if command else None))


async def awaited(store: Store, chat: int) -> Command | None:
    command = read_code((await store.chats.get(chat)).awaited or "")
    return command if isinstance(command, Command) else None


async def end_wait(tx: Transaction, chat: int, text: str | None) -> Command | None:
    """Whatever the person does ends it. Returns the command that their text completes."""
    if (command := await awaited(tx.store, chat)) is None:
        return None
    await wait_for(tx, chat, None)
    answer = None if text is None else read_fields(command.code, command.fields | {"text": text})
    return answer if isinstance(answer, Command) else None
