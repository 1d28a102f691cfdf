"""Looking for an opponent, up to the table."""

from dataclasses import replace

from bot.actions.core import Transaction
from bot.actions.lobby.people import remember_setup
from bot.actions.play.seating import check_room, open_table, play_computer, seats_for
from bot.domain import limits
from bot.domain.events import ReadyAsked, SearchBegun, SearchEnded, SearchHeld, SearchResumed
from bot.domain.online.search import CLOCK, TO_ANSWER, Search, SearchEnding, standard_terms
from bot.domain.person import Person
from bot.domain.play.seat import Seating
from bot.domain.play.table import Origin
from bot.domain.refusals import Cause, Refusal
from engine.rules.position import Variant


async def search(tx: Transaction, person: int, variant: Variant) -> None:
    """A person has one search. Asking again for the same game keeps their wait."""
    if await is_playing_online(tx, person):
        raise Refusal(Cause.PLAYING_ONLINE)
    await check_room(tx, person)
    await remember_setup(tx, person, replace((await tx.store.people.get(person)).setup, variant=variant))
    earlier = await tx.store.searches.find(person)
    if earlier and earlier.variant is variant and not earlier.is_overdue(tx.now):
        return tx.emit(SearchBegun(earlier))
    if earlier:
        await release(tx, earlier.partner)
    rating = await tx.store.ratings.get(person, variant)
    await tx.store.searches.save(begun := Search(person, variant, rating.points, tx.now))
    tx.emit(SearchBegun(begun))
    await _pair_two(tx)
    return None


async def confirm(tx: Transaction, person: int) -> None:
    """The answer to "Ready?"."""
    mine = await _own(tx, person)
    if mine.partner is None:
        raise Refusal(Cause.NOBODY_WAITS)
    if mine.is_overdue(tx.now):
        return await _end(tx, mine, SearchEnding.MISSED)
    theirs = await _own(tx, mine.partner)
    return await _bring_together(tx, replace(mine, answer_by=None, has_confirmed=True), theirs)


async def cancel(tx: Transaction, person: int) -> None:
    await _end(tx, await _own(tx, person), SearchEnding.CANCELLED)


async def play_meanwhile(tx: Transaction, person: Person, variant: Variant) -> int:
    """Returns a table with the computer, which may be one that an earlier search interrupted."""
    for table in await tx.store.tables.running(person.id):
        if table.seating is Seating.COMPUTER and table.terms.variant is variant:
            return table.id
    return await play_computer(tx, person, replace(person.setup, variant=variant))


async def end_any_search(tx: Transaction, person: int) -> None:
    """For somebody who has left, or has sat down with an earlier opponent."""
    if found := await tx.store.searches.find(person):
        await _end(tx, found, SearchEnding.CANCELLED)


async def advance_pool(tx: Transaction) -> None:
    """Does one of the things that the passing of time has made due."""
    if overdue := await tx.store.searches.overdue(tx.now):
        await _end(tx, overdue, SearchEnding.MISSED if overdue.partner else SearchEnding.EXPIRED)
    else:
        await _pair_two(tx)


async def release(tx: Transaction, person: int | None) -> None:
    """Back into the pool, with the wait that they had."""
    if person:
        await tx.store.searches.save(free := (await _own(tx, person)).released())
        tx.emit(SearchResumed(free))


async def is_playing_online(tx: Transaction, person: int) -> bool:
    return any(table.origin is Origin.SEARCH for table in await tx.store.tables.running(person))


async def _pair_two(tx: Transaction) -> None:
    if pair := await tx.store.searches.best_pair(tx.now):
        one, other = [await _own(tx, person) for person in pair]
        await _bring_together(tx, replace(one, partner=other.person), replace(other, partner=one.person))


async def _bring_together(tx: Transaction, one: Search, other: Search) -> None:
    if not (one.is_ready(tx.now) and other.is_ready(tx.now)):
        for held in (one, other):
            await _hold(tx, held)
        return None
    for ready in (one, other):
        if await tx.store.tables.count_running(ready.person) >= limits.RUNNING_TABLES:
            return await _end(tx, ready, SearchEnding.BUSY)
    for ready in (one, other):
        await _end(tx, ready.released(), SearchEnding.FOUND)
    seats = await seats_for(tx, one.person, other.person)
    await open_table(tx, Origin.SEARCH, seats, standard_terms(one.variant), CLOCK)
    return None


async def _hold(tx: Transaction, held: Search) -> None:
    if held.is_ready(tx.now):
        await tx.store.searches.save(held)
        tx.emit(SearchHeld(held))
    elif held.answer_by is None:
        await tx.store.searches.save(held := replace(held, answer_by=tx.now + TO_ANSWER))
        tx.emit(ReadyAsked(held))


async def _end(tx: Transaction, ended: Search, ending: SearchEnding) -> None:
    await tx.store.searches.remove(ended.person)
    tx.emit(SearchEnded(ended, ending))
    await release(tx, ended.partner)


async def _own(tx: Transaction, person: int) -> Search:
    if (found := await tx.store.searches.find(person)) is None:
        raise Refusal(Cause.NOT_SEARCHING)
    return found
