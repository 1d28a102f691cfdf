"""Invites, by link and in groups."""

from dataclasses import replace

from bot.club.tables import open_table
from bot.handlers.room import check_room
from bot.handlers.visit import Refusal, Toast, Visit
from bot.screens.buttons import AcceptInvite, ShowInvite, WithdrawInvite
from bot.screens.lobby import invites
from bot.table.invite import LIFETIME, Invite, Standing
from bot.table.person import Seating, Setup
from bot.table.table import Seat

FROM_GROUP = "group"
"""The payload of the link that takes a member of a group to their board."""
CODE_BYTES = 16


async def invite(visit: Visit, setup: Setup) -> None:
    await check_room(visit, inviting=True)
    club, host, group = visit.club, visit.person, visit.arrival.chat if visit.arrival.in_group else None
    code = club.random.randbytes(CODE_BYTES).hex()
    made = Invite(code, host.id, setup.terms, setup.clock, club.clock.now() + LIFETIME, group)
    await visit.store.invites.save(made)
    if group:
        await visit.store.letters.post(
            group, invites.for_guest(made, host.name, visit.words, True), _slot(made)
        )
    else:
        await visit.store.letters.post(host.id, invites.for_host(made, club.link, visit.words), _slot(made))


async def open_link(visit: Visit, payload: str) -> None:
    found = await _for_guest(visit, payload)
    host = await visit.store.people.get(found.host)
    await visit.send(invites.for_guest(found, host.name, visit.words))


async def accept(visit: Visit, button: AcceptInvite) -> Toast | None:
    found = await _for_guest(visit, button.invite)
    await check_room(visit, friend=found.host)
    host, guest = await visit.store.people.get(found.host), visit.person
    await _close(visit, found, Standing.USED)
    if not visit.arrival.in_group:
        await visit.drop_keyboard()
    seats = Seat(host.id, host.name), Seat(guest.id, guest.name)
    table = await open_table(
        visit, Seating.FRIEND, seats, found.terms, found.clock, found.group, host.language
    )
    await visit.store.tables.use(guest.id, table)
    return Toast(url=f"{visit.club.link}?start={FROM_GROUP}") if visit.arrival.in_group else None


async def withdraw(visit: Visit, button: WithdrawInvite) -> Toast:
    await _close(visit, await _for_host(visit, button.invite), Standing.WITHDRAWN)
    return Toast(visit.words.plain("invite-withdrawn"))


async def show(visit: Visit, button: ShowInvite) -> None:
    found, letters = await _for_host(visit, button.invite), visit.store.letters
    await letters.bury(found.host, _slot(found))
    await letters.post(found.host, invites.for_host(found, visit.club.link, visit.words), _slot(found))


async def _close(visit: Visit, found: Invite, standing: Standing) -> None:
    closed = replace(found, closed=standing)
    await visit.store.invites.save(closed)
    screen = invites.closed(closed, await visit.words_of(found.host))
    await visit.store.letters.post(found.group or found.host, screen, _slot(found))


async def _open(visit: Visit, code: str) -> Invite:
    found = await visit.store.invites.find(code)
    if found is None:
        raise Refusal("invite-unknown")
    if (standing := found.standing(visit.club.clock.now())) is not Standing.OPEN:
        raise Refusal("invite-not-open", standing=standing)
    return found


async def _for_guest(visit: Visit, code: str) -> Invite:
    if (found := await _open(visit, code)).host == visit.person.id:
        raise Refusal("invite-own")
    return found


async def _for_host(visit: Visit, code: str) -> Invite:
    if (found := await _open(visit, code)).host != visit.person.id:
        raise Refusal("invite-not-yours")
    return found


def _slot(found: Invite) -> str:
    return f"invite:{found.code}"
