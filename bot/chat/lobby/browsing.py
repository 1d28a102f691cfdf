"""Looking things up: one's games and statistics, the rules, help."""

from bot.actions.play.access import playing_at
from bot.chat.kit.boards import bring_to_bottom
from bot.chat.kit.buttons import BringBoard, ListGames, ReadRules
from bot.chat.kit.pages import StatisticsPage
from bot.chat.kit.request import Request
from bot.chat.kit.screen import Screen
from bot.chat.lobby import rules
from bot.domain.refusals import Cause, Refusal


async def games(request: Request, _: str) -> None:
    """Below the list comes the board that was lowest, or else one that waits for the person."""
    me, lowest = request.person.id, await request.table_in_view()
    await request.send(ListGames(0, finished_only=False))
    if running := await request.tx.store.tables.running(me):
        table = next((table for table in running if table.id == lowest), None)
        table = table or next((table for table in running if table.decider == me), running[0])
        await bring_to_bottom(request.tx, table, me)


async def finished_games(request: Request, _: str) -> None:
    await request.send(ListGames(0, finished_only=True))


async def list_games(request: Request, page: ListGames) -> None:
    await request.show(page)


async def bring_board(request: Request, button: BringBoard) -> None:
    me = request.person.id
    await bring_to_bottom(request.tx, await playing_at(request.tx, me, button.table), me)


async def stats(request: Request, _: str) -> None:
    for chart in (False, True):
        await request.send(StatisticsPage(chart))


async def rule_book(request: Request, _: str) -> None:
    await read_rules(request, ReadRules(in_place=False))


async def read_rules(request: Request, button: ReadRules) -> None:
    if button.page and button.page not in rules.PAGES:
        raise Refusal(Cause.GONE)
    reader, table = request.person, await request.table_in_view()
    screen = rules.page(button.page, reader, table) if button.page else rules.contents(reader, table)
    await (request.show(screen) if button.in_place else request.send(screen))


async def help_command(request: Request, _: str) -> None:
    await request.send(
        Screen(request.chat_words("help", bot=request.site.username, **rules.long_points(request.person)))
    )


async def privacy(request: Request, _: str) -> None:
    await request.send(Screen(request.chat_words("privacy")))
