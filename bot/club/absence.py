"""When a friend does not answer: reminders, the clock, a blocked bot."""

from dataclasses import replace

from bot.club.boards import bring_to_bottom
from bot.club.club import Change
from bot.club.tables import act, tell_unreachable
from bot.screens.game import endings
from bot.table.table import Table
from bot.table.waiting import Alarm
from engine.match.actions import Ending, Forfeit


async def ring(change: Change, table: Table, alarm: Alarm) -> None:
    side = table.match.decider
    late, waiting = table.seats[side].person, table.seats[1 - side].person
    assert late and waiting
    if alarm is Alarm.TIME_OUT:
        return await act(change, table, Forfeit(side, Ending.TIMED_OUT))
    table = replace(table, waiting=table.waiting.rang(alarm))
    await change.store.tables.save(table)
    if alarm is Alarm.NUDGE:
        return await bring_to_bottom(change, table, late, silent=False)
    person = waiting if alarm is Alarm.CLAIM else late
    return await change.store.letters.post(
        person, endings.reminder(table, alarm, await change.words_of(person))
    )


async def close_chat(change: Change, chat: int) -> None:
    """The bot may not write to the chat. Its games and letters are kept."""
    if await change.store.letters.close(chat):
        await tell_unreachable(change, chat, await change.store.tables.running(chat))
