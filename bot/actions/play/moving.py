"""Moves, hints, and going on to the next game."""

from dataclasses import replace

from bot.actions.core import Transaction
from bot.actions.play.access import deciding_at, playing_at
from bot.actions.play.flow import move_on
from bot.actions.play.tutor import offer_move
from bot.domain.events import HintAsked, HintGiven
from bot.domain.play.moves import Move, check_move
from bot.domain.play.seat import Seating
from bot.domain.play.table import Table
from bot.domain.refusals import Cause, Refusal


async def make_move(tx: Transaction, person: int, table_id: int, version: int, move: Move) -> None:
    table = await deciding_at(tx, person, table_id, version)
    check_move(table.match, move)
    await offer_move(tx, table, person, move)


async def ask_for_hint(tx: Transaction, person: int, table_id: int, version: int) -> None:
    table = await deciding_at(tx, person, table_id, version)
    if table.seating is not Seating.COMPUTER:
        raise Refusal(Cause.NO_HINTS)
    if not table.offers_choice:
        raise Refusal(Cause.ROLL_FIRST)
    await tx.store.tables.save(table := replace(table, transcript=table.transcript.with_hint()))
    tx.emit(HintGiven(table) if table.hint else HintAsked(table))


async def give_hint(tx: Transaction, table: Table, hint: Move) -> None:
    await tx.store.tables.save(table := replace(table, hint=hint))
    tx.emit(HintGiven(table))


async def start_next_game(tx: Transaction, person: int, table_id: int, after_game: int) -> None:
    table = await playing_at(tx, person, table_id)
    if table.game != after_game or table.is_in_game:
        raise Refusal(Cause.ALREADY_STARTED)
    await move_on(tx, table.at_next_game())
