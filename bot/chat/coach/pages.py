"""Composing the pages of the library, the coach and practice."""

import asyncio
from functools import partial

from bot.chat.coach import leaks, topics
from bot.chat.coach.buttons import FilePage, ListTopics, ShowCoach, ShowUpload
from bot.chat.kit.buttons import ListGames
from bot.chat.kit.sources import Recipe, Sources
from bot.chat.review import library
from bot.domain.jobs import FileReviewJob, SortJob, ZipReviewJob
from bot.views.coach import Coaching


async def library_page(given: Sources, page: ListGames) -> Recipe:
    entries = await given.store.library.page(given.reader.id, page.page * library.PAGE, library.PAGE + 1)
    return partial(library.library, entries, page, given.reader)


async def upload_page(given: Sources, page: ShowUpload) -> Recipe:
    upload, entry = await given.store.uploads.find(page.match), await given.store.library.entry(page.match)
    if not upload or not entry or upload.person != given.reader.id:
        return None
    return partial(library.upload_card, upload, entry, given.reader, page.deleting)


async def file_page(given: Sources, page: FilePage) -> Recipe:
    uploads = await given.store.uploads.of_file(page.file)
    if len(uploads) < 2:
        return await upload_page(given, ShowUpload(uploads[0].id)) if uploads else None
    return partial(
        library.zip_card, uploads, await given.store.uploads.count_reviewed(page.file), given.reader
    )


async def coach_page(given: Sources, page: ShowCoach) -> Recipe:
    """Unless a game is named: the one played last, or the other if only that has a leak to show."""
    mistakes, me = given.store.mistakes, given.reader.id
    played = await mistakes.variants(me)
    variants = [page.variant] if page.variant else played or [given.reader.setup.variant]
    coachings = [await asyncio.to_thread(Coaching.of, v, await mistakes.recent(me, v)) for v in variants]
    coaching = next((coaching for coaching in coachings if coaching.finding), coachings[0])
    if not coaching.finding and await given.store.jobs.count(me, SortJob, FileReviewJob, ZipReviewJob):
        return partial(leaks.still_sorting, given.reader)
    studies = await given.reviewed(coaching.example.game) if coaching.example else []
    due = await given.store.exercises.count_due(me, coaching.drill, given.now)
    return partial(leaks.coach, coaching, next(iter(studies), None), due, played, given.reader)


async def topics_page(given: Sources, page: ListTopics) -> Recipe:
    due = await given.store.exercises.due_by_topic(given.reader.id, given.now)
    return partial(topics.topics, due, given.reader)
