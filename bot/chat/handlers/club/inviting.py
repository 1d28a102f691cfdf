"""Making, opening and answering an invite."""

from bot.actions.club import invites
from bot.chat.handlers.request import Request, Toast
from bot.chat.letters import post_anew
from bot.chat.screens.buttons import AcceptInvite, ShowInvite, WithdrawInvite
from bot.chat.screens.lobby.invites import for_guest, for_host, slot_of
from bot.domain.club.invite import Invite
from bot.domain.person import Setup

FROM_GROUP = "group"
"""The payload of the link that takes a member of a group to their board."""


async def invite_by_link(request: Request, setup: Setup) -> None:
    await _show_to_host(request, await invites.invite(request.tx, request.person.id, setup))


async def show(request: Request, button: ShowInvite) -> None:
    await _show_to_host(request, await invites.as_host(request.tx, request.person.id, button.invite))


async def open_link(request: Request, code: str) -> None:
    found = await invites.as_guest(request.tx, request.person.id, code)
    host = await request.tx.store.people.get(found.host)
    await post_anew(request.tx, request.envelope(slot_of(found)), for_guest(found, host.name, request.words))


async def accept(request: Request, button: AcceptInvite) -> Toast | None:
    await invites.accept(request.tx, request.person.id, button.invite)
    return Toast(url=f"{request.site.link}?start={FROM_GROUP}") if request.arrival.in_group else None


async def withdraw(request: Request, button: WithdrawInvite) -> Toast:
    await invites.withdraw(request.tx, request.person.id, button.invite)
    return Toast(request.words("invite-withdrawn"))


async def _show_to_host(request: Request, invite: Invite) -> None:
    await post_anew(
        request.tx, request.envelope(slot_of(invite)), for_host(invite, request.site.link, request.words)
    )
