"""Composing the lobby's pages."""

from functools import partial

from bot.chat.kit import buttons, on, pages
from bot.chat.kit.sources import Recipe, Sources
from bot.chat.lobby import games, statistics
from bot.chat.review.pages import library_page
from bot.views.clubs import pairing_views


@on.slow_page
async def games_page(given: Sources, page: buttons.ListGames) -> Recipe:
    if page.finished_only:
        return await library_page(given, page)
    store, me, skip = given.store, given.reader.id, page.page * games.PAGE
    entered = await store.tournaments.entered_by(me)
    unfinished: list[games.Entry] = [
        *await store.tables.running(me),
        *pairing_views(entered, me, given.running_time, given.words),
        *await store.invites.open_of(me, given.now),
    ]
    finished = await store.games.of_person(me, max(skip - len(unfinished), 0), games.PAGE + 1)
    return partial(games.games_page, [*unfinished[skip:], *finished][: games.PAGE + 1], page, given.reader)


@on.slow_page
async def statistics_page(given: Sources, page: pages.StatisticsPage) -> Recipe:
    found = await given.store.results.statistics(given.reader.id)
    return partial(statistics.progress if page.chart else statistics.results, found, given.reader)
