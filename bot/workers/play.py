"""The computer's seat: its moves, its hints, its answer to a resignation, its word as a tutor."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from random import Random

from bot.actions.core import Core, Transaction
from bot.actions.play.flow import act
from bot.actions.play.moving import give_hint, pass_judgement
from bot.actions.play.resigning import settle_offer
from bot.actions.record import suggest
from bot.domain.events import Event, TableEvent
from bot.domain.play.moves import Move, choice_of, move_of
from bot.domain.play.table import Table
from bot.workers.pool import Lane, Pool
from bot.workers.retrying import run_by_key
from bot.workers.review.judging import DEPTH, without_history
from engine.match.actions import Cube, Play
from engine.match.match import Match
from engine.review.reviewer import advise, weigh
from engine.review.verdicts import Decision, Mark, Reason
from engine.review.why import explained
from engine.rules.turn import Steps
from engine.search.decisions import rank_plays
from engine.search.judge import Judge
from engine.search.players import Easy, Level, Master, decide, player_at
from engine.search.resignation import accepts_resignation
from nets.habits import load_habits
from nets.judges import Judges

LIKELY_PLAYS = 4
"""They fill two rows of a phone."""
TABLES_AT_ONCE = 64
"""Each is held in memory while the computer thinks, and after an outage thousands are due."""

Conclusion = Callable[[Transaction, Table], Awaitable[None]]


async def play_computer(core: Core, pool: Pool, judges: Judges) -> None:
    def hear(event: Event) -> None:
        if isinstance(event, TableEvent) and event.table.awaits_computer:
            woken.put_nowait(event.table.id)

    woken: asyncio.Queue[int] = asyncio.Queue()
    core.listeners.append(hear)
    for table_id in await core.database.archive().tables.for_computer():
        woken.put_nowait(table_id)
    await run_by_key("The computer at table", woken, partial(_serve, core, pool, judges), TABLES_AT_ONCE)


async def _serve(core: Core, pool: Pool, judges: Judges, table_id: int) -> None:
    async with core.database.reading() as store:
        table = await store.tables.find(table_id)
    if table and table.awaits_computer:
        conclude = await _think(pool, judges(table.terms.variant), core.random, table)
        async with core.transaction() as tx:
            now = await tx.store.tables.find(table_id)
            if now and now.awaits_computer and _question(now) == _question(table):
                await conclude(tx, now)


async def _think(pool: Pool, judge: Judge, random: Random, table: Table) -> Conclusion:
    match, lane = without_history(table.match), Lane.COMPUTER
    if table.recording:
        return partial(suggest, plays=await pool.run(lane, _likeliest, judge, match))
    for offer in table.offers:
        accept = await pool.run(lane, accepts_resignation, judge, match, offer.side, offer.margin)
        return partial(settle_offer, offer=offer, accept=accept)
    level = None if table.awaits_roll else table.seats[match.decider].level
    if level is Level.EASY:  # It only draws lots.
        return partial(act, action=move_of(decide(Easy(random), match)))
    if level:
        player = player_at(level, judge, load_habits(), Random(random.random()))  # One that can be pickled.
        action = await pool.run(lane, decide, player, match)
        return partial(act, action=move_of(action))
    if table.held and table.awaits_tutor:
        verdict = await pool.run(lane, _tutor_verdict, judge, match, choice_of(table.held), DEPTH)
        return partial(pass_judgement, verdict=verdict)
    hint, reason = await pool.run(lane, _hint, judge, match, table.transcript.first_try)
    return partial(give_hint, hint=hint, reason=reason)


def _likeliest(judge: Judge, match: Match) -> tuple[Steps, ...]:
    turn = match.turn
    return tuple(
        turn.ending(play.index).steps for play in rank_plays(judge, turn, match.stakes, 0)[:LIKELY_PLAYS]
    )


def _tutor_verdict(judge: Judge, match: Match, choice: Play | Cube | None, depth: int) -> Decision:
    verdict = weigh(judge, match, choice, depth)
    return explained(judge, match, verdict) if verdict.mark is Mark.BLUNDER else verdict


def _hint(judge: Judge, match: Match, tried: Move | None) -> tuple[Move, Reason | None]:
    hint = move_of(decide(Master(judge), match))
    return hint, advise(judge, match, choice_of(hint), tried if isinstance(tried, Play) else None)


def _question(table: Table) -> object:
    return table.version, table.offers, table.held
