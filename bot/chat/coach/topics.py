"""`/practice`, and its themes."""

from functools import partial

from bot.chat.kit import on
from bot.chat.kit.buttons import Button
from bot.chat.kit.pages import Page, Recipe, Sources, TextPage
from bot.chat.kit.request import Handled, Request
from bot.chat.kit.screen import Screen, keyboard
from bot.dialogs.coach import Practise
from bot.domain.coach import TOPICS, Drill, Topic
from bot.views.names import dotted
from bot.words import LANGUAGES, Words
from engine.rules.position import Variant

SHORTEST_WORD = 3


class ListTopics(Button, TextPage, code="topics"):
    pass


@on.command("practice")
async def practise(request: Request, theme: str) -> Handled:
    """A theme that is not found, or has nothing due, gets the list of those that have."""
    for drill in (Drill(variant, topic) for topic in _named(theme) for variant in Variant):
        if await request.tx.store.exercises.next_due(request.id, drill, request.tx.now):
            return Practise(drill.variant, drill.topic)
    return ListTopics() if theme else Practise()


@on.press
async def list_topics(request: Request, page: ListTopics) -> Page:
    return page


@on.slow_page
async def topics_page(given: Sources, page: ListTopics) -> Recipe:
    due, words = await given.store.exercises.due_by_topic(given.reader.id, given.now), given.words
    has_both = len({drill.variant for drill in due}) > 1

    def label(drill: Drill) -> str:
        game = words("variant-short", variant=drill.variant) if has_both else ""
        return dotted(words("topic", topic=drill.topic), game, str(due[drill]))

    drills = sorted(due, key=lambda drill: -due[drill])
    rows = ([Practise(drill.variant, drill.topic).choice(label(drill))] for drill in drills)
    return partial(Screen, words("topics" if due else "no-topics"), keyboard(*rows))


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
