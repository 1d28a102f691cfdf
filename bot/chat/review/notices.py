"""Delivering reviews, verdicts and exercises."""

from bot.actions.core import Transaction
from bot.chat.kit.boards import board_destination, is_in_chat
from bot.chat.kit.buttons import ShowReview
from bot.chat.kit.pages import ExercisePage, ProgressPage
from bot.chat.kit.posting import post, post_or_hold
from bot.chat.kit.screen import Screen
from bot.chat.review.library import why_refused
from bot.domain import events
from bot.domain.jobs import ReviewJob
from bot.domain.refusals import Refusal
from bot.store.chat.outgoing import Destination
from bot.words import Words
from engine.notation.mat.refusal import BadMatchFile


async def job_failed(tx: Transaction, event: events.JobFailed) -> None:
    person, error = await tx.store.people.get(event.job.person), event.error
    words = Words(person.language)
    text = why_refused(error, words) if isinstance(error, Refusal | BadMatchFile) else words("apology")
    if person.id:
        await post(tx, Destination(person.id), Screen(text))


async def review_progressed(tx: Transaction, event: events.ReviewProgressed) -> None:
    page = ProgressPage(event.job.game, int(100 * event.share))
    await post_or_hold(tx, await _review_destination(tx, event.job_id, event.job), page)


async def review_finished(tx: Transaction, event: events.ReviewFinished) -> None:
    page = ShowReview(event.job.game, event.job.whole_match)
    await post(tx, await _review_destination(tx, event.job_id, event.job), page)


async def draw_exercise(tx: Transaction, event: events.ExerciseBegun | events.ExerciseEnded) -> None:
    """One that is worked in the app from start to end leaves no trace in the chat."""
    person, exercise, version = event.exercise.person, event.exercise.id, event.exercise.version
    to = board_destination(person, exercise, version)
    if not tx.presence.is_at(person, exercise) or await is_in_chat(tx, to):
        await post_or_hold(tx, to, ExercisePage(exercise, version))


async def _review_destination(tx: Transaction, job_id: int, job: ReviewJob) -> Destination:
    game = await tx.store.games.find(job.game)
    return Destination(job.person, f"review:{job_id}", board=game.match_id if game else None)
