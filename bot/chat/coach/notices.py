"""Drawing exercises, and telling what has been kept."""

from bot.actions.core import Transaction
from bot.chat.kit import on
from bot.chat.kit.dialogs import screen_of
from bot.chat.kit.pages import ExercisePage
from bot.chat.kit.posting import post, post_or_hold
from bot.chat.play.showing import board_destination, is_in_chat
from bot.dialogs.coach import kept
from bot.domain import events
from bot.store.chat.outgoing import Destination
from bot.words import Words


@on.event
async def draw_exercise(
    tx: Transaction, event: events.ExerciseBegun | events.ExerciseEnded | events.ExerciseDropped
) -> None:
    """One that is worked in the app from start to end leaves no trace in the chat."""
    person, exercise, version = event.exercise.person, event.exercise.id, event.exercise.version
    to = board_destination(person, exercise, version)
    if not tx.presence.is_at(person, exercise) or await is_in_chat(tx, to):
        await post_or_hold(tx, to, ExercisePage(exercise, version))


@on.event
async def exercise_kept(tx: Transaction, event: events.ExerciseKept) -> None:
    words = Words((await tx.store.people.get(event.person)).language)
    await post(tx, Destination(event.person), screen_of(kept(event.is_new, words), silent=True))
