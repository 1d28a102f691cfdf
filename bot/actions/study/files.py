"""Sending in a match file."""

from bot.actions.core import Transaction
from bot.domain import limits
from bot.domain.jobs import FileJob, FileReviewJob
from bot.domain.person import tidy_name
from bot.domain.play.seat import Seat
from bot.domain.play.table import Origin
from bot.domain.play.transcript import Transcript
from bot.domain.refusals import Cause, Refusal


async def send_file(tx: Transaction, person: int, file: str) -> None:
    if await tx.store.jobs.count(person, FileJob, FileReviewJob) >= limits.WAITING_FILES:
        raise Refusal(Cause.TOO_MANY_FILES, most=limits.WAITING_FILES)
    await tx.queue(FileJob(person, file))


async def keep_match(tx: Transaction, person: int, names: tuple[str, str], games: list[Transcript]) -> None:
    first, second = (Seat(person, tidy_name(name)) for name in names)
    match_id = await tx.store.matches.add(Origin.FILE, (first, second), games[0].terms)
    for number, game in enumerate(games, 1):
        game_id = await tx.store.games.add(match_id, number, game, tx.now)
    await tx.queue(FileReviewJob(person, game_id, whole_match=True))
