"""Looking things up: one's games and statistics, the rules, help."""

from bot.club.boards import bring_to_bottom
from bot.club.tables import post_result
from bot.handlers.visit import Refusal, Visit
from bot.screens.buttons import BringBoard, ListGames, ReadRules
from bot.screens.lobby import rules, statistics
from bot.screens.lobby.games import PAGE, Entry, games_page
from bot.screens.screen import Screen
from bot.table.table import Table


async def games(visit: Visit, _: str) -> None:
    await list_games(visit, ListGames(0, finished_only=False))
    if (table := await visit.table_meant()) and table.running:
        await _bring(visit, table)


async def finished_games(visit: Visit, _: str) -> None:
    await list_games(visit, ListGames(0, finished_only=True))


async def list_games(visit: Visit, page: ListGames) -> None:
    store, me, skip = visit.store, visit.person.id, page.page * PAGE
    current: list[Entry] = []
    if not page.finished_only:
        current = [*await store.tables.running(me), *await store.invites.open_of(me, visit.club.clock.now())]
    finished = await store.games.of_person(me, max(skip - len(current), 0), PAGE + 1)
    await visit.show(games_page([*current[skip:], *finished], page, me, visit.words))


async def bring_board(visit: Visit, button: BringBoard) -> None:
    await _bring(visit, await visit.running_table(button.table))


async def stats(visit: Visit, _: str) -> None:
    found = await visit.store.results.statistics(visit.person.id)
    await visit.send(statistics.results(found, visit.words))
    if picture := statistics.progress(found, visit.words):
        await visit.send(picture)


async def rule_book(visit: Visit, _: str) -> None:
    await visit.send(rules.contents(visit.words))


async def read_rules(visit: Visit, button: ReadRules) -> None:
    if button.page and button.page not in rules.PAGES:
        raise Refusal("button-gone")
    screen = rules.page(button.page, visit.words) if button.page else rules.contents(visit.words)
    await (visit.show(screen) if button.in_place else visit.send(screen))


async def help_command(visit: Visit, _: str) -> None:
    await visit.send(Screen(visit.words("help-in-group" if visit.arrival.in_group else "help")))


async def privacy(visit: Visit, _: str) -> None:
    await visit.send(Screen(visit.words("privacy")))


async def _bring(visit: Visit, table: Table) -> None:
    """The board, or between games the result with its button for the next one."""
    me = visit.person.id
    table = await visit.sit_at(table)
    if table.match.in_game:
        await bring_to_bottom(visit, table, me)
    else:
        await post_result(visit, table, me, (await visit.store.games.of_table(table.id))[-1].id)
