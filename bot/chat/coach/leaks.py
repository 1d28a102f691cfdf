"""`/coach`."""

from bot.actions.review import reviews
from bot.chat.kit import on
from bot.chat.kit.buttons import ShowMove
from bot.chat.kit.request import Request
from bot.dialogs.leaks import ShowCoach, ShowExample


@on.command("coach")
async def coach_command(request: Request, _: str) -> ShowCoach:
    return ShowCoach()


@on.press
async def show_example(request: Request, button: ShowExample) -> None:
    """Below the coach's page, whose drill is still wanted."""
    await reviews.own_game(request.tx, request.id, button.game)
    await request.send(ShowMove(button.game, button.decision))
