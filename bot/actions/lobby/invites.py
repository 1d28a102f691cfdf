"""Inviting, and answering an invite."""

from dataclasses import replace

from bot.actions.core import Transaction
from bot.actions.lobby.people import change_settings
from bot.actions.play.seating import check_room, open_table, remember_setup, seats_for
from bot.domain import limits
from bot.domain.events import InviteClosed, InviteOpened
from bot.domain.lobby import LIFETIME, Guest, Invite, Standing, seal
from bot.domain.person import Setup
from bot.domain.play.table import Origin, Venue
from bot.domain.refusals import Cause, Refusal

CODE_BYTES = 16
SLICE = 20

Code = str | Invite
"""The code of a stored invite, or the invite that a sealed code holds."""


async def invite(
    tx: Transaction, host: int, setup: Setup, venue: Venue | None = None, guest: Guest | None = None
) -> Invite:
    await check_room(tx, host)
    if len(await tx.store.invites.open_of(host, tx.now)) >= limits.OPEN_INVITES:
        raise Refusal(Cause.TOO_MANY_INVITES, most=limits.OPEN_INVITES)
    code = tx.random.randbytes(CODE_BYTES).hex()
    await tx.store.invites.save(
        made := Invite(code, host, setup.terms, setup.clock, tx.now + LIFETIME, venue, guest=guest)
    )
    if not (venue or guest):
        await remember_setup(tx, host, setup)
    tx.emit(InviteOpened(made))
    return made


async def offer(tx: Transaction, key: bytes, host: int, setup: Setup) -> Invite:
    """One that is all in its code. It is stored only when it closes."""
    await tx.store.invites.note_inviter(host, tx.now)
    return seal(key, host, setup, tx.now, tx.random)


async def accept(
    tx: Transaction, guest: int, code: Code, username: str | None = None, club: int | None = None
) -> int:
    """Returns the new table. `club` is where they answer, if that is in a group."""
    found = await as_guest(tx, guest, code, username, club)
    await check_room(tx, guest, found.host)
    await close_invite(tx, found, Standing.USED)
    seats = await seats_for(tx, found.host, guest)
    table = await open_table(tx, Origin.INVITE, seats, found.terms, found.clock, found.venue)
    if not found.venue:
        await tx.store.contacts.link(found.host, guest, table)
        await tx.store.contacts.link(guest, found.host, table)
    return table


async def challenge(tx: Transaction, host: int, guest: int) -> Invite:
    """On the terms of their last match. If a challenge waits between the two, either way, it is that one."""
    for one, other in ((host, guest), (guest, host)):
        for waiting in await tx.store.invites.open_of(one, tx.now):
            if waiting.challenged == other:
                return waiting
    last = await tx.store.tables.find(await tx.store.contacts.linked_match(host, guest) or 0)
    challenged = await tx.store.people.get(guest)
    if last is None or challenged.is_leaving or not challenged.settings.takes_challenges:
        raise Refusal(Cause.NO_CHALLENGES)
    if await tx.store.contacts.count_challenge(host, guest) > limits.CHALLENGES:
        raise Refusal(Cause.TOO_MANY_CHALLENGES, most=limits.CHALLENGES)
    terms, clock = last.terms, last.timer.control
    setup = Setup(terms.variant, scoring=terms.scoring, length=terms.length, koks=terms.koks, clock=clock)
    return await invite(tx, host, setup, guest=Guest(guest))


async def refuse_challenges(tx: Transaction, guest: int, code: str, from_anybody: bool) -> None:
    """Declines this one too. Its host can challenge them again once the two have played by link."""
    found = await as_guest(tx, guest, code)
    await decline(tx, guest, code)
    if from_anybody:
        await change_settings(tx, (await tx.store.people.get(guest)).with_settings(takes_challenges=False))
    else:
        await tx.store.contacts.link(found.host, guest, None)


async def withdraw(tx: Transaction, host: int, code: Code) -> None:
    await close_invite(tx, await as_host(tx, host, code), Standing.WITHDRAWN)


async def decline(
    tx: Transaction, guest: int, code: str, username: str | None = None, club: int | None = None
) -> None:
    if (found := await as_guest(tx, guest, code, username, club)).guest is None:
        raise Refusal(Cause.NOT_YOUR_INVITE)
    await close_invite(tx, found, Standing.DECLINED)


async def expire_some(tx: Transaction) -> bool:
    """True once none is left."""
    expired = await tx.store.invites.expired(tx.now, SLICE)
    for found in expired:
        await close_invite(tx, found, Standing.EXPIRED)
    return len(expired) < SLICE


async def close_invite(tx: Transaction, found: Invite, standing: Standing) -> None:
    await tx.store.invites.save(replace(found, closed=standing, guest=None))
    tx.emit(InviteClosed(replace(found, closed=standing)))


async def as_guest(
    tx: Transaction, person: int, code: Code, username: str | None = None, club: int | None = None
) -> Invite:
    if (found := await _open(tx, code)).host == person:
        raise Refusal(Cause.OWN_INVITE)
    if found.venue and found.venue.club != club:
        raise Refusal(Cause.CLUB_INVITE)
    if found.guest and not found.guest.admits(Guest(person, username)):
        raise Refusal(Cause.NOT_INVITED)
    return found


async def as_host(tx: Transaction, person: int, code: Code) -> Invite:
    if (found := await _open(tx, code)).host != person:
        raise Refusal(Cause.NOT_YOUR_INVITE)
    return found


async def _open(tx: Transaction, code: Code) -> Invite:
    found = await (_as_it_stands(tx, code) if isinstance(code, Invite) else tx.store.invites.find(code))
    if found is None:
        raise Refusal(Cause.UNKNOWN_INVITE)
    if (standing := found.standing(tx.now)) is not Standing.OPEN:
        raise Refusal(Cause.CLOSED_INVITE, standing=standing)
    return found


async def _as_it_stands(tx: Transaction, sealed: Invite) -> Invite:
    """Forgetting a host erases which of their invites were used, so it withdraws all that they had sealed."""
    if stored := await tx.store.invites.find(sealed.code):
        return stored
    since, host = await tx.store.invites.inviter_since(sealed.host), await tx.store.people.get(sealed.host)
    is_void = host.is_leaving or since is None or sealed.expires - LIFETIME < since
    return replace(sealed, closed=Standing.WITHDRAWN) if is_void else sealed
