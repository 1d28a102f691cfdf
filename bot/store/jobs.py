"""The queue of slow work."""

from pydantic import TypeAdapter

from bot.store.sql import Shelf
from bot.table.jobs import Job

_JOB: TypeAdapter[Job] = TypeAdapter(Job)
_LAST = "(SELECT coalesce(max(turn), 0) + 1 FROM jobs)"
_THEIRS = "json_extract(job, '$.person') = ?"


class Jobs(Shelf):
    async def add(self, job: Job, uploader: int | None = None) -> None:
        """Unless the very same job is waiting."""
        await self.sql.run(
            f"INSERT INTO jobs SELECT NULL, ?, {_LAST}, ?, ?"
            " WHERE NOT EXISTS (SELECT 1 FROM jobs WHERE job = ?)",
            *(job.kind, uploader, json := _JOB.dump_json(job).decode(), json),
        )
        self.sql.news.jobs = True

    async def waiting(self, reviews: bool, most: int = -1) -> dict[int, Job]:
        """Either the reviews or the rest, by id, in turn."""
        statement = "SELECT id, job FROM jobs WHERE (kind = 'review') = ? ORDER BY turn LIMIT ?"
        return {
            job_id: _JOB.validate_json(job) for job_id, job in await self.sql.rows(statement, reviews, most)
        }

    async def is_waiting(self, job_id: int) -> bool:
        return bool(await self.sql.rows("SELECT 1 FROM jobs WHERE id = ?", job_id))

    async def send_to_back(self, job_id: int) -> None:
        await self.sql.run(f"UPDATE jobs SET turn = {_LAST} WHERE id = ?", job_id)

    async def let_others_pass(self, person: int) -> None:
        """The person's files and positions go to the back, in their order."""
        statement = f"UPDATE jobs SET turn = turn - ? + {_LAST} WHERE {_THEIRS}"
        first = await self.sql.value(f"SELECT min(turn) FROM jobs WHERE {_THEIRS}", person)
        await self.sql.run(statement, first, person)

    async def finish(self, job_id: int) -> bool:
        """False if it was withdrawn meanwhile."""
        return bool(await self.sql.rows("DELETE FROM jobs WHERE id = ? RETURNING id", job_id))

    async def files_of(self, person: int) -> int:
        return int(await self.sql.value("SELECT count(*) FROM jobs WHERE uploader_id = ?", person))

    async def positions_of(self, person: int) -> int:
        statement = f"SELECT count(*) FROM jobs WHERE kind = 'position' AND {_THEIRS}"
        return int(await self.sql.value(statement, person))
