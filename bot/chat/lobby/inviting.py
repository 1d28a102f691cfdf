"""Opening and answering an invite."""

from bot.actions.lobby import invites
from bot.chat.kit import on
from bot.chat.kit.arrival import Press
from bot.chat.kit.buttons import AcceptInvite, DeclineInvite
from bot.chat.kit.posting import post_anew
from bot.chat.kit.request import Request, Toast
from bot.chat.kit.screen import Screen
from bot.chat.lobby.invites import closed, for_guest
from bot.dialogs.lobby import WithdrawInvite, name_of_invite
from bot.domain.lobby import unseal
from bot.words import Words

FROM_GROUP = "group"
"""The payload of the link that takes a player from any other chat to their board."""


async def open_link(request: Request, code: str) -> None:
    found = await invites.as_guest(request.tx, request.id, code, request.arrival.username)
    host = await request.tx.store.people.get(found.host)
    await post_anew(
        request.tx, request.destination(name_of_invite(found)), for_guest(found, host.name, request.words)
    )


@on.press
@on.group_press
async def accept(request: Request, button: AcceptInvite) -> Toast:
    code, club = unseal(request.site.key, button.invite) or button.invite, await _club(request)
    await invites.accept(request.tx, request.id, code, request.arrival.username, club)
    becomes = await _inline_ending(request, button.invite, _way_to_board(request))
    return Toast(url=_way_to_board(request) if becomes or request.arrival.in_group else None, becomes=becomes)


@on.press
@on.group_press
async def withdraw(request: Request, command: WithdrawInvite) -> Toast:
    reply = await command.run(request, unseal(request.site.key, command.invite))
    return Toast(reply.note, becomes=await _inline_ending(request, command.invite))


@on.press
@on.group_press
async def decline(request: Request, button: DeclineInvite) -> None:
    club = await _club(request)
    await invites.decline(request.tx, request.id, button.invite, request.arrival.username, club)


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
