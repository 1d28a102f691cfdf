"""`/stats`, in two messages."""

from bot.chat.kit import on
from bot.chat.kit.request import Request
from bot.dialogs.statistics import ShowStatistics


@on.command("stats")
async def stats(request: Request, _: str) -> ShowStatistics:
    return await show_statistics(request, ShowStatistics())


@on.press
async def show_statistics(request: Request, _: ShowStatistics) -> ShowStatistics:
    await request.send(ShowStatistics(chart=False))
    return ShowStatistics(chart=True)
