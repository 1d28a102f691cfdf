"""Playing on from a position, against the computer."""

from bot.actions.clubs.watching import tables_in_view
from bot.actions.core import Transaction
from bot.actions.play.seating import check_room, open_table
from bot.actions.position.work import own_analysis
from bot.domain.play.seat import Seat
from bot.domain.play.table import Origin
from bot.domain.review.fair_play import check_fair
from engine.search.players import Level


async def play_on(tx: Transaction, person: int, analysis_id: int, level: Level) -> int:
    """The person takes the side that is to decide. Returns the table."""
    analysis = await own_analysis(tx, person, analysis_id)
    await check_room(tx, person)
    # The computer gives hints, which would tell as much as an analysis.
    check_fair([analysis.match.position], await tables_in_view(tx.store, person))
    own, computer = Seat(person, (await tx.store.people.get(person)).name), Seat(level=level)
    seats = (computer, own) if analysis.match.decider else (own, computer)
    return await open_table(tx, Origin.POSITION, seats, analysis.position.terms, start=analysis.position)
