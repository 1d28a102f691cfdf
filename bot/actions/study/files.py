"""Sending in a match file or a position."""

from bot.actions.core import Transaction
from bot.domain import limits
from bot.domain.jobs import FileJob, FileReviewJob, PositionJob
from bot.domain.person import tidy_name
from bot.domain.play.seat import Seat
from bot.domain.play.table import Origin
from bot.domain.play.transcript import Transcript
from bot.domain.refusals import Cause, Refusal
from engine.match.match import Match
from engine.notation.ids import write_xgid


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


async def ask_about(tx: Transaction, person: int, position: Match) -> None:
    if await tx.store.jobs.count(person, PositionJob) >= limits.WAITING_POSITIONS:
        raise Refusal(Cause.TOO_MUCH_WORK)
    await tx.queue(PositionJob(person, write_xgid(position)))
