"""Saying a stock phrase to one's opponent."""

from bot.actions.core import Transaction
from bot.actions.online.strangers import opponent_at
from bot.actions.play.access import seated_at
from bot.domain.events import PhraseSaid
from bot.domain.online.talk import PAUSE, PHRASES_A_GAME, Phrase
from bot.domain.refusals import Cause, Refusal


async def say(tx: Transaction, person: int, table_id: int, phrase: Phrase) -> None:
    """The speaker does not learn whether it was heard."""
    table, opponent = await seated_at(tx, person, table_id), await opponent_at(tx, person, table_id)
    phrases, spoke = await tx.store.talk.so_far(table.id, side := table.side_of(person))
    if phrases >= PHRASES_A_GAME * table.game:
        raise Refusal(Cause.TALKED_TOO_MUCH, most=PHRASES_A_GAME)
    if tx.now - spoke < PAUSE:
        raise Refusal(Cause.TALKED_TOO_SOON, seconds=PAUSE)
    await tx.store.talk.count(table.id, side, tx.now)
    listener = await tx.store.people.get(opponent)
    if (
        listener.settings.hears_talk
        and not listener.is_leaving
        and not await tx.store.avoided.are_apart(person, opponent)
    ):
        tx.emit(PhraseSaid(table, opponent, phrase))
