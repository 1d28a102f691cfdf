"""What is noted once Telegram has answered for a message."""

from dataclasses import replace

from bot.actions.core import Transaction
from bot.actions.play.clocks import start_clock
from bot.chat.clubs.quizzes import follow_up
from bot.chat.delivery.sender import Prepared
from bot.chat.delivery.sending import Drawn
from bot.chat.kit.languages import words_of
from bot.chat.kit.posting import NoKeyboard, edit, post
from bot.chat.kit.reach import stop_clocks
from bot.chat.kit.screen import Screen
from bot.domain.clock import DAY, MINUTE
from bot.store.chat.outgoing import Destination, Outgoing

BOARD_TRIES = 12
"""At doubling intervals from a second, which comes to over an hour."""
FIRST_PAUSE, LONGEST_PAUSE = 5, 5 * MINUTE
"""Between tries in a group that takes no messages. No update says when it does again."""
EDIT_LIFETIME = 7 * DAY
NO_PHOTOS = 10 * MINUTE


async def delivered(tx: Transaction, outgoing: Outgoing, prepared: Prepared, message: int | None) -> None:
    to, screen = outgoing.destination, prepared.screen if isinstance(prepared, Drawn) else None
    await tx.store.outgoing.remove(outgoing)
    # The person may have been forgotten while the message was on its way.
    if message and (to.chat < 0 or await tx.store.people.find(to.chat)):
        await tx.store.messages.note(outgoing, message, tx.now)
    if outgoing.supersedes and outgoing.replaces and outgoing.replaces != message and screen:
        await edit(tx, to.chat, outgoing.replaces, NoKeyboard())
    if to.board and screen and screen.timed_version is not None:
        await start_clock(tx, to.chat, to.board, screen.timed_version)
    if to.chat < 0:
        await follow_up(tx, outgoing)


def is_stale(outgoing: Outgoing, now: float) -> bool:
    """A group has refused it for too long. An edit lasts longer, since it corrects an old message."""
    lifetime = EDIT_LIFETIME if outgoing.replaces else outgoing.destination.lifetime
    return outgoing.destination.chat < 0 and outgoing.tries > 0 and now >= outgoing.posted + lifetime


def is_worth_another_try(outgoing: Outgoing) -> bool:
    """A stale board misleads, where any other message is merely missed."""
    return outgoing.destination.is_anchor and outgoing.tries < BOARD_TRIES


async def refused(tx: Transaction, outgoing: Outgoing) -> None:
    if not is_worth_another_try(outgoing):
        return await tx.store.outgoing.remove(outgoing)
    await tx.store.outgoing.put_off(outgoing, tx.now + 2**outgoing.tries - 1)
    return await stop_clocks(tx, outgoing.destination.chat)


async def kept_out(tx: Transaction, outgoing: Outgoing) -> None:
    """The group is read-only, or its topics are closed. When that ends, photos may be allowed again too."""
    to, until = outgoing.destination, tx.now + min(FIRST_PAUSE * 2**outgoing.tries, LONGEST_PAUSE)
    await tx.store.outgoing.put_off(outgoing, until)
    await tx.store.outgoing.put_off_refused(to, until)
    await tx.store.chats.save(replace(await tx.store.chats.get(to.chat), no_photos_until=0))


async def photos_forbidden(tx: Transaction, chat_id: int) -> None:
    """For a while the chat gets captions alone."""
    await tx.store.chats.save(replace(await tx.store.chats.get(chat_id), no_photos_until=tx.now + NO_PHOTOS))


async def kind_forbidden(tx: Transaction, outgoing: Outgoing, kind: str) -> None:
    """The group is told why its file or poll does not come, but not later, when that may be untrue."""
    to, words = outgoing.destination, await words_of(tx.store, outgoing.destination.chat)
    told = Screen(words("kind-forbidden", kind=kind))
    await tx.store.outgoing.remove(outgoing)
    await post(tx, Destination(to.chat, f"#{kind}", topic=to.topic, lifetime=0), told)
