"""`/review`."""

from bot.chat.kit import on
from bot.chat.kit.buttons import ShowReview
from bot.chat.kit.request import Request, Toast
from bot.chat.review.summary import show_review
from bot.dialogs.library import ListMatches, ReviewMatch


@on.command("review")
async def review_command(request: Request, _: str) -> ListMatches:
    return ListMatches()


@on.press
async def review_match(request: Request, command: ReviewMatch) -> Toast | None:
    """The chat has a summary of a whole match."""
    return await show_review(request, ShowReview(command.game, whole_match=True))
