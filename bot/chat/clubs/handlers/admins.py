"""Who is an admin. Telegram is asked at each use, before the update's transaction begins."""

from bot.chat.clubs.buttons import Administering, Organising
from bot.chat.clubs.screens.language import SetLanguage
from bot.chat.kit.arrival import NOBODY, Arrival, Press, SlashCommand
from bot.chat.kit.request import Notice, Request
from bot.store.database import Database


async def group_to_ask(database: Database, arrival: Arrival) -> int | None:
    """The group whose admins alone may do this, if there is one."""
    match arrival.what:
        case Press(button=button) if isinstance(button, Organising):
            async with database.reading() as store:
                club = await store.tournaments.club_of(button.tournament)
                return (await store.chats.current(club)).id if club else None
        case _ if not arrival.in_group or arrival.user == NOBODY:
            return None
        case Press(button=button) if isinstance(button, Administering | SetLanguage):
            return arrival.chat
        case SlashCommand("tournament"):
            async with database.reading() as store:
                is_busy = await store.tournaments.is_under_way(await store.clubs.id_of(arrival.chat))
            return None if is_busy else arrival.chat
        case SlashCommand("top" | "puzzle", rest) if rest:
            return arrival.chat
    return None


def require_admin(request: Request) -> None:
    if request.arrival.is_admin is None:
        raise Notice("admin-unknown")
    if not request.arrival.is_admin:
        raise Notice("admins-only")
