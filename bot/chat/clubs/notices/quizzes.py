"""Posting the day's puzzle in a club."""

from bot.actions.core import Transaction
from bot.chat.clubs.pages import QuizBoardPage, QuizPollPage
from bot.chat.kit.posting import post, read_content
from bot.domain.clubs.events import QuizSet
from bot.store.chat.outgoing import Destination, Outgoing


async def quiz_set(tx: Transaction, event: QuizSet) -> None:
    venue, puzzle = event.venue, event.puzzle
    await _post_quiz(tx, venue.club, venue.topic, QuizBoardPage(puzzle.day, puzzle.variant))


async def follow_up(tx: Transaction, delivered: Outgoing) -> None:
    """A quiz is posted only once its position has arrived."""
    if isinstance(page := read_content(delivered.content), QuizBoardPage):
        to = delivered.destination
        await _post_quiz(tx, to.chat, to.topic, QuizPollPage(page.day, page.variant))


async def _post_quiz(
    tx: Transaction, group: int, topic: int | None, page: QuizBoardPage | QuizPollPage
) -> None:
    await post(tx, Destination(group, f"#{page.code}:{page.variant}", topic=topic), page)
