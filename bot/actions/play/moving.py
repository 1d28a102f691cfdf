"""Moving at a table, with the help of hints and the tutor, and going on to the next game."""

from dataclasses import replace

from bot.actions.core import Transaction
from bot.actions.play.access import check_own_dice_fair, deciding_at, playing_at
from bot.actions.play.flow import act, announce, move_on
from bot.domain.events import HintAsked, HintGiven, MoveHeld, MoveQuestioned, MoveTakenBack, RaceTakenBack
from bot.domain.play.moves import Move, Throw, check_move, check_phase, write_move
from bot.domain.play.table import Origin, Seating, Table, sides_of
from bot.domain.refusals import Cause, Refusal
from engine.match.actions import Play
from engine.match.match import Phase
from engine.review.verdicts import Decision, Mark, Reason


async def make_move(tx: Transaction, person: int, table_id: int, version: int, move: Move) -> None:
    """Unless the tutor is to look first. A second tap on Done does not get past."""
    table = await deciding_at(tx, person, table_id, version)
    if table.awaits_roll and (move is Throw.ROLL or table.seats[table.match.mover].level):
        raise Refusal(Cause.ENTER_ROLL)
    if table.recording and not isinstance(move, Throw):
        return await act(tx, table, move)
    check_move(table.match, move)
    if table.origin is Origin.OWN_DICE and not isinstance(move, Throw):
        await check_own_dice_fair(tx, table, table.match.after(move).position)
    if table.awaits_tutor:
        raise Refusal(Cause.TUTOR_IS_LOOKING)
    if move == table.held:
        raise Refusal(Cause.TUTOR_HAS_WARNED)
    if not (_is_for_tutor(table) and (await tx.store.people.get(person)).settings.has_tutor):
        return await act(tx, table, move)
    if isinstance(move, Play):
        table.match.after(move)  # Raises for an illegal one.
    return await announce(tx, MoveHeld(replace(table, held=move)))


async def racing_at(tx: Transaction, person: int, table_id: int, version: int) -> Table:
    """A table that waits for their play in a race."""
    table = await deciding_at(tx, person, table_id, version)
    check_phase(table.match, Phase.PLAY)
    if table.recording:
        raise Refusal(Cause.GONE)
    if table.match.position.in_contact:
        raise Refusal(Cause.NO_RACE)
    return table


async def finish_race(tx: Transaction, person: int, table_id: int, version: int) -> None:
    """This play and all their later ones in the game are made for them. The cube stays theirs."""
    table = await racing_at(tx, person, table_id, version)
    timer = table.timer.charged(table.match.decider, tx.running_time)
    automatic = table.automatic | {table.match.mover}
    await move_on(tx, replace(table.after_automatic_play(), timer=timer, automatic=automatic))


async def finish_by_hand(tx: Transaction, person: int, table_id: int) -> None:
    table = await playing_at(tx, person, table_id)
    automatic = table.automatic.difference(sides_of(table.seats, person))
    await announce(tx, RaceTakenBack(replace(table, automatic=automatic)))


async def ask_for_hint(tx: Transaction, person: int, table_id: int, version: int) -> None:
    table = await deciding_at(tx, person, table_id, version)
    if table.seating is not Seating.COMPUTER:
        raise Refusal(Cause.NO_HINTS)
    if not table.offers_choice:
        raise Refusal(Cause.ROLL_FIRST)
    await check_own_dice_fair(tx, table)
    await tx.store.tables.save(table := replace(table, transcript=table.transcript.with_hint()))
    await tx.store.ladder.note_help(table.id)
    tx.emit(HintGiven(table) if table.hint else HintAsked(table))


async def give_hint(tx: Transaction, table: Table, hint: Move, reason: Reason | None) -> None:
    await announce(tx, HintGiven(replace(table, hint=hint, reason=reason)))


async def start_next_game(tx: Transaction, person: int, table_id: int, after_game: int) -> None:
    table = await playing_at(tx, person, table_id)
    if table.game != after_game or table.is_in_game or table.recording:
        raise Refusal(Cause.ALREADY_STARTED)
    await move_on(tx, table.at_next_game())


async def pass_judgement(tx: Transaction, table: Table, verdict: Decision) -> None:
    assert table.held
    if verdict.mark is not Mark.BLUNDER:
        return await act(tx, table, table.held)
    table = replace(table, transcript=table.transcript.with_first_try(write_move(table.held)))
    await tx.store.ladder.note_help(table.id)
    return await announce(tx, MoveQuestioned(replace(table, reason=verdict.reason)))


async def play_anyway(tx: Transaction, person: int, table_id: int, version: int) -> None:
    table = await deciding_at(tx, person, table_id, version)
    if (move := table.questioned) is None:
        raise Refusal(Cause.STALE)
    await act(tx, table, move)


async def think_again(tx: Transaction, person: int, table_id: int, version: int) -> None:
    table = await deciding_at(tx, person, table_id, version)
    if table.questioned is None:
        raise Refusal(Cause.STALE)
    await announce(tx, MoveTakenBack(replace(table, held=None)))


def _is_for_tutor(table: Table) -> bool:
    """It speaks once about a decision, and not after a hint."""
    is_fresh = table.transcript.first_try is None and not table.is_hinted
    return table.seating is Seating.COMPUTER and is_fresh and table.offers_choice
