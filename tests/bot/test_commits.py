"""Transactions that share a commit stay as separate as if each had its own."""

import asyncio
import pickle
import sqlite3
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random

import pytest

from bot.actions.core import Core
from bot.domain.clock import Clock
from bot.domain.events import BoardLeft
from bot.domain.person import Person
from bot.domain.refusals import Cause, Refusal
from bot.store.commits import MOST_UNSYNCED
from bot.store.database import Database
from bot.store.review.verdicts import PackedReview, pack_review
from engine.match.actions import Cube, Play
from engine.review.verdicts import Alternative, Decision, Kind, Luck, Review
from engine.rules.turn import Step
from tests.bot.running.process import query


@dataclass
class Rig:
    core: Core
    statements: list[str] = field(default_factory=list)
    heard: list[int] = field(default_factory=list)

    def hear(self, event):
        assert event.person in self.committed()
        self.heard.append(event.person)

    def committed(self):
        return [person for (person,) in query(self.core.database.path, "SELECT id FROM people ORDER BY id")]

    async def join(self, person, then=None, synced=True):
        async with self.core.transaction(synced) as tx:
            await add(tx, person)
            if then:
                await then(tx)
        assert person in self.committed()

    async def has_only(self, *people):
        """In the file, in the cache, and for the listeners."""
        async with self.core.database.reading() as store:
            cached = [person for person in range(1, 6) if await store.people.find(person)]
        return self.committed() == cached == sorted(self.heard) == list(people)


async def add(tx, person):
    await tx.store.people.save(Person(person))
    tx.emit(BoardLeft(person, 0))


async def read(tx):
    await tx.store.jobs.queues()


async def refuse(tx):
    raise Refusal(Cause.GONE)


async def read_and_refuse(tx):
    await read(tx)
    await refuse(tx)


async def break_a_constraint(tx):
    await tx.store.avoided.add(998, 999)


async def hide_a_fault(tx):
    with suppress(sqlite3.Error):
        async with tx.attempt():
            await break_a_constraint(tx)
            await read(tx)


@pytest.fixture
async def rig(tmp_path):
    async with Database.opened(tmp_path / "nardy.db") as database:
        rig = Rig(Core(database, Clock(), Random(1)))
        rig.core.listeners.append(rig.hear)
        async with database.reading() as store:
            await store.people.sql.connection.set_trace_callback(rig.statements.append)
        yield rig


async def test_those_that_wait_together_share_a_commit_and_are_heard_in_order(rig):
    await asyncio.gather(*map(rig.join, (3, 1, 2)))
    assert rig.statements.count("COMMIT") == 1 and rig.heard == [3, 1, 2]


@pytest.mark.parametrize("failing", [1, 2, 3])
@pytest.mark.parametrize("fault", [refuse, read_and_refuse, break_a_constraint, hide_a_fault])
async def test_one_that_fails_undoes_only_itself(rig, failing, fault):
    joins = (rig.join(person, fault if person == failing else None) for person in (1, 2, 3))
    results = await asyncio.gather(*joins, return_exceptions=True)
    assert isinstance(results.pop(failing - 1), Refusal | sqlite3.IntegrityError) and results == [None] * 2
    assert await rig.has_only(*sorted({1, 2, 3} - {failing}))


@pytest.mark.parametrize("fault", [refuse, read_and_refuse])
async def test_an_attempt_that_fails_leaves_the_rest_of_its_transaction(rig, fault):
    async def attempts(tx):
        async with tx.attempt():
            await add(tx, 2)
            with suppress(Refusal):
                async with tx.attempt():
                    await add(tx, 3)
                    await fault(tx)
            await add(tx, 4)

    await rig.join(1, attempts)
    assert await rig.has_only(1, 2, 4)


async def test_a_commit_that_fails_fails_all_in_it(rig):
    async def spoil_the_commit(tx):
        await tx.store.people.sql.run("PRAGMA defer_foreign_keys = ON")
        await break_a_constraint(tx)

    results = await asyncio.gather(rig.join(1, spoil_the_commit), rig.join(2), return_exceptions=True)
    assert all(isinstance(result, sqlite3.IntegrityError) for result in results)
    await rig.join(3)
    assert await rig.has_only(3)


async def test_when_sqlite_gives_up_the_whole_those_yet_to_begin_get_a_new_commit(rig):
    async def give_up(tx):
        await tx.store.people.sql.run("INSERT OR ROLLBACK INTO clock VALUES (NULL, NULL)")

    results = await asyncio.gather(rig.join(1), rig.join(2, give_up), rig.join(3), return_exceptions=True)
    assert [type(result) for result in results] == [sqlite3.IntegrityError] * 2 + [type(None)]
    assert await rig.has_only(3)


async def test_a_reader_waits_for_the_commit(rig):
    async def look():
        async with rig.core.database.reading() as store:
            return bool(await store.people.find(1)), rig.committed()

    async def start_looking(tx):
        looks.append(asyncio.create_task(look()))
        await read(tx)

    looks = []
    await asyncio.gather(rig.join(1), rig.join(2, start_looking), rig.join(3))
    assert await looks[0] == (True, [1, 2, 3])


@pytest.mark.parametrize("pauses", range(1, 30, 2))
async def test_one_that_is_cancelled_at_any_moment_is_whole_and_heard_or_is_undone(rig, pauses):
    tasks = [asyncio.create_task(rig.join(person, read)) for person in (1, 2, 3)]
    for _ in range(pauses):
        await asyncio.sleep(0.00001)
    tasks[1].cancel()
    await asyncio.gather(tasks[0], tasks[2])
    assert await rig.has_only(1, 3) or await rig.has_only(1, 2, 3)


async def test_an_action_does_not_wait_for_a_flood_of_bookkeeping(rig):
    flood = [asyncio.create_task(rig.join(person, synced=False)) for person in range(10, 60)]
    await asyncio.gather(rig.join(1), *flood)
    assert rig.heard.index(1) <= MOST_UNSYNCED


def test_a_stored_review_travels_packed_and_reads_as_it_was():
    choices = (Alternative(Play((Step(13, 5),)), 0.1, 0.5, (0.2, 0.1)), Alternative(Cube.DOUBLE, 0, 0.5))
    made = Decision(1, 0, Kind.PLAY, Alternative(None, float("inf"), 0.4), choices, counted=True)
    review = Review((made,) * 50, (Luck(0, 1, -0.25),))
    stored = PackedReview(packed := pack_review(review))
    assert (stored.decisions, stored.luck) == (review.decisions, review.luck)
    assert len(sent := pickle.dumps(stored)) < len(packed) + 100 and pickle.loads(sent).unpacked == review
