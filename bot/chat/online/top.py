"""`/top`."""

from bot.chat.kit import on
from bot.chat.kit.request import Notice, Request
from bot.chat.lobby.choices import variant_meant
from bot.dialogs.top import ShowTop


@on.command("top")
async def top_command(request: Request, text: str) -> ShowTop:
    return ShowTop(variant_meant(text, request.person, Notice("top-which-game")))
