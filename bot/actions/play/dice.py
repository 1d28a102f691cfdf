"""What can be done to a table's dice: revealing the secret, setting a number, starting a new chain."""

import re
from dataclasses import replace

from bot.actions.core import Transaction
from bot.actions.play.access import playing_at, seated_at
from bot.actions.play.flow import announce, new_secret, retire_secret
from bot.domain.events import FingerprintRenewed, NumberChosen, SecretRevealed
from bot.domain.play.table import Table, sides_of
from bot.domain.refusals import Cause, Refusal
from engine.dice import NUMBER_DIGITS


async def reveal_secret(tx: Transaction, person: int, table_id: int) -> Table:
    table = await seated_at(tx, person, table_id)
    _check_thrown_here(table)
    if not table.cup.thrown:  # A game from a set position.
        raise Refusal(Cause.NO_ROLLS)
    if not table.cup.is_fresh:
        table = await retire_secret(tx, table)
        tx.emit(SecretRevealed(table, table.side_of(person)))
    return table


async def choose_number(tx: Transaction, person: int, table_id: int, typed: str) -> None:
    digits = re.sub(r"(?<=\d)[\s,_'](?=\d{3}\b)", "", typed.strip())
    if not digits.isdecimal() or len(digits := digits.lstrip("0") or "0") > NUMBER_DIGITS:
        raise Refusal(Cause.BAD_NUMBER, digits=NUMBER_DIGITS)
    table = await playing_at(tx, person, table_id)
    _check_thrown_here(table)
    side = table.side_of(person)
    await announce(tx, NumberChosen(replace(table, cup=table.cup.with_number(side, int(digits))), side))


async def offer_number(tx: Transaction, person: int, table_id: int, fingerprint: str, number: int) -> None:
    """One that their device drew after it saw `fingerprint`. Nobody is told, so it is taken only once."""
    table = await seated_at(tx, person, table_id)
    side, cup = sides_of(table.seats, person)[0], table.cup
    if table.is_running and fingerprint == cup.fingerprint and side not in cup.own_numbers:
        await tx.store.tables.save(replace(table, cup=cup.with_number(side, number)))


async def restart_chain(tx: Transaction, table: Table) -> None:
    """For a running table of a restored backup, whose next secrets may have been revealed since the copy."""
    if not table.takes_rolls:
        await announce(tx, FingerprintRenewed(replace(table, cup=table.cup.restarted(new_secret(tx)))))


def _check_thrown_here(table: Table) -> None:
    if table.takes_rolls:
        raise Refusal(Cause.OWN_DICE)
