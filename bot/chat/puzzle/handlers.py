"""`/puzzle`."""

from bot.actions import puzzle
from bot.chat.kit.boards import redraw_exercise
from bot.chat.kit.request import Notice, Request
from bot.chat.lobby.choices import variant_named
from bot.chat.position.buttons import OpenPuzzle


async def puzzle_command(request: Request, text: str) -> None:
    """Of the game that is named, or else of the one that they played last."""
    if (variant := variant_named(text) if text else request.person.setup.variant) is None:
        raise Notice("puzzle-which")
    await open_puzzle(request, OpenPuzzle(variant))


async def open_puzzle(request: Request, button: OpenPuzzle) -> None:
    if begun := await puzzle.open_puzzle(request.tx, request.person.id, button.variant):
        await redraw_exercise(request.tx, begun.person, begun.id, begun.version, anew=True)
