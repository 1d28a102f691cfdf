"""A club's matches, for those who do not play in them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.actions.clubs import watching
from bot.actions.core import Transaction
from bot.chat.clubs.groups import Link
from bot.chat.clubs.tournaments import post_finale
from bot.chat.kit import on
from bot.chat.kit.buttons import Button
from bot.chat.kit.pages import Page, Recipe, Sources, SpectatorsPage, TextPage
from bot.chat.kit.posting import post, post_or_hold
from bot.chat.kit.request import Notice, Request, Toast
from bot.chat.kit.screen import Screen, keyboard
from bot.chat.play.board import spectators_board
from bot.chat.play.showing import bring_to_bottom
from bot.dialogs.clubs.watching import to_stop_watching
from bot.dialogs.codes import Count
from bot.dialogs.dialog import Choice, paged
from bot.domain import events
from bot.domain.clock import HOUR, MINUTE
from bot.domain.clubs.tournament import Stage
from bot.domain.jobs import ReviewJob
from bot.domain.person import Person
from bot.domain.play.table import Origin, Table, Venue
from bot.store.chat.outgoing import Destination
from bot.store.clubs.performances import Performance
from bot.views.names import dotted
from bot.views.play.table import TableView, table_view
from bot.words import Words
from bot.words.text import Text, lines, paragraphs

PAGE, LATEST_RESULTS = 10, 30
SPECTATORS_INTERVAL, WATCHERS_INTERVAL = 15, 3
"""The least seconds between two drawings of a board: in the group, and in a watcher's own chat."""
BOARDS, LIVELY = 3, 5 * MINUTE
"""A match gets no board in the group while so many others there were drawn this lately."""


class ListLive(Button, TextPage, code="live"):
    language: str
    page: Count = 0


class Watch(Button, code="watch"):
    watched: Count


class WatchPage(Page, code="watched"):
    table: Count


class WatchedResultPage(TextPage, code="watched-result"):
    table: Count


class ResultsPage(TextPage, code="club-results"):
    since: Count
    """In running time."""


@on.group_command("games")
async def _games(request: Request, _: str) -> None:
    await request.send_once(ListLive(request.chat_words.language))


@on.group_press
async def _turn_page(request: Request, page: ListLive) -> None:
    await request.show(page)


@on.group_press
async def _watch(request: Request, button: Watch) -> Toast:
    """Only those who see the group can press there. A player gets their own board."""
    tx, me = request.tx, request.id
    table = await watching.watch(tx, me, (await request.venue()).club, button.watched)
    if me in table.people:
        await bring_to_bottom(tx, table, me)
    else:
        await tx.store.messages.supersede(me, WatchPage(table.id).data)
        await _redraw(tx, me, table.id, at_once=True)
    return Toast(url=Link.WATCH.to(request.site.link))


@on.link(Link.WATCH)
async def _arrive(request: Request, _: str) -> None:
    """By the link that the press led to. The board is there already, or on its way."""
    store, me = request.tx.store, request.id
    if not (await store.watchers.watched_by(me) or await store.tables.count_running(me)):
        raise Notice("watch-from-group")


@on.event
async def _moved(tx: Transaction, event: events.TableMoved) -> None:
    table = event.table
    if (venue := table.venue) is None:
        return
    for watcher in await tx.store.watchers.of(table.id):
        await _redraw(tx, watcher, table.id)
    if table.origin is not Origin.TOURNAMENT and (
        await _has_board(tx, table) or await _has_room(tx, table, venue)
    ):
        page = SpectatorsPage(table.id)
        await _post_in_group(tx, venue, page.data, page)


@on.event
async def _match_finished(tx: Transaction, event: events.MatchFinished) -> None:
    """The results of matches that have no board in the group share one message an hour."""
    table = await tx.store.tables.find(event.table.id) or event.table  # Its ratings have changed since.
    if (venue := table.venue) is None:
        return
    await _tell_watchers(tx, table.id)
    if await _has_board(tx, table):
        group = Person(0, device_language=(await tx.store.chats.current(venue.club)).language)
        screen = Screen(_outcome(table_view(table, group, tx.running_time)))
        await post(tx, Destination(venue.club, topic=venue.topic), screen)
    elif table.origin is not Origin.TOURNAMENT:
        page = ResultsPage(int(tx.running_time // HOUR) * HOUR)
        await _post_in_group(tx, venue, f"{page.data}:{venue.topic}", page)


@on.event
async def _review_ended(tx: Transaction, event: events.ReviewFinished | events.JobFailed) -> None:
    """The PRs are added to what has been said of a match's or a tournament's end."""
    if isinstance(event.job, ReviewJob) and (
        table := await tx.store.performances.ended_club_table(event.job.game)
    ):
        await _tell_watchers(tx, table)
        tournament = await tx.store.tournaments.at_table(table)
        if tournament and tournament.stage is Stage.FINISHED:
            await post_finale(tx, tournament)


async def _redraw(tx: Transaction, watcher: int, table: int, at_once: bool = False) -> None:
    page = WatchPage(table)
    to = Destination(watcher, page.data, board=table, spacing=0 if at_once else WATCHERS_INTERVAL)
    await post_or_hold(tx, to, page)


async def _tell_watchers(tx: Transaction, table: int) -> None:
    page = WatchedResultPage(table)
    for watcher in await tx.store.watchers.of(table):
        await post(tx, Destination(watcher, page.data), page)


async def _has_board(tx: Transaction, table: Table) -> bool:
    return bool(await tx.store.messages.places_of(SpectatorsPage(table.id).data))


async def _has_room(tx: Transaction, table: Table, venue: Venue) -> bool:
    group = (await tx.store.chats.current(venue.club)).id
    slots = (SpectatorsPage(other).data for other in await tx.store.watchers.live_tables(venue.club))
    return table.is_running and await tx.store.messages.count_shown(group, slots, tx.now - LIVELY) < BOARDS


async def _post_in_group(tx: Transaction, venue: Venue, slot: str, page: Page) -> None:
    await post(tx, Destination(venue.club, slot, topic=venue.topic, spacing=SPECTATORS_INTERVAL), page)


@on.page
async def _watch_page(given: Sources, page: WatchPage) -> Recipe:
    table = await watching.watched_table(given.store, given.reader.id)
    if table is None or table.id != page.table:
        return None
    return given.with_app(partial(_watched_board, given.view(table), given.site.link), "table", table.id)


def _watched_board(table: TableView, bot_link: str) -> Screen:
    stop = to_stop_watching(table) if table.is_running else None
    return replace(spectators_board(table, bot_link), keyboard=keyboard([stop]))


@on.slow_page
async def _live_page(given: Sources, page: ListLive) -> Recipe:
    """Slow, like the results, because a view replays its game."""
    club, words = await given.store.clubs.id_of(given.outgoing.destination.chat), given.words
    live = await given.store.watchers.live_tables(club)
    shown, turning = paged(live, page.page, PAGE, partial(ListLive, words.language), words)
    return partial(_live_games, await _tables(given, shown), len(live), turning, given.reader)


def _live_games(tables: list[Table], count: int, turning: list[Choice | None], reader: Person) -> Screen:
    words = Words(reader.language)
    rows = ([Watch(table.id).key(_label(table_view(table, reader, 0)))] for table in tables)
    return Screen(words("live-games", count=count), keyboard(*rows, turning), silent=True)


def _label(table: TableView) -> str:
    terms = table.match.terms
    score = "{}:{}".format(*table.match.score) if terms.length else ""
    return dotted(" – ".join(table.names), score, table.words("variant-short", variant=terms.variant))


@on.slow_page
async def _results_page(given: Sources, page: ResultsPage) -> Recipe:
    to = given.outgoing.destination
    club = await given.store.clubs.id_of(to.chat)
    ended = await given.store.watchers.ended_tables(club, to.topic, page.since, LATEST_RESULTS)
    tables = await _tables(given, ended)
    return partial(_latest_results, tables, given.reader) if tables else None


def _latest_results(tables: list[Table], reader: Person) -> Screen:
    words = Words(reader.language)
    results = (_result_line(table_view(table, reader, 0)) for table in tables)
    return Screen(lines(words("latest-results"), *results), silent=True)


def _result_line(table: TableView) -> str:
    outcome, words = table.scoreboard.outcome, table.words
    assert outcome and outcome.winner is not None
    winner, loser, score = outcome.winner, 1 - outcome.winner, table.match.score
    points = f"{score[winner]}:{score[loser]}"
    is_forfeit = outcome.ending and outcome.ending.is_forfeit
    return words(
        "result-line",
        winner=table.names[winner],
        loser=table.names[loser],
        score=words("result-forfeit", score=points) if is_forfeit else points,
        game=words("variant-short", variant=table.match.terms.variant),
    )


@on.slow_page
async def _watched_result_page(given: Sources, page: WatchedResultPage) -> Recipe:
    if (table := await given.store.tables.find(page.table)) is None:
        return None
    return partial(_watched_result, table, await given.store.performances.at([table.id]) or [], given.reader)


def _watched_result(table: Table, performances: list[Performance], reader: Person) -> Screen:
    view = table_view(table, reader, 0)
    figures = (
        view.words("watched-pr", name=view.names[table.side_of(one.person)], pr=view.words.decimal(one.pr, 1))
        for one in performances
    )
    return Screen(paragraphs(_outcome(view), lines(*figures)), silent=True)


def _outcome(table: TableView) -> Text:
    pair = table.words("spectators", first=table.names[0], second=table.names[1])
    return lines(None if table.match.terms.length else pair, *table.scoreboard.told(table.words))


async def _tables(given: Sources, ids: Sequence[int]) -> list[Table]:
    return [table for table_id in ids if (table := await given.store.tables.find(table_id))]
