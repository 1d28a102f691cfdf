"""Asking for reviews, and keeping them."""

from bot.actions.core import Transaction
from bot.domain import limits
from bot.domain.events import Event, GameFinished, GameReviewed, MatchFinished
from bot.domain.jobs import ReviewJob
from bot.domain.refusals import Cause, Refusal
from bot.domain.review.game import FinishedGame
from engine.review.verdicts import Review


async def own_game(tx: Transaction, person: int, game_id: int) -> FinishedGame:
    game = await tx.store.games.find(game_id)
    if game is None or not game.sides_of(person):
        raise Refusal(Cause.NOT_YOURS if game else Cause.GONE)
    return game


async def ask_for_review(tx: Transaction, person: int, game_id: int, whole_match: bool) -> bool:
    """True if it is ready. Otherwise it is announced once it is."""
    return await _order(tx, ReviewJob(person, game_id, whole_match))


async def prepare_review(tx: Transaction, person: int, game_id: int) -> None:
    """For somebody who is looking at the game, and needs no announcement."""
    await _order(tx, ReviewJob(person, game_id, announce=False))


async def _order(tx: Transaction, job: ReviewJob) -> bool:
    await own_game(tx, job.person, job.game)
    if not await tx.store.games.unreviewed(job.game, job.whole_match):
        return True
    if await tx.store.jobs.count(job.person, ReviewJob) >= limits.WAITING_REVIEWS:
        raise Refusal(Cause.TOO_MUCH_WORK)
    await tx.queue(job)
    return False


async def keep_review(tx: Transaction, game_id: int, review: Review, net: str, depth: int) -> None:
    game = await tx.store.games.find(game_id)
    if not (game and await tx.store.games.unreviewed(game_id, whole_match=False)):
        return
    await tx.store.games.save_review(game_id, review, net, depth)
    await tx.store.results.count_review(game_id, review)
    await tx.store.partial_reviews.remove(game_id)
    tx.emit(GameReviewed(game_id, game.match_id))


async def order_reviews(tx: Transaction, event: Event) -> None:
    """A subscriber. In the middle of a match a review is only made ready."""
    match event:
        case GameFinished(table, game) if table.is_running:
            await tx.queue(ReviewJob(table.people[0], game, announce=False))
        case MatchFinished(table, last_game) if last_game:
            all_played = all(table.has_decided(side) for side in (0, 1) if table.seats[side].person)
            if all_played or table.game > 1:
                for person in table.people:
                    await tx.queue(ReviewJob(person, last_game, whole_match=True))
