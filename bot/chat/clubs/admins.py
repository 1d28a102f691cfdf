"""What somebody is in a group. Telegram is asked at each use, before the update's transaction begins."""

from bot.chat.kit import prompts
from bot.chat.kit.arrival import NOBODY, Arrival, Press, SlashCommand, TextMessage
from bot.chat.kit.buttons import Button
from bot.dialogs.clubs.pairings import Join
from bot.dialogs.clubs.rights import ClubCommand
from bot.store.database import Database


class AdminButton(Button):
    """For the admins of the group in which it is pressed."""


async def group_to_ask(database: Database, arrival: Arrival) -> int | None:
    """The group whose admins or members alone may do this, if there is one."""
    match arrival.what:
        case Press(button=Join()) if arrival.in_group:
            return None
        case Press(button=ClubCommand() as command):
            async with database.reading() as store:
                return await command.group_to_ask(store)
        case TextMessage() if not arrival.in_group:
            async with database.reading() as store:
                awaited = await prompts.awaited(store, arrival.chat)
                return await awaited.group_to_ask(store) if isinstance(awaited, ClubCommand) else None
        case _ if not arrival.in_group or arrival.user == NOBODY:
            return None
        case Press(button=AdminButton()):
            return arrival.chat
        case SlashCommand("tournament", ""):
            async with database.reading() as store:
                is_busy = await store.tournaments.under_way(await store.clubs.id_of(arrival.chat))
            return None if is_busy else arrival.chat
        case SlashCommand("top" | "puzzle" | "tournament", rest) if rest:
            return arrival.chat
    return None
