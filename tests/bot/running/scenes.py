"""Situations that trouble is brought upon."""

from random import Random

from tests.bot.club import seat_friends
from tests.bot.running.process import eventually, query
from tests.bot.running.thumb import next_tap
from tests.bot.situations import BOTH_HAVE_MOVED


def tap_on(person):
    """A tap that changes the board. Nothing waits for the bot."""
    return person.user.press(person.board, next_tap(person.board.keyboard, Random(0)))


async def shows_the_table(person):
    table = await person.table()
    return person.board.keyboard[0][0]["callback_data"].split(":")[2::2] == [
        str(table.version),
        str((await person.draft()).drawing),
    ]


async def is_served(person):
    """Without waiting for the other chats."""
    before = len(person.inbox)
    person.user.send("/help")
    await eventually(lambda: len(person.inbox) > before)
    return True


async def start_a_clock(host, guest):
    """Both have moved, and the host's clock runs."""
    await seat_friends(host, guest, "short clock")
    await host.set_game(*BOTH_HAVE_MOVED)


def damage(database):
    """Overwrites the first page of the feedback."""
    ((page, size),) = query(
        database, "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = 'feedback'"
    )
    with database.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)
