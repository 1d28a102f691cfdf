"""Telling chats about invites, settings and people who leave."""

from bot.actions.core import Transaction
from bot.chat.kit import on
from bot.chat.kit.posting import CommandMenu, NoKeyboard, edit, post
from bot.chat.kit.screen import Screen
from bot.chat.lobby import invites
from bot.chat.play.showing import redraw
from bot.dialogs.lobby import name_of_invite
from bot.domain import events
from bot.store.chat.outgoing import Destination
from bot.words import Words

LATEST_EXERCISES = 20


@on.event
async def invite_closed(tx: Transaction, event: events.InviteClosed) -> None:
    """Wherever it is shown: to its host, to guests who opened its link, in a group."""
    slot = name_of_invite(event.invite)
    for chat, message in await tx.store.messages.places_of(slot):
        reader = await (tx.store.people.get(chat) if chat > 0 else tx.store.chats.current(chat))
        topic = event.invite.venue.topic if event.invite.venue and chat < 0 else None
        await post(
            tx, Destination(chat, slot, message, topic), invites.closed(event.invite, Words(reader.language))
        )


@on.event
async def settings_changed(tx: Transaction, event: events.SettingsChanged) -> None:
    person = event.person
    if person.settings.chosen_language != event.before.settings.chosen_language:
        await post(tx, Destination(person.id, "#commands"), CommandMenu(person.language))
    for table in await tx.store.tables.running(person.id):
        if table.is_in_game:
            await redraw(tx, table, person.id)


async def forward_feedback(tx: Transaction, admin_chat: int, text: str) -> None:
    words = Words("en")
    await post(tx, Destination(admin_chat), Screen(words("feedback-forwarded", text=text)))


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
