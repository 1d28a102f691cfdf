"""How a tournament moves on: after an action, a match's end, or a deadline."""

from dataclasses import replace

from bot.actions.clubs.seasons import count_real_boards
from bot.actions.core import Transaction
from bot.actions.play.flow import close_table, forfeit
from bot.domain.clubs.pairing import Pairing, Verdict
from bot.domain.clubs.tournament import GRACE, DeadlineNeared, Stage, Tournament, TournamentChanged
from bot.domain.events import Event, MatchFinished, PersonLeft, TableMoved
from bot.domain.jobs import DrawJob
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
    """A match that no longer decides anything is called off. Its pairing always keeps the score."""
    tournament = changed.advanced(tx.running_time)
    for table_id in _tables_in_play(before) - _tables_in_play(tournament):
        if table := await tx.store.tables.find(table_id):
            tournament = _with_score(tournament, table)
            if table.is_running:
                await close_table(tx, table, Outcome())
    if tournament.plan.at_boards:
        taken = await tx.store.tournaments.boards_taken(tournament.venue.club, tournament.id)
        tournament = tournament.with_boards(taken)
        await count_real_boards(tx, before, tournament)
    await tx.store.tournaments.save(before, tournament, tx.now)
    if tournament.awaits_draw:
        await tx.queue(DrawJob(0, tournament.id))
    tx.emit(TournamentChanged(before, tournament, removed))
    return tournament


async def begin_round(tx: Transaction, seen: Tournament, drawn: list[Pairing]) -> None:
    """As a worker has paired it. If what it saw has changed meanwhile, it is asked again."""
    tournament = await tx.store.tournaments.find(seen.id)
    if tournament is None or not tournament.awaits_draw:
        return
    if drawn and (tournament.cards, tournament.round) == (seen.cards, seen.round):
        await move_on(tx, tournament, tournament.with_round(drawn, tx.running_time))
    else:
        await tx.queue(DrawJob(0, tournament.id))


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
    for pairing in (pairing for pairing in before.pairings if pairing.is_open):
        table = await tx.store.tables.find(pairing.table) if pairing.table else None
        if table is None:
            tournament = tournament.with_pairing(pairing, tournament.unplayed(pairing))
        elif (due := table.timer.since + GRACE) <= now:
            tournament = tournament.with_pairing(pairing, await _adjudicate(tx, pairing, table))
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
                pairing = next(pairing for pairing in tournament.pairings if pairing.table == table.id)
                await move_on(tx, tournament, tournament.with_pairing(pairing, _after(pairing, table)))
        case PersonLeft(person):
            for tournament in await tournaments.entered_by(person):
                if (player := tournament.player_of(person)) is not None:
                    await move_on(tx, tournament, tournament.without(player))


def _tables_in_play(tournament: Tournament) -> set[int]:
    pairings = tournament.pairings if tournament.stage is Stage.PLAYING else ()
    return {pairing.table for pairing in pairings if pairing.table and pairing.is_open}


def _with_score(tournament: Tournament, table: Table) -> Tournament:
    pairing = next((pairing for pairing in tournament.pairings if pairing.table == table.id), None)
    if pairing is None or not table.has_begun:
        return tournament
    return tournament.with_pairing(pairing, replace(pairing, score=table.match.score))


def _awaited(table: Table) -> int | None:
    return table.match.decider if table.is_in_game else None


def _after(pairing: Pairing, table: Table) -> Pairing:
    """A match that a player calls off is owed again, and whoever kept it waiting has not shown up."""
    assert table.outcome
    if table.outcome.winner is None:
        return replace(pairing, table=None).with_ready(table.match.decider, None)
    return pairing.decided(Verdict.PLAYED, pairing.players[table.outcome.winner])


async def _adjudicate(tx: Transaction, pairing: Pairing, table: Table) -> Pairing:
    """Against whoever has used more time, so that a move in the last minute wins nothing."""
    used = await tx.store.tournaments.charge(table.id, _awaited(table), tx.running_time)
    loser = max((0, 1), key=lambda side: (used[side], pairing.players[side]))
    if table.has_begun:
        await forfeit(tx, table, Forfeit(loser, Ending.OVERDUE))
    return pairing.decided(Verdict.OVERDUE, pairing.players[1 - loser])
