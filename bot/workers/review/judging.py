"""Judging a game's actions, as far as possible while it is still being played."""

import asyncio
import time
from dataclasses import dataclass, replace

from cachetools import LRUCache

from bot.actions.core import Core
from bot.domain.events import Event, TableMoved
from bot.domain.play.table import Table
from bot.domain.play.transcript import Transcript
from bot.workers.pool import Lane, Pool
from bot.workers.retrying import run_by_key
from engine.match.match import Match
from engine.review.reviewer import judge_moment
from engine.review.verdicts import Decision, Luck, Review
from engine.review.why import explained
from engine.search.judge import Judge
from nets.judges import Judges

DEPTH = 1
SLICE = 0.1
"""Seconds of judging, after which the next game has its turn."""
BATCH = 6
"""Actions of a running game that are judged together, since each request and each write has its cost."""


@dataclass(frozen=True)
class Bookmark:
    """How far a game is judged."""

    done: int
    match: Match | None = None
    """The state after so many actions, which spares a replay."""


def without_history(match: Match) -> Match:
    """All that thinking needs, and quick to send."""
    return replace(match, events=(), results=())


async def judge_slice(
    pool: Pool, lane: Lane, judge: Judge, transcript: Transcript, start: Bookmark
) -> tuple[list[Decision | Luck], Bookmark]:
    return await pool.run(
        lane, _judge_slice, judge, replace(transcript), start
    )  # A copy has the lines alone.


def _judge_slice(
    judge: Judge, transcript: Transcript, start: Bookmark
) -> tuple[list[Decision | Luck], Bookmark]:
    game, done, end = transcript.game, start.done, time.monotonic() + SLICE
    match, verdicts = start.match or game.start.replay(game.actions[:done]), list[Decision | Luck]()
    for action in game.actions[done:]:
        for found in judge_moment(judge, match, action, done, DEPTH, done in game.hinted, game.first_tries):
            verdicts.append(
                explained(judge, match, found) if isinstance(found, Decision) and found.mark else found
            )
        match, done = match.after(action), done + 1
        if time.monotonic() > end:
            break
    return verdicts, Bookmark(done, without_history(match))


async def judge_running_games(core: Core, pool: Pool, judges: Judges) -> None:
    """What it finds is only stored. Nothing reads it until the game is over."""
    reached: LRUCache[int, tuple[int, tuple[str, ...], Bookmark]] = LRUCache(4096)
    """By table: the game, its judged lines, and the bookmark after them."""

    def hear(event: Event) -> None:
        if isinstance(event, TableMoved) and (table := event.table).is_in_game and not table.recording:
            known = bookmark(table)
            if len(table.transcript.lines) - (known.done if known else 0) >= BATCH:
                woken.put_nowait(table.id)

    def bookmark(table: Table) -> Bookmark | None:
        game, lines, found = reached.get(table.id, (0, (), None))
        return found if (game, lines) == (table.game, table.transcript.lines[: len(lines)]) else None

    async def judge_some(table_id: int) -> None:
        async with core.database.reading() as store:
            table = await store.tables.find(table_id)
        if not table or not table.is_in_game:
            return
        judge, lines = judges(table.terms.variant), table.transcript.lines
        game = table.id, table.game, judge.name
        start = bookmark(table) or Bookmark(await core.database.archive().partial_reviews.count(*game, lines))
        verdicts, end = await judge_slice(pool, Lane.BACKGROUND, judge, table.transcript, start)
        if judged := lines[start.done : end.done]:
            async with core.database.transaction(synced=False) as store:
                await store.partial_reviews.add(*game, start.done, judged, Review.of(verdicts))
        reached[table.id] = table.game, lines[: end.done], end
        hear(TableMoved(table))

    woken = asyncio.Queue[int]()
    core.listeners.append(hear)
    # With more at once, a busy bot's games would all be in line before a file's review.
    await run_by_key("Judging the game at table", woken, judge_some, at_once=pool.width)
