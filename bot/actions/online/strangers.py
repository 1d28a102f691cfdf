"""Whether two strangers meet again."""

from bot.actions.core import Transaction
from bot.actions.online.searching import is_playing_online, release
from bot.actions.play.access import seated_at
from bot.domain.refusals import Cause, Refusal


async def avoid(tx: Transaction, person: int, table_id: int) -> None:
    """The other is not told, and a game that is running goes on."""
    other = await opponent_at(tx, person, table_id)
    await tx.store.avoided.add(person, other)
    if (search := await tx.store.searches.find(person)) and search.partner == other:
        await release(tx, person)
        await release(tx, other)


async def stop_avoiding(tx: Transaction, person: int, table_id: int) -> None:
    await tx.store.avoided.remove(person, await opponent_at(tx, person, table_id))


async def check_rematch(tx: Transaction, person: int, opponent: int) -> None:
    """One who is avoided hears the same as one whose opponent has gone on to another game."""
    if await is_playing_online(tx, person):
        raise Refusal(Cause.PLAYING_ONLINE)
    if await tx.store.avoided.are_apart(person, opponent) or await is_playing_online(tx, opponent):
        raise Refusal(Cause.OPPONENT_IS_GONE)


async def opponent_at(tx: Transaction, person: int, table_id: int) -> int:
    if (opponent := (await seated_at(tx, person, table_id)).opponent_of(person)) is None:
        raise Refusal(Cause.OPPONENT_IS_GONE)
    return opponent
