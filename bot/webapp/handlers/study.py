"""Reviews and exercises."""

from functools import partial

from bot.actions import puzzle as puzzles
from bot.actions.coach import exercises, practice
from bot.actions.position import asking
from bot.actions.review import reviews
from bot.domain.coach.exercise import exercise_of
from bot.domain.play.moves import Throw
from bot.webapp.frames.parts import Json
from bot.webapp.handlers.play import Made, move_from
from bot.webapp.window import Id, Place, Window
from engine.match.actions import Cube


async def review(window: Window, /, game: Id) -> None:
    async with window.acting() as tx:
        await reviews.prepare_review(tx, window.person.id, game)
    window.go(Place("review", game))


async def try_again(window: Window, /, game: Id, decision: Id) -> None:
    games = await window.core.database.archive().games.with_reviews(game, whole_match=False)
    made = await window.compute(partial(exercise_of, games, window.person.id, decision))
    async with window.acting() as tx:
        await reviews.own_game(tx, window.person.id, game)
        window.go(Place("exercise", await exercises.begin_from_review(tx, made)))


async def keep_move(window: Window, /, game: Id, decision: Id) -> None:
    async with window.acting() as tx:
        await practice.keep_move(tx, window.person.id, game, decision)


async def practise(window: Window, /, after: Id = 0) -> None:
    """In the topic of the exercise before, if that was drilled."""
    async with window.acting() as tx:
        before = await tx.store.exercises.find(after)
        drill = before.drill if before and before.person == window.person.id else None
        window.go(Place("exercise", await practice.practise(tx, window.person.id, drill)))


async def puzzle(window: Window, /) -> Json | None:
    """One that has yet to be found opens by itself."""
    async with window.acting() as tx:
        if attempt := await puzzles.open_puzzle(tx, window.person.id, window.person.setup.variant):
            window.go(Place("exercise", attempt.id))
    return None if attempt else {"notice": window.words("app-puzzle-coming")}


async def answer(window: Window, /, exercise: Id, version: Id, move: Throw | Cube | Made) -> None:
    async with window.acting() as tx:
        await exercises.answer(tx, window.person.id, exercise, version, move_from(move))


async def give_up(window: Window, /, exercise: Id) -> None:
    async with window.acting() as tx:
        await exercises.give_up(tx, window.person.id, exercise)


async def analyse_exercise(window: Window, /, exercise: Id) -> None:
    async with window.acting() as tx:
        window.go(Place("analysis", await asking.ask_about_exercise(tx, window.person.id, exercise)))
