"""Erasing a person, while their opponents keep their games."""

from dataclasses import replace

from bot.club.boards import board_slot
from bot.club.club import Change
from bot.club.tables import act
from bot.screens.screen import NoKeyboard
from bot.table.table import Seat, Seats
from engine.match.actions import Forfeit


async def forget(change: Change, person: int) -> None:
    store = change.store
    for game in await store.games.with_friends(person):
        await store.games.save_seats(game.id, _without(person, game.seats))
    tables = await store.tables.with_friends(person)
    running = await store.tables.running(person, drills=True)
    boards = [await store.letters.message_of(person, board_slot(table)) for table in running]
    await store.people.erase(person)
    for message in filter(None, boards):
        await store.letters.edit(person, message, NoKeyboard())
    for table in tables:
        side = table.side_of(person)
        table = replace(table, seats=_without(person, table.seats))
        if table.running:
            await act(change, table, Forfeit(side))
        else:
            await store.tables.save(table)


def _without(person: int, seats: Seats) -> Seats:
    first, second = (Seat() if seat.person == person else seat for seat in seats)
    return first, second
