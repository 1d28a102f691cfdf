"""`/top`."""

from bot.chat.kit import on
from bot.chat.kit.request import Notice, Request
from bot.chat.lobby.choices import variant_named
from bot.dialogs.top import ShowTop


@on.command("top")
async def top_command(request: Request, text: str) -> ShowTop:
    if (variant := variant_named(text) if text else request.person.setup.variant) is None:
        raise Notice("top-which-game")
    return ShowTop(variant)
