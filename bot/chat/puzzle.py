"""`/puzzle`. An attempt is an exercise, which the coach's screens show."""

from bot.chat.kit import on
from bot.chat.kit.request import Notice, Request
from bot.chat.lobby.choices import variant_meant
from bot.dialogs.command import Command
from bot.dialogs.puzzle import OpenPuzzle


@on.command("puzzle")
async def puzzle_command(request: Request, text: str) -> Command:
    return OpenPuzzle(variant_meant(text, request.person, Notice("puzzle-which")))
