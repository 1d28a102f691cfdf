"""The coach's example, and `/practice`."""

from bot.actions.review import reviews
from bot.chat.kit import on
from bot.chat.kit.buttons import ListTopics, ShowCoach, ShowExample, ShowMove
from bot.chat.kit.request import Handled, Request
from bot.dialogs.coach import Practise
from bot.domain.coach import TOPICS, Drill, Topic
from bot.words import LANGUAGES, Words
from engine.rules.position import Variant

SHORTEST_WORD = 3


@on.press
async def show_example(request: Request, button: ShowExample) -> None:
    """Below the coach's page, whose drill is still wanted."""
    await reviews.own_game(request.tx, request.id, button.game)
    await request.send(ShowMove(button.game, button.decision))


@on.command("practice")
async def practise(request: Request, theme: str) -> Handled:
    """A theme that is not found, or has nothing due, gets the list of those that have."""
    for drill in (Drill(variant, topic) for topic in _named(theme) for variant in Variant):
        if await request.tx.store.exercises.next_due(request.id, drill, request.tx.now):
            return Practise(drill.variant, drill.topic)
    return ListTopics() if theme else Practise()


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


@on.command("coach")
async def coach_command(request: Request, _: str) -> ShowCoach:
    return ShowCoach()


@on.press
async def send_page(request: Request, page: ShowCoach | ListTopics) -> None:
    await request.send(page)
