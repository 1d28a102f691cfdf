"""What the store spares SQLite changes nothing: transactions stay apart, and the file stays true."""

import asyncio
import pickle
import sqlite3
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random

import pytest

from bot.actions.core import Core
from bot.actions.play.flow import act, move_on
from bot.actions.play.seating import open_table
from bot.domain.clock import Clock
from bot.domain.events import BoardLeft
from bot.domain.person import Person
from bot.domain.play.moves import move_of
from bot.domain.play.table import Origin, Seat
from bot.domain.play.timer import TimeControl
from bot.domain.play.transcript import REPLAYED_AT_ONCE
from bot.domain.refusals import Cause, Refusal
from bot.store.chat.outgoing import Destination
from bot.store.commits import MOST_UNSYNCED
from bot.store.database import Database
from bot.store.jobs import NAMES
from bot.store.review.verdicts import PackedReview, pack_review
from bot.store.upkeep import REMEMBER_UPDATES
from engine.match.actions import Cube, Play
from engine.match.terms import Scoring, Terms
from engine.review.verdicts import Alternative, Decision, Kind, Luck, Review
from engine.rules.position import Variant
from engine.rules.turn import Step
from engine.search.players import Medium, decide
from tests.bot.running.process import query

BOARD = Destination(1, "board", board=9)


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


async def test_an_attempt_that_fails_undoes_what_it_wrote_before_an_inner_one(rig):
    async def attempts(tx):
        with suppress(Refusal):
            async with tx.attempt():
                await add(tx, 2)
                async with tx.attempt():
                    await read(tx)
                await refuse(tx)

    await rig.join(1, attempts)
    assert await rig.has_only(1)


async def test_a_listener_that_fails_keeps_nobody_from_hearing(rig, caplog):
    rig.core.listeners.insert(0, None)
    await rig.join(1, lambda tx: add(tx, 2))
    assert await rig.has_only(1, 2) and "A listener has failed" in caplog.text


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


@pytest.mark.parametrize("synced", [True, False])
async def test_a_reader_does_not_overtake_a_transaction(rig, synced):
    _, is_seen = await asyncio.gather(rig.join(1, synced=synced), rig.has_only(1))
    assert is_seen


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


async def test_an_update_is_new_once_in_whatever_order_until_telegram_may_use_its_id_again(rig):
    async def is_new(update, now):
        async with rig.core.transaction() as tx:
            return await tx.store.upkeep.is_new(update, now)

    with suppress(Refusal):
        async with rig.core.transaction() as tx:
            await tx.store.upkeep.is_new(5, 0)
            await refuse(tx)
    assert [await is_new(update, 0) for update in (5, 5, 3, 3, 7, 5)] == [True, False] * 3
    assert [await is_new(5, REMEMBER_UPDATES + seconds) for seconds in (0, 1, 2)] == [False, True, False]


@pytest.mark.parametrize(
    "change",
    [
        lambda queue: queue.release(1, 9),
        lambda queue: queue.release_all(),
        lambda queue: queue.drop_held(1, "board"),
        lambda queue: queue.drop(1, "board"),
        lambda queue: queue.remove_all(1),
        lambda queue: queue.add(BOARD, "page", 0),
        lambda queue: queue.add(Destination(1, "offer"), "question", 0, is_held=True),
    ],
)
async def test_a_board_that_is_held_already_is_written_again_only_after_a_change(rig, change):
    async def hold(*changes):
        async with rig.core.transaction() as tx:
            for each in changes:
                await each(tx.store.outgoing)
            await tx.store.outgoing.add(BOARD, "page", 0, is_held=True)
        return query(rig.core.database.path, "SELECT id, slot, held FROM outgoing ORDER BY id")[-1]

    assert await hold() == await hold() == (1, "board", 1)
    newest, *rest = await hold(change)
    assert newest > 1 and rest == ["board", 1]


def test_the_kinds_of_job_keep_the_names_under_which_they_were_released():
    released = (
        "review file-review file paste position reviewed-move analysis long-analysis exercise answer puzzle"
        " zip-review sort recognise delete keep keep-move forget"
    )
    assert set(released.split()) <= set(NAMES.values())


async def test_a_table_is_stored_as_it_is_in_memory_after_each_action_of_a_match(rig):
    """Only the columns that differ are written."""
    rig.core.listeners.clear()
    seats, terms = (Seat(1, "Anna"), Seat(2, "Boris")), Terms(Variant.SHORT, Scoring.CUBE, 3)
    async with rig.core.transaction() as tx:
        for person in (1, 2):
            await add(tx, person)
        table = await tx.store.tables.find(
            await open_table(tx, Origin.INVITE, seats, terms, TimeControl.LIVE)
        )
    while table.is_running:
        async with rig.core.transaction() as tx:
            if table.is_in_game:
                await act(tx, table, move_of(decide(Medium(), table.match)))
            else:
                await move_on(tx, table.at_next_game())
            table = await tx.store.tables.find(table.id)
        stored = await rig.core.database.archive().tables.find(table.id)
        assert stored == table and stored.match.events == table.match.events
    assert table.version > 2 * REPLAYED_AT_ONCE


async def test_a_transaction_after_the_close_fails_and_does_not_hang(tmp_path):
    async with Database.opened(tmp_path / "nardy.db") as database:
        rig = Rig(Core(database, Clock(), Random(1)))
    with pytest.raises(ValueError, match="closed"):
        await rig.join(1)
