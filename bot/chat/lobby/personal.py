"""What the bot keeps about a person: their settings, and forgetting them."""

from bot.actions.core import Transaction
from bot.actions.lobby import forgetting
from bot.chat.kit import on
from bot.chat.kit.buttons import Button
from bot.chat.kit.posting import CommandMenu, NoKeyboard, edit, post
from bot.chat.kit.request import Request
from bot.chat.kit.screen import Screen, keyboard
from bot.chat.play.showing import redraw
from bot.dialogs.codes import Count
from bot.dialogs.dialog import Choice
from bot.dialogs.settings import ShowSettings
from bot.domain import events
from bot.domain.clock import DAY
from bot.store.chat.outgoing import Destination
from bot.words import Words

LATEST_EXERCISES = 20


class Forget(Button, code="forget"):
    asked: Count
    """When: an old question is asked again rather than obeyed."""


@on.command("settings")
async def settings(request: Request, _: str) -> ShowSettings:
    return ShowSettings()


@on.event
async def settings_changed(tx: Transaction, event: events.SettingsChanged) -> None:
    person = event.person
    if person.settings.chosen_language != event.before.settings.chosen_language:
        await post(tx, Destination(person.id, "#commands"), CommandMenu(person.language))
    for table in await tx.store.tables.running(person.id):
        if table.is_in_game:
            await redraw(tx, table, person.id)


@on.command("privacy")
async def privacy(request: Request, _: str) -> Screen:
    return Screen(request.words("privacy"))


@on.command("forget")
async def ask_to_forget(request: Request, _: str) -> None:
    words = request.words
    yes, no = Forget(int(request.tx.now)).key(words("key-forget"), "danger"), Choice(words("key-cancel"))
    await request.send(Screen(words("forget-question"), keyboard([yes, no])))


@on.press
async def forget(request: Request, button: Forget) -> None:
    if request.tx.now - button.asked > DAY:
        return await ask_to_forget(request, "")
    await request.tx.store.outgoing.remove_all(request.id)
    await request.drop_keyboard()
    return await forgetting.forget(request.tx, request.id, request.arrival.username)


@on.event
async def left(tx: Transaction, event: events.PersonLeft) -> None:
    exercises = await tx.store.exercises.lately_open(event.person, LATEST_EXERCISES)
    for board in (*(table.id for table in event.tables), *exercises):
        if message := await tx.store.messages.showing_board(event.person, board):
            await edit(tx, event.person, message, NoKeyboard())


@on.event
async def forgotten(tx: Transaction, event: events.PersonForgotten) -> None:
    words = Words(event.person.language)
    await post(tx, Destination(event.person.id), Screen(words("forgotten-now")))
