"""Scores at real boards: one player reports, the other confirms, and an admin has the last word."""

from dataclasses import replace

from bot.actions.clubs.admin import Admin
from bot.actions.clubs.progress import move_on
from bot.actions.core import Transaction
from bot.domain.clubs.pairing import Pairing, Verdict
from bot.domain.clubs.tournament import Tournament
from bot.domain.refusals import Cause, Refusal
from engine.match.match import Score


def pairing_to_report(tournament: Tournament, person: int, number: int, opponent: int) -> tuple[Pairing, int]:
    """With the person's side. The opponent is named, because a round may have been paired anew."""
    if (player := tournament.player_of(person)) is None or not tournament.plan.at_boards:
        raise Refusal(Cause.NOT_ENTERED)
    pairing = tournament.pairing_of(player, number)
    if pairing is None or not pairing.is_open or pairing.opponent_of(player) != opponent:
        raise Refusal(Cause.PAIRING_DECIDED)
    if pairing.is_disputed:
        raise Refusal(Cause.RESULT_DISPUTED)
    return pairing, pairing.side_of(player)


def final_score(tournament: Tournament, winning_side: int, conceded: int) -> Score:
    """The winner has the match's length, or 1 after a single game."""
    if conceded >= (length := max(tournament.plan.setup.length, 1)):
        raise Refusal(Cause.GONE)
    return (conceded, length) if winning_side else (length, conceded)


async def report(
    tx: Transaction, tournament: Tournament, pairing: Pairing, side: int, score: Score
) -> Pairing:
    """The opponent's own report confirms it if it is the same, and disputes it if not."""
    if pairing.reporter in (None, side):
        reported = replace(pairing, report=score, reporter=side)
    else:
        reported = pairing.played(score) if score == pairing.report else replace(pairing, is_disputed=True)
    await move_on(tx, tournament, tournament.with_pairing(pairing, reported))
    return reported


async def answer(
    tx: Transaction, tournament: Tournament, pairing: Pairing, side: int, seen: Score, agrees: bool
) -> Pairing:
    if (pairing.reporter, pairing.report) != (1 - side, seen):
        raise Refusal(Cause.REPORT_CHANGED)
    answered = pairing.played(seen) if agrees else replace(pairing, is_disputed=True)
    await move_on(tx, tournament, tournament.with_pairing(pairing, answered))
    return answered


async def enter_result(
    admin: Admin, tournament: Tournament, pairing: Pairing, winner: int, conceded: int | None
) -> Tournament:
    """Without the loser's points it is a walkover."""
    if not tournament.plan.at_boards:
        raise Refusal(Cause.GONE)
    if conceded is None:
        entered = replace(pairing.decided(Verdict.NO_SHOW, winner), score=None)
    else:
        entered = pairing.played(final_score(tournament, pairing.side_of(winner), conceded))
    return await move_on(admin.tx, tournament, tournament.corrected(pairing, entered, admin.tx.running_time))
