"""Showing a club's matches to its group and to those who watch them."""

from bot.actions.core import Transaction
from bot.chat.clubs import pages
from bot.chat.clubs.notices.tournaments import post_finale
from bot.chat.clubs.screens.watching import group_result
from bot.chat.kit.pages import SpectatorsPage
from bot.chat.kit.posting import post, post_or_hold
from bot.domain import events
from bot.domain.clock import HOUR, MINUTE
from bot.domain.clubs.tournament import Stage
from bot.domain.jobs import ReviewJob
from bot.domain.person import Person
from bot.domain.play.table import Origin, Table, Venue
from bot.store.chat.outgoing import Destination
from bot.views.play.table import table_view

SPECTATORS_INTERVAL, WATCHERS_INTERVAL = 15, 3
"""The least seconds between two drawings of a board: in the group, and in a watcher's own chat."""
BOARDS, LIVELY = 3, 5 * MINUTE
"""A match gets no board in the group while so many others there were drawn this lately."""


async def moved(tx: Transaction, event: events.TableMoved) -> None:
    table = event.table
    if (venue := table.venue) is None:
        return
    for watcher in await tx.store.watchers.of(table.id):
        await redraw_watched(tx, watcher, table.id)
    if table.origin is not Origin.TOURNAMENT and (
        await _has_board(tx, table) or await _has_room(tx, table, venue)
    ):
        page = SpectatorsPage(table.id)
        await post(
            tx, Destination(venue.club, page.data, topic=venue.topic, spacing=SPECTATORS_INTERVAL), page
        )


async def match_finished(tx: Transaction, event: events.MatchFinished) -> None:
    """The results of matches that have no board in the group share one message an hour."""
    table = await tx.store.tables.find(event.table.id) or event.table  # Its ratings have changed since.
    if (venue := table.venue) is None:
        return
    await _tell_watchers(tx, table.id)
    if await _has_board(tx, table):
        group = Person(0, device_language=(await tx.store.chats.current(venue.club)).language)
        screen = group_result(table_view(table, group, tx.running_time))
        await post(tx, Destination(venue.club, topic=venue.topic), screen)
    elif table.origin is not Origin.TOURNAMENT:
        page = pages.ResultsPage(int(tx.running_time // HOUR) * HOUR)
        slot = f"{page.data}:{venue.topic}"
        await post(tx, Destination(venue.club, slot, topic=venue.topic, spacing=SPECTATORS_INTERVAL), page)


async def review_ended(tx: Transaction, event: events.ReviewFinished | events.JobFailed) -> None:
    """The PRs are added to what has been said of a match's or a tournament's end."""
    if isinstance(event.job, ReviewJob) and (
        table := await tx.store.performances.ended_club_table(event.job.game)
    ):
        await _tell_watchers(tx, table)
        tournament = await tx.store.tournaments.at_table(table)
        if tournament and tournament.stage is Stage.FINISHED:
            await post_finale(tx, tournament)


async def redraw_watched(tx: Transaction, watcher: int, table: int, at_once: bool = False) -> None:
    page = pages.WatchPage(table)
    to = Destination(watcher, page.data, board=table, spacing=0 if at_once else WATCHERS_INTERVAL)
    await post_or_hold(tx, to, page)


async def _tell_watchers(tx: Transaction, table: int) -> None:
    page = pages.WatchedResultPage(table)
    for watcher in await tx.store.watchers.of(table):
        await post(tx, Destination(watcher, page.data), page)


async def _has_board(tx: Transaction, table: Table) -> bool:
    return bool(await tx.store.messages.places_of(SpectatorsPage(table.id).data))


async def _has_room(tx: Transaction, table: Table, venue: Venue) -> bool:
    group = (await tx.store.chats.current(venue.club)).id
    slots = (SpectatorsPage(other).data for other in await tx.store.watchers.live_tables(venue.club))
    return table.is_running and await tx.store.messages.count_shown(group, slots, tx.now - LIVELY) < BOARDS
