"""What is noted once Telegram has answered for a letter."""

from dataclasses import replace

from bot.actions.core import Transaction
from bot.actions.play.clocks import start_clock
from bot.chat.delivery.courier import Parcel
from bot.chat.delivery.sending import Drawn
from bot.chat.letters import NoKeyboard, edit, post
from bot.chat.markup import Markup
from bot.chat.notices.clubs import follow_up
from bot.chat.reach import stop_clocks
from bot.chat.screens.screen import Screen
from bot.domain.clock import DAY, MINUTE
from bot.store.chat.letters import Envelope, Letter

BOARD_TRIES = 12
"""At doubling intervals from a second, which comes to over an hour."""
FIRST_PAUSE, LONGEST_PAUSE = 5, 5 * MINUTE
"""Between tries in a group that takes no messages. No update says when it does again."""
EDIT_LIFETIME = 7 * DAY
NO_PHOTOS = 10 * MINUTE


async def delivered(tx: Transaction, letter: Letter, parcel: Parcel, message: int | None) -> None:
    to = letter.envelope
    await tx.store.letters.remove(letter)
    # The person may have been forgotten while the letter was on its way.
    if message and (to.chat < 0 or await tx.store.people.find(to.chat)):
        await tx.store.messages.note(letter, message, tx.now)
    if letter.replaces and letter.replaces != message and isinstance(parcel, Drawn) and letter.supersedes:
        await edit(tx, to.chat, letter.replaces, NoKeyboard())
    if to.board and isinstance(parcel, Drawn) and parcel.screen.timed_version is not None:
        await start_clock(tx, to.chat, to.board, parcel.screen.timed_version)
    if to.chat < 0:
        await follow_up(tx, letter)


def is_stale(letter: Letter, now: float) -> bool:
    """A group has kept it out for too long. An edit lasts longer, as it puts an old message right."""
    lifetime = EDIT_LIFETIME if letter.replaces else letter.envelope.lifetime
    return letter.envelope.chat < 0 and letter.tries > 0 and now >= letter.posted + lifetime


def is_worth_another_try(letter: Letter) -> bool:
    """A stale board misleads, where any other letter is merely missed."""
    return letter.envelope.is_anchor and letter.tries < BOARD_TRIES


async def refused(tx: Transaction, letter: Letter) -> None:
    if not is_worth_another_try(letter):
        return await tx.store.letters.remove(letter)
    await tx.store.letters.put_off(letter, tx.now + 2**letter.tries - 1)
    return await stop_clocks(tx, letter.envelope.chat)


async def kept_out(tx: Transaction, letter: Letter) -> None:
    """The group is read-only, or its topics are closed. When that ends, photos may be allowed again too."""
    to, until = letter.envelope, tx.now + min(FIRST_PAUSE * 2**letter.tries, LONGEST_PAUSE)
    await tx.store.letters.put_off(letter, until)
    await tx.store.letters.put_off_refused(to, until)
    await tx.store.chats.save(replace(await tx.store.chats.get(to.chat), no_photos_until=0))


async def photos_forbidden(tx: Transaction, chat_id: int) -> None:
    """For a while the chat gets captions alone."""
    await tx.store.chats.save(replace(await tx.store.chats.get(chat_id), no_photos_until=tx.now + NO_PHOTOS))


async def kind_forbidden(tx: Transaction, letter: Letter, kind: str) -> None:
    """The group is told why its file or poll does not come, but not later, when that may be untrue."""
    to = letter.envelope
    html = Markup((await tx.store.chats.get(to.chat)).language)
    await tx.store.letters.remove(letter)
    await post(
        tx,
        Envelope(to.chat, f"#{kind}", topic=to.topic, lifetime=0),
        Screen(html("kind-forbidden", kind=kind)),
    )
