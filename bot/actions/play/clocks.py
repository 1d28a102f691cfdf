"""The clock and the reminders at a table of two people."""

from dataclasses import replace

from bot.actions.core import Transaction
from bot.actions.play.flow import announce, forfeit, move_on
from bot.domain.events import AlarmRang, ClockStarted, ClockStopped
from bot.domain.play.table import Seating, Table
from bot.domain.play.timer import Alarm
from engine.match.actions import Ending, Forfeit


async def start_clock(tx: Transaction, person: int, table_id: int, version: int) -> None:
    """The person has been shown this version of the table."""
    table = await tx.store.tables.find(table_id)
    if table and table.version == version and table.awaits_delivery(person):
        await announce(tx, ClockStarted(replace(table, timer=table.timer.started(tx.running_time))))


async def stop_clock(tx: Transaction, person: int, table: Table) -> None:
    """The person cannot be reached. Their clock stands until they are shown the table again."""
    if table.decider == person and table.timer.running_from is not None:
        await announce(tx, ClockStopped(replace(table, timer=table.timer.stopped(tx.running_time))))


async def spare_nudge(tx: Transaction, table: Table) -> None:
    """The player on turn is at the board already."""
    if table.seating is Seating.FRIEND and Alarm.NUDGE not in table.timer.rung:
        await tx.store.tables.save(replace(table, timer=table.timer.rang(Alarm.NUDGE)))


async def ring_alarm(tx: Transaction, table: Table) -> None:
    """If one is due."""
    due = table.next_alarm
    if due is None or due[0] > tx.running_time:
        await tx.store.tables.save(table)
    elif due[1] is Alarm.TIME_OUT:
        await forfeit(tx, table, Forfeit(table.match.decider, Ending.TIMED_OUT))
    elif due[1] is Alarm.NEXT_GAME:
        await move_on(tx, table.at_next_game())
    else:
        await announce(tx, AlarmRang(replace(table, timer=table.timer.rang(due[1])), due[1]))
