"""A club's guests: entering them, renaming them and erasing them."""

from bot.actions.clubs.admin import Admin
from bot.actions.clubs.entering import admitted
from bot.actions.clubs.naming import folded, read_name, read_names
from bot.actions.clubs.progress import move_on
from bot.domain import limits
from bot.domain.clubs.tournament import Entrant, Tournament, TournamentChanged
from bot.domain.refusals import Cause, Refusal


async def enter_guests(admin: Admin, tournament: Tournament, text: str) -> Tournament:
    """All or none. A name that the club knows, in any case, means the same guest again."""
    if not tournament.plan.at_boards:
        raise Refusal(Cause.GUESTS_NEED_BOARDS)
    guests, club, joined = admin.tx.store.guests, tournament.venue.club, tournament
    known = {folded(name): (guest, name) for guest, name in (await guests.of(club)).items()}
    for typed in read_names(text):
        if folded(typed) not in known:
            if len(known) >= limits.GUESTS:
                raise Refusal(Cause.TOO_MANY_GUESTS, most=limits.GUESTS)
            known[folded(typed)] = await guests.add(club, typed), typed
        guest, name = known[folded(typed)]
        if (player := joined.player_of(-guest)) is not None:
            raise Refusal(Cause.NAME_IS_TAKEN if joined.is_in(player) else Cause.GUEST_HAS_LEFT, name=name)
        joined = admitted(joined, Entrant(None, name, guest=guest))
    return await move_on(admin.tx, tournament, joined)


async def guest_name(admin: Admin, club: int, guest: int) -> str:
    if (name := (await admin.tx.store.guests.of(club)).get(guest)) is None:
        raise Refusal(Cause.GONE)
    return name


async def rename_guest(admin: Admin, club: int, guest: int, text: str) -> None:
    await guest_name(admin, club, guest)
    store, name = admin.tx.store, read_name(text)
    known = await store.guests.of(club)
    if any(other != guest and folded(its) == folded(name) for other, its in known.items()):
        raise Refusal(Cause.NAME_IS_TAKEN, name=name)
    entered = await store.tournaments.entered_by(-guest)
    await store.guests.rename(guest, name)
    await _tell_of(admin, entered)


async def erase_guest(admin: Admin, club: int, guest: int) -> None:
    """As `/forget` does for a person. Their opponents keep their results."""
    await guest_name(admin, club, guest)
    entered = []
    for tournament in await admin.tx.store.tournaments.entered_by(-guest):
        if (player := tournament.player_of(-guest)) is not None:
            entered.append(await move_on(admin.tx, tournament, tournament.without(player, is_removed=True)))
    await admin.tx.store.guests.erase(guest)
    await _tell_of(admin, entered)


async def _tell_of(admin: Admin, tournaments: list[Tournament]) -> None:
    """A name in them has changed."""
    for before in tournaments:
        if tournament := await admin.tx.store.tournaments.find(before.id):
            admin.tx.emit(TournamentChanged(before, tournament))
