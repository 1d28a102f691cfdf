"""Every event that a club hears of."""

from collections.abc import Awaitable, Callable
from typing import Any

from bot.actions.core import Transaction
from bot.chat.letters import post
from bot.chat.notices import tournaments, watching
from bot.chat.screens.clubs.pages import QuizBoardPage, QuizPollPage
from bot.domain import events
from bot.domain.clubs.events import DeadlineNeared, PlayerReadied, QuizSet, TournamentChanged
from bot.store.chat.letters import Envelope


async def _quiz_set(tx: Transaction, event: QuizSet) -> None:
    venue, puzzle = event.venue, event.puzzle
    for page in (QuizBoardPage(puzzle.day, puzzle.variant), QuizPollPage(puzzle.day, puzzle.variant)):
        await post(tx, Envelope(venue.club, f"#{page.code}:{puzzle.variant}", topic=venue.topic), page)


NOTICES: dict[type[events.Event], Callable[[Transaction, Any], Awaitable[None]]] = {
    events.TableMoved: watching.moved,
    events.MatchFinished: watching.match_finished,
    events.ReviewFinished: watching.review_ended,
    events.JobFailed: watching.review_ended,
    TournamentChanged: tournaments.changed,
    PlayerReadied: tournaments.readied,
    DeadlineNeared: tournaments.deadline_neared,
    QuizSet: _quiz_set,
}
