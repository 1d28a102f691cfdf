"""Taking part in a tournament: joining, leaving, and sitting down to a pairing."""

from dataclasses import replace

from bot.actions.clubs.progress import move_on, tournament_at
from bot.actions.core import Transaction
from bot.actions.play.flow import forfeit
from bot.actions.play.seating import check_room, open_table, seats_for
from bot.domain.clubs.tournament import LATE_ROUNDS, UNDER_WAY, Entrant, PlayerReadied, Stage, Tournament
from bot.domain.person import Person
from bot.domain.play.table import Origin
from bot.domain.refusals import Cause, Refusal
from engine.match.actions import Forfeit


async def join(tx: Transaction, person: Person, club: int, tournament_id: int) -> None:
    """The front end knows the person to be in this club. Joining twice is harmless."""
    tournament = await tournament_at(tx, tournament_id, *UNDER_WAY)
    if tournament.venue.club != club:
        raise Refusal(Cause.GONE)
    if (player := tournament.player_of(person.id)) is None:
        if not is_open_to_members(tournament):
            raise Refusal(Cause.WRONG_STAGE, stage=tournament.stage)
        await move_on(tx, tournament, admitted(tournament, Entrant(person.id, person.name)))
    elif not tournament.is_in(player):
        raise Refusal(Cause.NO_WAY_BACK)


def is_open_to_members(tournament: Tournament) -> bool:
    """A bye in a bracket is a seed's reward, which only an admin may give to a latecomer."""
    is_early = tournament.plan.format.follows_results and tournament.round <= LATE_ROUNDS
    return tournament.stage is Stage.SIGN_UP or (is_early and tournament.takes_latecomers)


def admitted(tournament: Tournament, entrant: Entrant) -> Tournament:
    if len(tournament.entrants) >= (most := tournament.plan.format.most_players):
        raise Refusal(Cause.TOURNAMENT_FULL, most=most)
    if tournament.stage is Stage.PLAYING and not tournament.takes_latecomers:
        raise Refusal(Cause.TOO_LATE_TO_ENTER)
    return tournament.with_entrant(entrant)


def player_in(tournament: Tournament, person: int) -> int:
    if (player := tournament.player_of(person)) is None or not tournament.is_in(player):
        raise Refusal(Cause.NOT_ENTERED)
    return player


async def withdraw(tx: Transaction, tournament: Tournament, person: int) -> None:
    """A match that has begun is lost, so that leaving saves no rating."""
    player = player_in(tournament, person)
    pairing = tournament.pairing_of(player, tournament.round)
    table = await tx.store.tables.find(pairing.table) if pairing and pairing.table else None
    if table and table.is_running and table.has_begun:
        await forfeit(tx, table, Forfeit(table.side_of(person)))
    settled = tournament.with_pairing(pairing, pairing.left_by(player)) if pairing else tournament
    await move_on(tx, tournament, settled.without(player))


async def get_ready(tx: Transaction, person: int, tournament_id: int, number: int) -> int | None:
    """For their pairing of this round. Returns its table, or None while the opponent is awaited."""
    tournament, now = await tournament_at(tx, tournament_id, Stage.PLAYING), tx.running_time
    if tournament.plan.at_boards:
        raise Refusal(Cause.GONE)
    player = tournament.player_of(person)
    if player is None or (pairing := tournament.pairing_of(player, number)) is None or not pairing.is_open:
        raise Refusal(Cause.PAIRING_DECIDED)
    if pairing.table:
        raise Refusal(Cause.ALREADY_STARTED)
    side, people, setup = pairing.side_of(player), tournament.people_in(pairing), tournament.plan.setup
    await check_room(tx, person)
    ready = pairing.with_ready(side, now)
    if tournament.is_ready(pairing, 1 - side, now) and await _has_room(tx, people[1 - side]):
        seats = await seats_for(tx, *people)
        table = await open_table(tx, Origin.TOURNAMENT, seats, setup.terms, setup.clock, tournament.venue)
        await move_on(tx, tournament, tournament.with_pairing(pairing, replace(ready, table=table)))
        return table
    await tx.store.tournaments.save(tournament, waiting := tournament.with_pairing(pairing, ready), tx.now)
    if not tournament.is_ready(pairing, side, now):
        tx.emit(PlayerReadied(waiting, ready, side))
    return None


async def _has_room(tx: Transaction, person: int) -> bool:
    """Somebody with too many games is the one who is waited for."""
    try:
        await check_room(tx, person)
    except Refusal:
        return False
    return True
