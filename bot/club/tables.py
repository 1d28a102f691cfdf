"""A table's life: it opens, moves on, reveals its secrets, and its games end."""

from dataclasses import replace

from bot.club.boards import redraw, redraw_all
from bot.club.club import Change
from bot.screens.game import dice, endings
from bot.screens.screen import Screen
from bot.table.jobs import ReviewJob
from bot.table.person import Seating
from bot.table.sheet import Sheet
from bot.table.table import Seats, Table
from bot.table.waiting import Waiting
from bot.words import Words
from engine.dice import Cup
from engine.match.actions import Action, Forfeit, Play
from engine.match.terms import Terms

FIRST_NUMBERS = range(100_000, 1_000_000)


async def open_table(
    change: Change,
    seating: Seating,
    seats: Seats,
    terms: Terms,
    clock: bool = False,
    group: int | None = None,
    group_language: str = "en",
) -> int:
    first, second = (0 if seat.level else change.club.random.choice(FIRST_NUMBERS) for seat in seats)
    cup = Cup((change.club.new_secret(),), (first, second))
    table = Table(
        0,
        seating,
        seats,
        Sheet(terms),
        cup,
        waiting=Waiting(clock),
        group=group,
        group_language=group_language,
    )
    table = await change.store.tables.add(table)
    await _post_fingerprint(change, table)
    await move_on(change, table)
    for person in table.people:
        if await change.store.letters.is_closed(person):
            await tell_unreachable(change, person, [table])
    return table.id


async def act(change: Change, table: Table, action: Action | None) -> None:
    """None is to roll."""
    if isinstance(action, Forfeit) and not table.match.in_game:
        table = table.at_next_game()
    await move_on(change, table.after(action))


async def move_on(change: Change, table: Table) -> None:
    """Go on to the next decision or the game's end, store that, and tell everybody."""
    by_hand = [person for person in table.people if (await change.store.people.get(person)).rolls_by_hand]
    table = replace(
        table.advanced(by_hand), waiting=table.waiting.for_new_decision(change.club.clock.running())
    )
    if table.match.in_game:
        await change.store.tables.save(table)
        await redraw_all(change, table)
    else:
        await _end_game(change, table)


async def decline_offer(change: Change, table: Table) -> None:
    assert table.offer
    person = table.seats[table.offer.side].person
    assert person
    await change.store.tables.save(table := replace(table, offer=None))
    await change.store.letters.post(person, Screen((await change.words_of(person))("offer-declined")))
    await redraw(change, table, person)


async def retire_secret(change: Change, table: Table) -> Table:
    retired = replace(table, cup=table.cup.retired(change.club.new_secret()))
    await change.store.tables.save(retired)
    if retired.cup.seeds != table.cup.seeds and table.running:
        await _post_fingerprint(change, retired)
    return retired


async def post_result(change: Change, table: Table, person: int, game_id: int) -> None:
    side = table.side_of(person)
    friend = table.seats[1 - side].person if table.seating is Seating.FRIEND and not table.running else None
    rivalry = await change.store.tables.running_score(person, friend) if friend else None
    screen = endings.result(table, side, await change.words_of(person), game_id, rivalry)
    await change.store.letters.post(person, screen)


async def tell_unreachable(change: Change, person: int, tables: list[Table]) -> None:
    name = (await change.store.people.get(person)).name
    for friend in {other for table in tables for other in table.people} - {person}:
        words = await change.words_of(friend)
        await change.store.letters.post(friend, Screen(words("friend-unreachable", name=name)))


async def _post_fingerprint(change: Change, table: Table) -> None:
    for person in table.people:
        await change.store.letters.post(person, dice.fingerprint(table, await change.words_of(person)))


async def _end_game(change: Change, table: Table) -> None:
    table = await retire_secret(change, table)
    game_id = await _file_game(change, table)
    if table.sheet.rolls:  # A match given up between games has no board.
        await redraw_all(change, table)
    for person in table.people:
        await post_result(change, table, person, game_id)
    if table.group and not table.running:
        await change.store.letters.post(
            table.group, Screen(endings.outcome(table, Words(table.group_language), 0))
        )
    await _order_review(change, table, game_id)


async def _file_game(change: Change, table: Table) -> int:
    store = change.store
    game_id = await store.games.add_played(table, change.club.clock.now())
    for person_id in table.people:
        if table.seating is not Seating.SCREEN:
            await store.results.count_game(game_id, table, table.side_of(person_id))
        if _moved(table):
            await store.people.save(replace(await store.people.get(person_id), has_played=True))
    return game_id


async def _order_review(change: Change, table: Table, game_id: int) -> None:
    """In the middle of a match it is only made ready."""
    if table.running:
        await change.store.jobs.add(ReviewJob(game_id))
    elif _moved(table) or table.game > 1:
        await change.store.jobs.add(ReviewJob(game_id, whole_match=True, readers=tuple(table.people)))


def _moved(table: Table) -> bool:
    """Whether every person at the table made a play in this game."""
    moved = {table.seats[event.side].person for event in table.match.events if isinstance(event.action, Play)}
    return moved >= set(table.people)
