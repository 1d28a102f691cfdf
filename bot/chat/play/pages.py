"""Composing the pages of a table."""

from functools import partial

from bot.chat.kit import buttons, on, pages
from bot.chat.kit.draft import Draft
from bot.chat.kit.screen import Screen
from bot.chat.kit.sources import Recipe, Sources
from bot.chat.play import board, dice
from bot.views.names import tag_of


@on.page
async def table_board(given: Sources, page: pages.BoardPage) -> Recipe:
    if (table := await given.table(page.table)) is None:
        return None
    if table.game != page.game:
        game = await given.store.games.numbered(table.id, page.game)
        return partial(board.final_board, game, given.reader) if game else None
    draft = Draft.read(await given.store.drafts.find(table.id, table.version))
    return given.with_app(partial(board.table_board, given.view(table), draft, page), "table", table.id)


@on.page
async def spectators(given: Sources, page: pages.SpectatorsPage) -> Recipe:
    table = await given.store.tables.find(page.table)
    return (lambda: board.spectators_board(given.view(table), given.site.link)) if table else None


@on.page
async def reach(given: Sources, page: pages.ReachPage) -> Recipe:
    """Once the opponent is back, the news is taken back if it has been told, and otherwise dropped."""
    table, outgoing = await given.table(page.table), given.outgoing
    if not table or not table.is_running or not (opponent := table.opponent_of(given.reader.id)):
        return None
    is_away = (await given.store.chats.get(opponent)).is_closed
    was_told = outgoing.replaces and not outgoing.supersedes
    words, name, tag = (
        given.words,
        given.view(table).names[1 - table.side_of(given.reader.id)],
        tag_of(table.id),
    )
    if is_away:
        clock = "timed" if table.timer.is_on else "none"
        return partial(Screen, words("friend-unreachable", name=name, tag=tag, clock=clock))
    return partial(Screen, words("friend-reachable", name=name, tag=tag)) if was_told else None


@on.slow_page
async def rolls(given: Sources, page: buttons.CheckRolls) -> Recipe:
    if (table := await given.table(page.table)) is None:
        return None
    earlier = [
        game.transcript for game in await given.store.games.of_match(table.id) if game.number < table.game
    ]
    return partial(dice.check, table, earlier, page.first_roll, given.reader)
