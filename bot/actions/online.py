"""Playing people whom one does not know: the search, meeting again, table talk, ratings."""

from dataclasses import replace

from bot.actions.core import Transaction
from bot.actions.play.access import seated_at
from bot.actions.play.seating import (
    check_room,
    computer_for,
    open_table,
    remember_setup,
    seats_for,
)
from bot.domain import limits
from bot.domain.events import (
    Event,
    MatchFinished,
    PhraseSaid,
    ReadyAsked,
    SearchBegun,
    SearchEnded,
    SearchHeld,
    SearchResumed,
)
from bot.domain.ladder import MY_LEVEL
from bot.domain.online import (
    CLOCK,
    TO_ANSWER,
    Phrase,
    Rating,
    Search,
    SearchEnding,
    standard_terms,
)
from bot.domain.person import Person
from bot.domain.play.table import Origin, Outcome, Seat, Seating, Table
from bot.domain.refusals import Cause, Refusal
from engine.rules.position import Variant


async def search(tx: Transaction, person: int, variant: Variant) -> None:
    """A person has one search. Asking again for the same game keeps their wait."""
    if await _is_playing_online(tx, person):
        raise Refusal(Cause.PLAYING_ONLINE)
    await check_room(tx, person)
    await remember_setup(tx, person, replace((await tx.store.people.get(person)).setup, variant=variant))
    earlier = await tx.store.searches.find(person)
    if earlier and earlier.variant is variant and not earlier.is_overdue(tx.now):
        return tx.emit(SearchBegun(earlier))
    if earlier:
        await _release(tx, earlier.partner)
    rating = await tx.store.ratings.get(person, variant)
    await tx.store.searches.save(begun := Search(person, variant, rating.points, tx.now))
    tx.emit(SearchBegun(begun))
    await _pair_two(tx)
    return None


async def confirm(tx: Transaction, person: int) -> None:
    """The answer to "Ready?"."""
    mine = await _own_search(tx, person)
    if mine.partner is None:
        raise Refusal(Cause.NOBODY_WAITS)
    if mine.is_overdue(tx.now):
        return await _end_search(tx, mine, SearchEnding.MISSED)
    theirs = await _own_search(tx, mine.partner)
    return await _bring_together(tx, replace(mine, answer_by=None, has_confirmed=True), theirs)


async def cancel(tx: Transaction, person: int) -> None:
    await _end_search(tx, await _own_search(tx, person), SearchEnding.CANCELLED)


async def play_meanwhile(tx: Transaction, person: Person, variant: Variant) -> int:
    """Returns a table with the computer, which may be one that an earlier search interrupted.

    A new one is what the pool would give: an equal, on the pool's terms. The person's own choices stay.
    """
    for table in await tx.store.tables.running(person.id):
        if table.seating is Seating.COMPUTER and table.terms.variant is variant:
            return table.id
    await check_room(tx, person.id)
    seats = Seat(person.id, person.name), await computer_for(tx, person.id, MY_LEVEL, variant)
    return await open_table(
        tx, Origin.MENU, seats, standard_terms(variant), waits_for_roll=not person.has_played
    )


async def end_any_search(tx: Transaction, person: int) -> None:
    """For somebody who has left, or has sat down with an earlier opponent."""
    if found := await tx.store.searches.find(person):
        await _end_search(tx, found, SearchEnding.CANCELLED)


async def advance_pool(tx: Transaction) -> None:
    """Does one of the things that the passing of time has made due."""
    if overdue := await tx.store.searches.overdue(tx.now):
        await _end_search(tx, overdue, SearchEnding.MISSED if overdue.partner else SearchEnding.EXPIRED)
    else:
        await _pair_two(tx)


async def avoid(tx: Transaction, person: int, table_id: int) -> None:
    """The other is not told, and a game that is running goes on."""
    other = await _opponent_at(tx, person, table_id)
    await tx.store.avoided.add(person, other)
    if (held := await tx.store.searches.find(person)) and held.partner == other:
        await _release(tx, person)
        await _release(tx, other)


async def stop_avoiding(tx: Transaction, person: int, table_id: int) -> None:
    await tx.store.avoided.remove(person, await _opponent_at(tx, person, table_id))


async def check_rematch(tx: Transaction, person: int, opponent: int) -> None:
    """One who is avoided hears the same as one whose opponent has gone on to another game."""
    if await _is_playing_online(tx, person):
        raise Refusal(Cause.PLAYING_ONLINE)
    if await tx.store.avoided.are_apart(person, opponent) or await _is_playing_online(tx, opponent):
        raise Refusal(Cause.OPPONENT_IS_GONE)


async def say(tx: Transaction, person: int, table_id: int, phrase: Phrase) -> None:
    """The speaker does not learn whether it was heard."""
    table, opponent = await seated_at(tx, person, table_id), await _opponent_at(tx, person, table_id)
    phrases, spoke = await tx.store.talk.so_far(table.id, side := table.side_of(person))
    if phrases >= limits.PHRASES_A_GAME * table.game:
        raise Refusal(Cause.TALKED_TOO_MUCH, most=limits.PHRASES_A_GAME)
    if tx.now - spoke < limits.TALK_PAUSE:
        raise Refusal(Cause.TALKED_TOO_SOON, seconds=limits.TALK_PAUSE)
    await tx.store.talk.count(table.id, side, tx.now)
    listener = await tx.store.people.get(opponent)
    is_listening = listener.settings.hears_talk and not listener.is_leaving
    if is_listening and not await tx.store.avoided.are_apart(person, opponent):
        tx.emit(PhraseSaid(table, opponent, phrase))


async def rate_match(tx: Transaction, event: Event) -> None:
    """A subscriber. A match that was called off changes nothing."""
    match event:
        case MatchFinished(Table(is_rated=True, outcome=Outcome(winner=int(winner))) as table):
            if not await tx.store.ratings.is_applied(table.id):
                await _apply_result(tx, table, winner)


async def _release(tx: Transaction, person: int | None) -> None:
    """Back into the pool, with the wait that they had."""
    if person:
        await tx.store.searches.save(free := (await _own_search(tx, person)).released())
        tx.emit(SearchResumed(free))


async def _is_playing_online(tx: Transaction, person: int) -> bool:
    return any(table.origin is Origin.SEARCH for table in await tx.store.tables.running(person))


async def _pair_two(tx: Transaction) -> None:
    if pair := await tx.store.searches.best_pair(tx.now):
        one, other = [await _own_search(tx, person) for person in pair]
        await _bring_together(tx, replace(one, partner=other.person), replace(other, partner=one.person))


async def _bring_together(tx: Transaction, one: Search, other: Search) -> None:
    if not (one.is_ready(tx.now) and other.is_ready(tx.now)):
        for held in (one, other):
            await _hold(tx, held)
        return None
    for ready in (one, other):
        if await tx.store.tables.count_running(ready.person) >= limits.RUNNING_TABLES:
            return await _end_search(tx, ready, SearchEnding.BUSY)
    for ready in (one, other):
        await _end_search(tx, ready.released(), SearchEnding.FOUND)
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


async def _end_search(tx: Transaction, ended: Search, ending: SearchEnding) -> None:
    await tx.store.searches.remove(ended.person)
    tx.emit(SearchEnded(ended, ending))
    await _release(tx, ended.partner)


async def _own_search(tx: Transaction, person: int) -> Search:
    if (found := await tx.store.searches.find(person)) is None:
        raise Refusal(Cause.NOT_SEARCHING)
    return found


async def _opponent_at(tx: Transaction, person: int, table_id: int) -> int:
    if (opponent := (await seated_at(tx, person, table_id)).opponent_of(person)) is None:
        raise Refusal(Cause.OPPONENT_IS_GONE)
    return opponent


async def _apply_result(tx: Transaction, table: Table, winner: int) -> None:
    before = [await _rating_of(tx, table, seat) for seat in table.seats]

    async def rated(side: int) -> Seat:
        seat = table.seats[side]
        if seat.person is None:
            return replace(seat, rating=None)
        after = before[side].after(before[1 - side], max(table.terms.length, 1), side == winner)
        await tx.store.ratings.save(seat.person, table.terms.variant, after)
        return replace(seat, rating=after.points, rating_change=after.points - before[side].points)

    seats = await rated(0), await rated(1)
    await tx.store.ratings.note_result(table.id, seats)
    await tx.store.tables.save(replace(table, seats=seats))


async def _rating_of(tx: Transaction, table: Table, seat: Seat) -> Rating:
    """Who leaves by being forgotten counts as they sat down, so that the opponent still gains."""
    if seat.person:
        return await tx.store.ratings.get(seat.person, table.terms.variant)
    return Rating(seat.rating) if seat.rating else Rating()
