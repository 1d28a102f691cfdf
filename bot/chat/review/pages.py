"""Composing the pages of a review, and of the library."""

from functools import partial

from bot.chat.kit import buttons, on, pages
from bot.chat.kit.buttons import FilePage, ListGames, ShowUpload
from bot.chat.kit.sources import Recipe, Sources
from bot.chat.review import library, summary
from bot.chat.review.export import export
from bot.chat.review.move import move
from bot.views.review import Summary


@on.slow_page
async def summary_page(given: Sources, page: buttons.ShowReview) -> Recipe:
    if not (studies := await given.reviewed(page.game, page.whole_match)):
        return None
    table = await given.table_ending_with(studies[-1].game)
    return given.with_app(partial(summary.summary, Summary(studies), table), "review", studies[-1].game.id)


@on.slow_page
async def progress_page(given: Sources, page: pages.ProgressPage) -> Recipe:
    game = await given.store.games.find(page.game)
    if not game or not game.sides_of(given.reader.id):
        return None
    table = await given.table_ending_with(game)
    return partial(summary.in_progress, game, given.reader, page.percent / 100, table)


@on.slow_page
async def match_games_page(given: Sources, page: buttons.ListMatchGames) -> Recipe:
    studies = await given.reviewed(page.game, whole_match=True)
    return partial(summary.game_list, Summary(studies), page) if studies else None


@on.slow_page
async def moves_page(given: Sources, page: buttons.ListMoves) -> Recipe:
    return next((partial(summary.move_list, study, page) for study in await given.reviewed(page.game)), None)


@on.slow_page
async def move_page(given: Sources, page: buttons.ShowMove) -> Recipe:
    return next((partial(move, study, page.decision) for study in await given.reviewed(page.game)), None)


@on.slow_page
async def export_page(given: Sources, page: buttons.Export) -> Recipe:
    game = await given.store.games.find(page.game)
    if not game or not game.sides_of(given.reader.id):
        return None
    found = await given.store.games.of_match(game.match_id) if page.whole_match else [game]
    upload = await given.store.uploads.find(game.match_id)
    return partial(export, found, upload, page.whole_match, given.reader)


async def library_page(given: Sources, page: ListGames) -> Recipe:
    entries = await given.store.library.page(given.reader.id, page.page * library.PAGE, library.PAGE + 1)
    return partial(library.library, entries, page, given.reader)


@on.slow_page
async def upload_page(given: Sources, page: ShowUpload) -> Recipe:
    upload, entry = await given.store.uploads.find(page.match), await given.store.library.entry(page.match)
    if not upload or not entry or upload.person != given.reader.id:
        return None
    return partial(library.upload_card, upload, entry, given.reader, page.deleting)


@on.slow_page
async def file_page(given: Sources, page: FilePage) -> Recipe:
    uploads = await given.store.uploads.of_file(page.file)
    if len(uploads) < 2:
        return await upload_page(given, ShowUpload(uploads[0].id)) if uploads else None
    return partial(
        library.zip_card, uploads, await given.store.uploads.count_reviewed(page.file), given.reader
    )
