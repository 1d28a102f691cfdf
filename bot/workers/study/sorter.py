"""Sorting the mistakes of reviewed games, for the coach and for practice."""

from collections.abc import Iterator

from bot.actions.coach.practice import file_mistakes
from bot.actions.coach.schedules import carry_over
from bot.actions.core import Core
from bot.domain.coach.exercise import Exercise, Source, position_before
from bot.domain.coach.mistake import Mistake
from bot.domain.coach.practice import NEW, PRACTISED_FROM, topic_of
from bot.domain.jobs import SortJob
from bot.domain.review.game import FinishedGame
from bot.workers.threads import WHEN_IDLE, Thread
from engine.review.leaks import sort_mistakes


class Sorter:
    def __init__(self, core: Core) -> None:
        self._core, self._thread = core, Thread("sorter", WHEN_IDLE)

    async def sort(self, job_id: int, job: SortJob) -> None:
        while True:
            async with self._core.transaction(synced=False) as tx:
                if (game_id := await tx.store.mistakes.unsorted(job.match)) is None:
                    await tx.store.jobs.finish(job_id)
                    return
            for game in await self._core.database.archive().games.with_reviews(game_id, whole_match=False):
                await self._sort(game)

    async def _sort(self, game: FinishedGame) -> None:
        found = [pair async for some in self._thread.in_slices(_sorted(game)) for pair in some]
        mistakes = [mistake for mistake, _ in found]
        exercises = [exercise for _, exercise in found if exercise.key.mark >= PRACTISED_FROM]
        exercises.sort(key=lambda exercise: exercise.key.loss)  # Practice serves the last one first.
        async with self._core.transaction(synced=False) as tx:
            if await tx.store.games.find(game.id):
                await carry_over(tx, game.id, exercises)
                await file_mistakes(tx, game.id, mistakes, exercises)


def _sorted(game: FinishedGame) -> Iterator[tuple[Mistake, Exercise]]:
    """The computer's are of no use."""
    assert game.review
    moments, sides = list(game.transcript.game.moments()), [s for s in (0, 1) if not game.seats[s].level]
    for number, heading in sort_mistakes(game.transcript.game, game.review, sides):
        made, topic = game.review.decisions[number], topic_of(heading.category, heading.theme)
        position, source = position_before(moments, made.index), Source(game.id, number, game.seats)
        yield (
            Mistake(game.id, number, made.side, heading, made.loss),
            Exercise(0, 0, position, made, source, due=NEW, topic=topic),
        )
