"""Opening a table."""

from dataclasses import replace

from bot.actions.core import Transaction
from bot.actions.lessons import offer_course
from bot.actions.play.flow import announce, move_on, new_secret
from bot.domain import limits
from bot.domain.events import TableMoved, TableOpened
from bot.domain.ladder import ChosenLevel
from bot.domain.person import Person, Setup
from bot.domain.play.recording import Recording
from bot.domain.play.table import Origin, Seat, Seats, Table, Venue
from bot.domain.play.timer import TimeControl, Timer
from bot.domain.play.transcript import Transcript
from bot.domain.refusals import Cause, Refusal
from engine.dice import Cup, Numbers
from engine.match.terms import Terms
from engine.rules.position import Variant
from engine.search.players import Level

FIRST_NUMBERS = range(100_000, 1_000_000)


async def play_computer(tx: Transaction, person: Person, setup: Setup, at_once: bool = False) -> int:
    """A first game waits for the player's own roll, unless it is to start `at_once`."""
    seats = Seat(person.id, person.name), await computer_for(tx, person.id, setup.level, setup.variant)
    return await _play_alone(tx, person, seats, setup, at_once)


async def play_on_one_screen(tx: Transaction, person: Person, setup: Setup, at_once: bool = False) -> int:
    return await _play_alone(tx, person, (Seat(person.id), Seat(person.id)), setup, at_once)


async def remember_setup(tx: Transaction, person: int, setup: Setup) -> None:
    await tx.store.people.save(replace(await tx.store.people.get(person), setup=setup, has_chosen=True))


async def spend_form(tx: Transaction, person: int, form: int) -> None:
    """A form starts one game, however often it is pressed."""
    if await tx.store.messages.is_spent(person, form):
        raise Refusal(Cause.ALREADY_STARTED)
    await tx.store.messages.spend(person, form, tx.now)


async def check_room(tx: Transaction, person: int, opponent: int | None = None) -> None:
    if await tx.store.tables.count_running(person) >= limits.RUNNING_TABLES:
        raise Refusal(Cause.TOO_MANY_TABLES, most=limits.RUNNING_TABLES)
    if opponent and await tx.store.tables.count_running(opponent) >= limits.RUNNING_TABLES:
        raise Refusal(Cause.OPPONENT_IS_BUSY, most=limits.RUNNING_TABLES)


async def computer_for(tx: Transaction, person: int, level: ChosenLevel, variant: Variant) -> Seat:
    return Seat(level=level if isinstance(level, Level) else await tx.store.ladder.equal(person, variant))


async def seats_for(tx: Transaction, first_id: int, second_id: int) -> Seats:
    first, second = await tx.store.people.get(first_id), await tx.store.people.get(second_id)
    return (
        Seat(first.id, first.name, namesake=await tx.store.contacts.meet(second, first)),
        Seat(second.id, second.name, namesake=await tx.store.contacts.meet(first, second)),
    )


async def open_table(
    tx: Transaction,
    origin: Origin,
    seats: Seats,
    terms: Terms,
    clock: TimeControl = TimeControl.NONE,
    venue: Venue | None = None,
    numbers: Numbers | None = None,
    start: Transcript | None = None,
    waits_for_roll: bool = False,
) -> int:
    first, second = numbers or (0 if seat.level else tx.random.choice(FIRST_NUMBERS) for seat in seats)
    cup = Cup((new_secret(tx),), (first, second))
    seats = await _with_serial(tx, seats[0]), await _with_serial(tx, seats[1])
    if is_rated := bool(venue) or origin is Origin.SEARCH:
        seats = await _with_rating(tx, seats[0], terms), await _with_rating(tx, seats[1], terms)
    table = Table(
        0, seats, start or Transcript(terms), cup, Timer.of(clock, terms.length), origin, venue, is_rated
    )
    table = replace(table, id=await tx.store.matches.add(origin, seats, terms, venue, table.is_rated))
    if origin is Origin.RECORDING:
        table = replace(table, recording=Recording())
    tx.emit(TableOpened(table))
    if not table.recording:
        await offer_course(tx, table)
    await (announce(tx, TableMoved(table)) if waits_for_roll else move_on(tx, table))
    return table.id


async def _with_serial(tx: Transaction, seat: Seat) -> Seat:
    return replace(seat, serial=await tx.store.matches.next_serial(seat.person)) if seat.person else seat


async def _with_rating(tx: Transaction, seat: Seat, terms: Terms) -> Seat:
    assert seat.person
    return replace(seat, rating=(await tx.store.ratings.get(seat.person, terms.variant)).points)


async def _play_alone(tx: Transaction, person: Person, seats: Seats, setup: Setup, at_once: bool) -> int:
    await check_room(tx, person.id)
    await remember_setup(tx, person.id, setup)
    waits = not (person.has_played or at_once)
    return await open_table(tx, Origin.MENU, seats, setup.terms, waits_for_roll=waits)
