"""Reading the match files that people send."""

from collections.abc import Awaitable, Callable, Iterator
from functools import partial

from bot.actions.core import Core
from bot.actions.study.files import keep_match
from bot.domain import limits
from bot.domain.jobs import FileJob
from bot.domain.play.table import Table
from bot.domain.play.transcript import Transcript
from bot.domain.refusals import Cause, Refusal
from bot.domain.study.fair_play import check_fair, telling_positions
from bot.workers.threads import LATER, Thread
from engine.match.record import Record
from engine.notation.mat.reader import read_match


class Reader:
    def __init__(self, core: Core, download: Callable[[str], Awaitable[bytes]]) -> None:
        self._core, self._download = core, download
        self._thread = Thread("reader", LATER)

    async def read(self, job_id: int, job: FileJob) -> None:
        record = await self._thread.run(partial(read_match, await self._download(job.file)))
        if len(record.games) > limits.GAMES_IN_A_FILE:
            raise Refusal(Cause.TOO_MANY_GAMES, most=limits.GAMES_IN_A_FILE)
        running = await self._core.database.archive().tables.running(job.person)
        games = [game async for some in self._thread.in_slices(_checked(record, running)) for game in some]
        async with self._core.transaction() as tx:
            if await tx.store.jobs.finish(job_id):
                await keep_match(tx, job.person, record.names, games)


def _checked(record: Record, running: list[Table]) -> Iterator[Transcript]:
    for game in record.games:
        check_fair(telling_positions(game), running)
        yield Transcript.of(game).replayed()
