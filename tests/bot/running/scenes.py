"""Situations that trouble is brought upon."""

from random import Random

from tests.bot.club import seat_friends
from tests.bot.running.process import eventually
from tests.bot.running.thumb import next_tap

BOTH_HAVE_MOVED = ("roll 3 1", "play 8 3 6 1", "roll 4 2", "play 8 4 6 2", "roll 5 3")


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
