"""An invite, as its guest or a group sees and answers it."""

from bot.actions.core import Transaction
from bot.actions.lobby import invites
from bot.chat.kit import on
from bot.chat.kit.arrival import Press
from bot.chat.kit.dialogs import screen_of
from bot.chat.kit.languages import words_of
from bot.chat.kit.posting import post, post_anew
from bot.chat.kit.request import Request, Toast
from bot.chat.kit.screen import Key, Screen, keyboard
from bot.chat.kit.site import Site
from bot.dialogs.invites import (
    AcceptInvite,
    DeclineInvite,
    WithdrawInvite,
    how_it_closed,
    invitation,
    link_to_board,
    meant_by,
    name_of_invite,
    received_invite,
    terms_explained,
    to_accept,
    to_decline,
    to_withdraw,
)
from bot.dialogs.lobby import NewGame
from bot.domain import events
from bot.domain.lobby import Invite
from bot.domain.person import Setup
from bot.domain.play.table import Seating
from bot.store.chat.outgoing import Destination
from bot.views.names import terms_of
from bot.words import Words
from bot.words.text import lines, styled

FROM_GROUP = "group"
"""The payload of the link that takes a player from any other chat to their board."""


def for_group(invite: Invite, host: str, challenged: str, words: Words) -> Screen:
    accept, withdraw = (to_accept(invite, words), to_withdraw(invite, words))
    if invite.guest is None:
        text = lines(invitation(invite, host, words), words("invite-in-group"))
        return Screen(text, keyboard([accept, withdraw]))
    if person := invite.guest.person:  # A link calls them as a username would.
        challenged = styled(f"person {person}", challenged)
    terms = terms_of(invite.terms, words, invite.clock)
    text = lines(
        words("challenge", name=host, guest=challenged, terms=terms),
        terms_explained(invite, words),
        words("challenge-in-group"),
    )
    return Screen(text, keyboard([accept, to_decline(invite, words)], [withdraw]))


def for_any_chat(invite: Invite, host: str, site: Site, words: Words) -> Screen:
    """In inline mode, where its host and its guest see the same message.

    The answer to a press can lead only to the bot's chat, so the way to the board is a link.
    """
    link = Key(words("key-accept"), url=link_to_board(invite, site.link), style="success")
    keys = keyboard([link if site.has_main_app else to_accept(invite, words), to_withdraw(invite, words)])
    return Screen(invitation(invite, host, words), keys)


def closed(invite: Invite, words: Words, way_to_board: str | None = None) -> Screen:
    keys = keyboard([Key(words("key-open-bot"), url=way_to_board) if way_to_board else None])
    return Screen(how_it_closed(invite, words), keys, silent=True)


def anonymous_invite(setup: Setup, words: Words) -> Screen:
    """A press carries the person whom an anonymous message hides."""
    key = NewGame.of(Seating.FRIEND, setup, start=True).choice(words("key-invite-as-me"), "primary")
    return Screen(words("anonymous-play", terms=terms_of(setup.terms, words, setup.clock)), keyboard([key]))


async def open_link(request: Request, code: str) -> None:
    found = await invites.as_guest(request.tx, request.id, meant_by(code, request), request.arrival.username)
    await _show_to(request.tx, request.id, found)


@on.press
@on.group_press
async def accept(request: Request, button: AcceptInvite) -> Toast:
    code, club = meant_by(button.invite, request), await _club(request)
    await invites.accept(request.tx, request.id, code, request.arrival.username, club)
    way_to_board = f"{request.site.link}?start={FROM_GROUP}"
    becomes = await _inline_ending(request, button.invite, way_to_board)
    return Toast(url=way_to_board if becomes or request.arrival.in_group else None, becomes=becomes)


@on.press
@on.group_press
async def withdraw(request: Request, command: WithdrawInvite) -> Toast:
    reply = await command.run(request)
    return Toast(reply.note, becomes=await _inline_ending(request, command.invite))


@on.press
@on.group_press
async def decline(request: Request, button: DeclineInvite) -> None:
    club = await _club(request)
    await invites.decline(request.tx, request.id, button.invite, request.arrival.username, club)


@on.event
async def invite_opened(tx: Transaction, event: events.InviteOpened) -> None:
    if event.invite.challenged:
        await _show_to(tx, event.invite.challenged, event.invite)


@on.event
async def invite_closed(tx: Transaction, event: events.InviteClosed) -> None:
    """Wherever it is shown: to its host, to guests who opened its link, in a group."""
    invite, slot = event.invite, name_of_invite(event.invite)
    for chat, message in await tx.store.messages.places_of(slot):
        topic = invite.venue.topic if invite.venue and chat < 0 else None
        await post(
            tx, Destination(chat, slot, message, topic), closed(invite, await words_of(tx.store, chat))
        )


async def _show_to(tx: Transaction, guest: int, invite: Invite) -> None:
    host, words = await tx.store.people.get(invite.host), await words_of(tx.store, guest)
    screen = screen_of(received_invite(invite, host.name, words))
    await post_anew(tx, Destination(guest, name_of_invite(invite)), screen)


async def _club(request: Request) -> int | None:
    return (await request.venue()).club if request.arrival.in_group else None


async def _inline_ending(request: Request, code: str, way_to_board: str | None = None) -> Screen | None:
    """What the pressed message becomes, if it was sent in inline mode."""
    press, store = request.arrival.what, request.tx.store
    if isinstance(press, Press) and press.inline_message and (invite := await store.invites.find(code)):
        return closed(invite, await words_of(store, invite.host), way_to_board)
    return None
