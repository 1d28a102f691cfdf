"""Making, opening and answering an invite."""

from bot.actions.lobby import invites
from bot.chat.kit.arrival import Press
from bot.chat.kit.buttons import AcceptInvite, DeclineInvite, ShowInvite, WithdrawInvite
from bot.chat.kit.posting import post_anew
from bot.chat.kit.request import Request, Toast
from bot.chat.kit.screen import Screen
from bot.chat.lobby.invites import closed, for_guest, for_host, slot_of
from bot.domain.lobby.invite import Invite
from bot.domain.lobby.sealed import unseal
from bot.domain.person import Setup
from bot.words import Words

FROM_GROUP = "group"
"""The payload of the link that takes a player from any other chat to their board."""


async def invite_by_link(request: Request, setup: Setup) -> None:
    await _show_to_host(request, await invites.invite(request.tx, request.person.id, setup))


async def show(request: Request, button: ShowInvite) -> None:
    await _show_to_host(request, await invites.as_host(request.tx, request.person.id, button.invite))


async def open_link(request: Request, code: str) -> None:
    found = await invites.as_guest(request.tx, request.person.id, code, request.arrival.username)
    host = await request.tx.store.people.get(found.host)
    await post_anew(
        request.tx, request.destination(slot_of(found)), for_guest(found, host.name, request.words)
    )


async def accept(request: Request, button: AcceptInvite) -> Toast:
    code, club = _unsealed(request, button.invite), await _club(request)
    await invites.accept(request.tx, request.person.id, code, request.arrival.username, club)
    becomes = await _inline_ending(request, button.invite, _way_to_board(request))
    return Toast(url=_way_to_board(request) if becomes or request.arrival.in_group else None, becomes=becomes)


async def withdraw(request: Request, button: WithdrawInvite) -> Toast:
    await invites.withdraw(request.tx, request.person.id, _unsealed(request, button.invite))
    return Toast(request.words("invite-withdrawn"), becomes=await _inline_ending(request, button.invite))


async def decline(request: Request, button: DeclineInvite) -> None:
    club = await _club(request)
    await invites.decline(request.tx, request.person.id, button.invite, request.arrival.username, club)


def _unsealed(request: Request, code: str) -> invites.Code:
    return unseal(request.site.key, code) or code


async def _club(request: Request) -> int | None:
    return (await request.venue()).club if request.arrival.in_group else None


async def _inline_ending(request: Request, code: str, way_to_board: str | None = None) -> Screen | None:
    """What the pressed message becomes, if it was sent in inline mode."""
    press, store = request.arrival.what, request.tx.store
    if isinstance(press, Press) and press.inline_message and (invite := await store.invites.find(code)):
        return closed(invite, Words((await store.people.get(invite.host)).language), way_to_board)
    return None


def _way_to_board(request: Request) -> str:
    return f"{request.site.link}?start={FROM_GROUP}"


async def _show_to_host(request: Request, invite: Invite) -> None:
    await post_anew(
        request.tx, request.destination(slot_of(invite)), for_host(invite, request.site.link, request.words)
    )
