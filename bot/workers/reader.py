"""Reading what people send: match files and pasted positions."""

import asyncio
import logging
import sqlite3
from collections.abc import Awaitable, Callable
from typing import NoReturn

from telegram.error import TelegramError

from bot import limits
from bot.club.club import Club
from bot.screens.review import move
from bot.screens.screen import Screen
from bot.table.jobs import FileJob, PositionJob, ReviewJob
from bot.table.sheet import Sheet
from bot.table.table import Seat
from bot.words import Html, Words, lines
from bot.workers.steady import steadily
from engine.match.match import Match, Phase
from engine.notation.ids import read_id
from engine.notation.mat.reader import read_match
from engine.notation.mat.refusal import BadMatchFile
from engine.review.reviewer import weigh
from engine.review.verdicts import Decision
from engine.search.decisions import weigh_cube
from nets.judges import Judges

POSITION_DEPTH = 2

log = logging.getLogger(__name__)


class TooManyGames(Exception):
    """Reviewing them all would take too long."""


class Reader:
    def __init__(self, club: Club, judges: Judges, download: Callable[[str], Awaitable[bytes]]) -> None:
        self._club, self._judges, self._download = club, judges, download
        self._work = asyncio.Event()
        club.database.listeners.append(lambda news: self._work.set() if news.jobs else None)

    async def run(self) -> NoReturn:
        await steadily("Reading", self._read_next)

    async def _read_next(self) -> None:
        self._work.clear()
        async with self._club.database.reading() as store:
            waiting = await store.jobs.waiting(reviews=False, most=1)
        for job_id, job in waiting.items():
            assert not isinstance(job, ReviewJob)
            try:
                await (self._read_file(job_id, job) if isinstance(job, FileJob) else self._weigh(job_id, job))
            except (BadMatchFile, TooManyGames) as bad:
                await self._refuse(job_id, job.person, bad)
            except sqlite3.OperationalError:
                raise
            except Exception as error:
                log.exception("A %s could not be read", job.kind)
                await self._refuse(job_id, job.person, error)
            async with self._club.database.transaction() as store:
                await store.jobs.let_others_pass(job.person)
        if not waiting:
            await self._work.wait()

    async def _read_file(self, job_id: int, job: FileJob) -> None:
        record = await asyncio.to_thread(read_match, await self._download(job.file_id))
        if len(record.games) > limits.GAMES_IN_A_FILE:
            raise TooManyGames
        first, second = (Seat(job.person, name[: limits.NAME_LENGTH]) for name in record.names)
        sheets = [Sheet.of(game) for game in record.games]
        async with self._club.change() as change:
            if await change.store.jobs.finish(job_id):
                series = await change.store.games.add_imported(
                    (first, second), sheets, self._club.clock.now()
                )
                await change.store.jobs.add(ReviewJob(series, True, (job.person,)), uploader=job.person)

    async def _weigh(self, job_id: int, job: PositionJob) -> None:
        match = read_id(job.xgid)
        assert match
        best, win = await asyncio.to_thread(self._best, match)
        async with self._club.change() as change:
            if await change.store.jobs.finish(job_id):
                screen = move.position(match, best, win, await change.store.people.get(job.person))
                await change.store.letters.post(job.person, screen)

    def _best(self, match: Match) -> tuple[Decision | None, float]:
        judge = self._judges(match.terms.variant)
        if match.phase is Phase.ROLL and not match.stakes.may_double:
            return None, weigh_cube(judge, match.position, match.stakes, POSITION_DEPTH).win
        decision = weigh(judge, match, None, POSITION_DEPTH)
        return decision, decision.choices[0].win

    async def _refuse(self, job_id: int, person: int, error: Exception) -> None:
        async with self._club.change() as change:
            if await change.store.jobs.finish(job_id):
                await change.store.letters.post(
                    person, Screen(_explained(error, await change.words_of(person)))
                )


def _explained(error: Exception, words: Words) -> Html:
    if isinstance(error, TooManyGames):
        return words("file-too-many-games", most=limits.GAMES_IN_A_FILE)
    if not isinstance(error, BadMatchFile):
        return words("file-not-fetched" if isinstance(error, TelegramError) else "apology")
    return lines(
        words("file-refused", cause=error.cause),
        words("file-line", line=str(error.line)) if error.line else None,
        words("rule", rule=error.rule.name) if error.rule else None,
        between=" ",
    )
