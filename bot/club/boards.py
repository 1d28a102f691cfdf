"""Keeping each chat's board up to date."""

from dataclasses import replace

from bot.club.club import Change
from bot.screens.game import board
from bot.table.table import Table


def board_slot(table: Table) -> str:
    return f"board:{table.id}:{table.game}"


def table_of_slot(slot: str | None) -> int | None:
    return int(slot.split(":")[1]) if slot and slot.startswith("board:") else None


async def redraw(change: Change, table: Table, person: int, silent: bool = True) -> None:
    """While the computer thinks nothing is drawn: its answer follows at once, and a chat's pace is scarce."""
    if not table.computer_to_act:
        screen = board.board(table, await change.store.people.get(person))
        await change.store.letters.post(person, replace(screen, silent=silent), board_slot(table))


async def redraw_all(change: Change, table: Table) -> None:
    for person in table.people:
        await redraw(change, table, person)
    if table.group:
        screen = board.spectators_board(table, change.club.link)
        await change.store.letters.post(table.group, screen, f"spectators:{table.id}")


async def bring_to_bottom(change: Change, table: Table, person: int, silent: bool = True) -> None:
    await change.store.letters.bury(person, board_slot(table))
    await redraw(change, table, person, silent)
