"""The coach, practice and the tutor."""

from bot.actions.coach import practice
from bot.actions.play import tutor
from bot.actions.review import reviews
from bot.chat.coach.buttons import (
    AnswerTutor,
    DropExercise,
    KeepMove,
    ListTopics,
    Practise,
    ShowCoach,
    ShowExample,
)
from bot.chat.kit.boards import redraw_exercise
from bot.chat.kit.buttons import ShowMove
from bot.chat.kit.request import Request, Toast
from bot.domain.coach.practice import TOPICS, Drill, Topic
from bot.words import LANGUAGES, Words
from engine.rules.position import Variant

SHORTEST_WORD = 3


async def coach(request: Request, _: str) -> None:
    await request.send(ShowCoach())


async def send_page(request: Request, page: ShowCoach | ListTopics) -> None:
    await request.send(page)


async def show_example(request: Request, button: ShowExample) -> None:
    """Below the coach's page, whose drill is still wanted."""
    await reviews.own_game(request.tx, request.person.id, button.game)
    await request.send(ShowMove(button.game, button.decision))


async def practise(request: Request, theme: str) -> None:
    """A theme that is not found, or has nothing due, gets the list of those that have."""
    tx, me = request.tx, request.person.id
    if not theme:
        await practice.practise(tx, me)
        return
    for drill in (Drill(variant, topic) for topic in _named(theme) for variant in Variant):
        if await tx.store.exercises.next_due(me, drill, tx.now):
            await practice.practise(tx, me, drill)
            return
    await request.send(ListTopics())


async def drill(request: Request, button: Practise) -> None:
    await practice.practise(request.tx, request.person.id, Drill(button.variant, button.topic))


async def keep_move(request: Request, button: KeepMove) -> None:
    await practice.keep_move(request.tx, request.person.id, button.game, button.decision)


async def drop_exercise(request: Request, button: DropExercise) -> Toast:
    exercise = await practice.drop(request.tx, request.person.id, button.exercise)
    await redraw_exercise(request.tx, exercise.person, exercise.id, exercise.version)
    return Toast(request.words("exercise-dropped"))


async def answer_tutor(request: Request, button: AnswerTutor) -> None:
    answer = tutor.play_anyway if button.insists else tutor.think_again
    await answer(request.tx, request.person.id, button.table, button.actions)


def _named(text: str) -> list[Topic]:
    wanted = _plain(text)
    return [
        topic
        for topic in TOPICS.values()
        for words in map(Words, LANGUAGES)
        if len(wanted) >= SHORTEST_WORD and wanted in _plain(words("topic", topic=topic))
    ]


def _plain(text: str) -> str:
    return "".join(filter(str.isalpha, text.lower()))
