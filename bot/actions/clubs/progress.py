"""How a tournament moves on: after an action, a match's end, or a deadline."""

from dataclasses import replace

from bot.actions.core import Transaction
from bot.actions.play.flow import close_table, forfeit
from bot.domain.clubs.bout import Bout, Verdict
from bot.domain.clubs.events import DeadlineNeared, TournamentChanged
from bot.domain.clubs.tournament import GRACE, Stage, Tournament
from bot.domain.events import Event, MatchFinished, PersonLeft, TableMoved
from bot.domain.play.table import Origin, Outcome, Table
from bot.domain.refusals import Cause, Refusal
from engine.match.actions import Ending, Forfeit


async def tournament_at(tx: Transaction, tournament_id: int, *stages: Stage) -> Tournament:
    tournament = await tx.store.tournaments.find(tournament_id)
    if tournament is None:
        raise Refusal(Cause.GONE)
    if tournament.stage not in stages:
        raise Refusal(Cause.WRONG_STAGE, stage=tournament.stage)
    return tournament


async def move_on(
    tx: Transaction, before: Tournament, changed: Tournament, removed: int | None = None
) -> Tournament:
    """A match that no longer decides anything is called off. However it ended, its bout keeps its score."""
    tournament = changed.advanced(tx.running_time)
    for table_id in _tables_in_play(before) - _tables_in_play(tournament):
        if table := await tx.store.tables.find(table_id):
            tournament = _with_score(tournament, table)
            if table.is_running:
                await close_table(tx, table, Outcome())
    await tx.store.tournaments.save(before, tournament, tx.now)
    tx.emit(TournamentChanged(before, tournament, removed))
    return tournament


async def ring_alarm(tx: Transaction, tournament_id: int) -> None:
    """If it is due."""
    before, now = await tx.store.tournaments.find(tournament_id), tx.running_time
    if before is None or before.alarm is None or before.alarm > now:
        return
    if now < before.deadline:
        await tx.store.tournaments.save(before, replace(before, alarm=before.deadline), tx.now)
        tx.emit(DeadlineNeared(before))
        return
    tournament = replace(before, alarm=now + GRACE)
    for bout in (bout for bout in before.bouts if bout.is_open):
        table = await tx.store.tables.find(bout.table) if bout.table else None
        if table is None:
            tournament = tournament.with_bout(bout, tournament.unplayed(bout))
        elif (due := table.timer.since + GRACE) <= now:
            tournament = tournament.with_bout(bout, await _adjudicate(tx, bout, table))
        elif tournament.alarm and due < tournament.alarm:
            tournament = replace(tournament, alarm=due)
    await move_on(tx, before, tournament)


async def follow_tables(tx: Transaction, event: Event) -> None:
    """A subscriber."""
    tournaments = tx.store.tournaments
    match event:
        case TableMoved(table) if table.origin is Origin.TOURNAMENT:
            await tournaments.charge(table.id, _awaited(table), tx.running_time)
        case MatchFinished(table) if table.origin is Origin.TOURNAMENT:
            tournament = await tournaments.at_table(table.id)
            if tournament and table.id in _tables_in_play(tournament):
                bout = next(bout for bout in tournament.bouts if bout.table == table.id)
                await move_on(tx, tournament, tournament.with_bout(bout, _after(bout, table)))
        case PersonLeft(person):
            for tournament in await tournaments.entered_by(person):
                if (player := tournament.player_of(person)) is not None:
                    await move_on(tx, tournament, tournament.without(player))


def _tables_in_play(tournament: Tournament) -> set[int]:
    bouts = tournament.bouts if tournament.stage is Stage.PLAYING else ()
    return {bout.table for bout in bouts if bout.table and bout.is_open}


def _with_score(tournament: Tournament, table: Table) -> Tournament:
    bout = next((bout for bout in tournament.bouts if bout.table == table.id), None)
    if bout is None or not table.has_begun:
        return tournament
    return tournament.with_bout(bout, replace(bout, score=table.match.score))


def _awaited(table: Table) -> int | None:
    return table.match.decider if table.is_in_game else None


def _after(bout: Bout, table: Table) -> Bout:
    """A match that a player calls off is owed again, and whoever kept it waiting has not shown up."""
    assert table.outcome
    if table.outcome.winner is None:
        return replace(bout, table=None).with_ready(table.match.decider, None)
    return bout.decided(Verdict.PLAYED, bout.players[table.outcome.winner])


async def _adjudicate(tx: Transaction, bout: Bout, table: Table) -> Bout:
    """Against whoever has used more time, so that a move in the last minute wins nothing."""
    used = await tx.store.tournaments.charge(table.id, _awaited(table), tx.running_time)
    loser = max((0, 1), key=lambda side: (used[side], bout.players[side]))
    if table.has_begun:
        await forfeit(tx, table, Forfeit(loser, Ending.OVERDUE))
    return bout.decided(Verdict.OVERDUE, bout.players[1 - loser])
