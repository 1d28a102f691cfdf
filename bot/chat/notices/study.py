"""Delivering reviews, verdicts and exercises."""

from bot.actions.core import Transaction
from bot.chat.boards import board_envelope, is_in_chat
from bot.chat.letters import post, post_or_hold
from bot.chat.markup import Markup
from bot.chat.screens.buttons import ShowReview
from bot.chat.screens.coach.library import why_refused
from bot.chat.screens.pages import ExercisePage, ProgressPage
from bot.chat.screens.screen import Screen
from bot.domain import events
from bot.domain.jobs import ReviewJob
from bot.domain.refusals import Refusal
from bot.store.chat.letters import Envelope
from engine.notation.mat.refusal import BadMatchFile


async def job_failed(tx: Transaction, event: events.JobFailed) -> None:
    person, error = await tx.store.people.get(event.job.person), event.error
    html = Markup(person.language)
    text = why_refused(error, html) if isinstance(error, Refusal | BadMatchFile) else html("apology")
    if person.id:
        await post(tx, Envelope(person.id), Screen(text))


async def review_progressed(tx: Transaction, event: events.ReviewProgressed) -> None:
    page = ProgressPage(event.job.game, int(100 * event.share))
    await post_or_hold(tx, await _review_envelope(tx, event.job_id, event.job), page)


async def review_finished(tx: Transaction, event: events.ReviewFinished) -> None:
    page = ShowReview(event.job.game, event.job.whole_match)
    await post(tx, await _review_envelope(tx, event.job_id, event.job), page)


async def draw_exercise(tx: Transaction, event: events.ExerciseBegun | events.ExerciseEnded) -> None:
    """One that is worked in the app from start to end leaves no trace in the chat."""
    person, exercise, version = event.exercise.person, event.exercise.id, event.exercise.version
    to = board_envelope(person, exercise, version)
    if not tx.presence.is_at(person, exercise) or await is_in_chat(tx, to):
        await post_or_hold(tx, to, ExercisePage(exercise, version))


async def _review_envelope(tx: Transaction, job_id: int, job: ReviewJob) -> Envelope:
    game = await tx.store.games.find(job.game)
    return Envelope(job.person, f"review:{job_id}", board=game.match_id if game else None)
