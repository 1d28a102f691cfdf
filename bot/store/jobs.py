"""The queues of slow work: one for each person and kind of job."""

import json

from bot.domain import jobs
from bot.domain.jobs import Job
from bot.store.sql import Repository

Queue = tuple[int, type[Job]]

FORMATS: dict[type[Job], tuple[str, tuple[str, ...]]] = {
    jobs.ReviewJob: ("review", ("game", "whole_match", "announce")),
    jobs.FileReviewJob: ("file-review", ("game", "whole_match", "announce")),
    jobs.FileJob: ("file", ("file",)),
    jobs.PasteJob: ("paste", ("pieces",)),
    jobs.PositionJob: ("position", ("position",)),
    jobs.ReviewedMoveJob: ("reviewed-move", ("game", "decision")),
    jobs.AnalysisJob: ("analysis", ("analysis",)),
    jobs.LongAnalysisJob: ("long-analysis", ("analysis",)),
    jobs.ExerciseJob: ("exercise", ("game", "decision")),
    jobs.AnswerJob: ("answer", ("exercise",)),
    jobs.PuzzleJob: ("puzzle", ("day", "variant")),
    jobs.ZipReviewJob: ("zip-review", ("file",)),
    jobs.SortJob: ("sort", ("match",)),
    jobs.RecogniseJob: ("recognise", ("match",)),
    jobs.DeleteJob: ("delete", ("match",)),
    jobs.KeepJob: ("keep", ("position",)),
    jobs.KeepMoveJob: ("keep-move", ("game", "decision")),
    jobs.ForgetJob: ("forget", ()),
}
"""The stored name of each kind, and the keys of its details."""
_KINDS = {name: kind for kind, (name, _) in FORMATS.items()}


class Jobs(Repository):
    async def add(self, job: Job) -> None:
        """Unless the very same job is waiting."""
        await self.sql.run(
            "INSERT OR IGNORE INTO jobs (person_id, kind, details) VALUES (?, ?, ?)", *_columns(job)
        )

    async def withdraw(self, job: Job) -> None:
        await self.sql.run("DELETE FROM jobs WHERE (person_id, kind, details) = (?, ?, ?)", *_columns(job))

    async def queues(self) -> list[Queue]:
        rows = await self.sql.rows("SELECT DISTINCT person_id, kind FROM jobs")
        return [(person, _KINDS[name]) for person, name in rows]

    async def first(self, person: int, kind: type[Job]) -> tuple[int, Job] | None:
        statement = "SELECT id, details FROM jobs WHERE person_id = ? AND kind = ? ORDER BY id LIMIT 1"
        row = await self.sql.row(statement, person, FORMATS[kind][0])
        return (row["id"], kind(person, **json.loads(row["details"]))) if row else None

    async def count(self, person: int, *kinds: type[Job]) -> int:
        names = await self.sql.column("SELECT kind FROM jobs WHERE person_id = ?", person)
        return sum(_KINDS[name] in kinds for name in names)

    async def starts(self, job_id: int) -> int:
        return int(await self.sql.value("SELECT starts FROM jobs WHERE id = ?", job_id) or 0)

    async def count_start(self, job_id: int) -> None:
        await self.sql.run("UPDATE jobs SET starts = starts + 1 WHERE id = ?", job_id)

    async def clear_starts(self) -> None:
        """At an orderly stop, for which no job is to blame."""
        await self.sql.run("UPDATE jobs SET starts = 0 WHERE starts")

    async def is_waiting(self, job_id: int) -> bool:
        return bool(await self.sql.rows("SELECT 1 FROM jobs WHERE id = ?", job_id))

    async def finish(self, job_id: int) -> bool:
        """False if it was withdrawn meanwhile."""
        return bool(await self.sql.rows("DELETE FROM jobs WHERE id = ? RETURNING id", job_id))

    async def withdraw_all(self, person: int) -> None:
        await self.sql.run("DELETE FROM jobs WHERE person_id = ?", person)


def _columns(job: Job) -> tuple[int, str, str]:
    name, keys = FORMATS[type(job)]
    return job.person, name, json.dumps({key: getattr(job, key) for key in keys})
