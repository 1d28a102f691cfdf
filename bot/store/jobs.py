"""The queues of slow work: one for each person and kind of job."""

import json
import re
from dataclasses import asdict
from typing import TypeVar

from bot.domain import jobs
from bot.domain.jobs import Job
from bot.store.sql import Repository

Queue = tuple[int, type[Job]]
AnyJob = TypeVar("AnyJob", bound=Job)

NAMES: dict[type[Job], str] = {
    kind: "-".join(re.findall("[A-Z][a-z]*", name)[:-1]).lower()
    for name, kind in vars(jobs).items()
    if isinstance(kind, type) and issubclass(kind, Job)
}
"""A `KeepMoveJob` is stored as `keep-move`, and its details under the names of its fields."""
_KINDS = {name: kind for kind, name in NAMES.items()}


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
        rows = await self.sql.rows(statement, person, NAMES[kind])
        return next(((job_id, kind(person, **json.loads(details))) for job_id, details in rows), None)

    async def waiting(self, person: int, kind: type[AnyJob]) -> list[AnyJob]:
        statement = "SELECT details FROM jobs WHERE person_id = ? AND kind = ? ORDER BY id"
        return [
            kind(person, **json.loads(each)) for each in await self.sql.column(statement, person, NAMES[kind])
        ]

    async def count(self, person: int, *kinds: type[Job]) -> int:
        names = await self.sql.column("SELECT kind FROM jobs WHERE person_id = ?", person)
        return sum(_KINDS[name] in kinds for name in names)

    async def is_waiting(self, job_id: int) -> bool:
        return bool(await self.sql.rows("SELECT 1 FROM jobs WHERE id = ?", job_id))

    async def finish(self, job_id: int) -> bool:
        """False if it was withdrawn meanwhile."""
        return bool(await self.sql.rows("DELETE FROM jobs WHERE id = ? RETURNING id", job_id))

    async def withdraw_all(self, person: int) -> None:
        await self.sql.run("DELETE FROM jobs WHERE person_id = ?", person)


def _columns(job: Job) -> tuple[int, str, str]:
    details = asdict(job)
    return details.pop("person"), NAMES[type(job)], json.dumps(details)
