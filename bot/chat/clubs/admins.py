"""Who is an admin. Telegram is asked at each use, before the update's transaction begins."""

from bot.actions.clubs.admin import Admin
from bot.actions.clubs.progress import tournament_at
from bot.chat.kit.arrival import NOBODY, Arrival, Press, SlashCommand
from bot.chat.kit.buttons import Button
from bot.chat.kit.request import Request
from bot.dialogs.codes import Count
from bot.domain.clubs.tournament import Stage, Tournament
from bot.store.database import Database


class AdminButton(Button):
    """For the admins of the group in which it is pressed."""


class OrganiserButton(Button):
    """For the admins of the tournament's group, wherever they press."""

    tournament: Count

    async def organised(self, request: Request, *stages: Stage) -> Tournament:
        found = await tournament_at(request.tx, self.tournament, *stages)
        require_admin(request)
        return found


async def group_to_ask(database: Database, arrival: Arrival) -> int | None:
    """The group whose admins alone may do this, if there is one."""
    match arrival.what:
        case Press(button=OrganiserButton() as button):
            async with database.reading() as store:
                club = await store.tournaments.club_of(button.tournament)
                return (await store.chats.current(club)).id if club else None
        case _ if not arrival.in_group or arrival.user == NOBODY:
            return None
        case Press(button=AdminButton()):
            return arrival.chat
        case SlashCommand("tournament"):
            async with database.reading() as store:
                is_busy = await store.tournaments.is_under_way(await store.clubs.id_of(arrival.chat))
            return None if is_busy else arrival.chat
        case SlashCommand("top" | "puzzle", rest) if rest:
            return arrival.chat
    return None


def require_admin(request: Request) -> Admin:
    return Admin(request.tx, request.arrival.is_admin)
