"""What an admin does with a tournament."""

from dataclasses import replace

from bot.actions.clubs.admin import Admin
from bot.actions.clubs.progress import move_on
from bot.domain.clubs.pairing import Pairing
from bot.domain.clubs.tournament import FEWEST_PLAYERS, Plan, Stage, Tournament
from bot.domain.play.table import Venue
from bot.domain.refusals import Cause, Refusal


async def draft(admin: Admin, venue: Venue, plan: Plan) -> Tournament:
    """In place of any earlier draft. A club has one tournament at a time."""
    latest = await admin.tx.store.tournaments.latest(venue.club)
    if latest and latest.stage is Stage.DRAFT:
        return await move_on(admin.tx, latest, replace(latest, venue=venue, plan=plan))
    if latest and not latest.is_over:
        raise Refusal(Cause.WRONG_STAGE, stage=latest.stage)
    made = Tournament(0, venue, plan)
    return replace(made, id=await admin.tx.store.tournaments.add(made, admin.tx.now))


async def replan(admin: Admin, drafted: Tournament, plan: Plan) -> None:
    await move_on(admin.tx, drafted, replace(drafted, plan=plan))


async def open_sign_up(admin: Admin, drafted: Tournament) -> None:
    await move_on(admin.tx, drafted, replace(drafted, stage=Stage.SIGN_UP))


async def start(admin: Admin, tournament: Tournament) -> None:
    """The seeds follow the ratings in its game."""
    if len(tournament.entrants) < FEWEST_PLAYERS:
        raise Refusal(Cause.TOO_FEW_ENTRANTS)
    tx, variant = admin.tx, tournament.plan.setup.variant
    ratings = {one: await tx.store.ratings.get(one.person or 0, variant) for one in tournament.entrants}
    await move_on(tx, tournament, tournament.started(lambda one: ratings[one].points, tx.running_time))


def pairing_to_rule(tournament: Tournament, number: int, player: int, opponent: int) -> Pairing:
    pairing = tournament.pairing_of(player, number)
    if pairing is None or pairing.opponent_of(player) != opponent or not tournament.can_rule(pairing):
        raise Refusal(Cause.RESULT_IS_FINAL)
    return pairing


async def set_result(admin: Admin, tournament: Tournament, pairing: Pairing, winner: int) -> Tournament:
    if tournament.entrants[winner].has_left:
        raise Refusal(Cause.PLAYER_HAS_LEFT)
    return await move_on(admin.tx, tournament, tournament.ruled(pairing, winner, admin.tx.running_time))


def player_to_remove(tournament: Tournament, person: int) -> int:
    if (player := tournament.player_of(person)) is None or not tournament.is_in(player):
        raise Refusal(Cause.PLAYER_HAS_LEFT)
    return player


async def remove(admin: Admin, tournament: Tournament, person: int) -> Tournament:
    """It is not their doing, so a match that they are playing is called off, and costs no rating."""
    player = player_to_remove(tournament, person)
    return await move_on(admin.tx, tournament, tournament.without(player, is_removed=True), removed=person)


async def cancel(admin: Admin, tournament: Tournament) -> Tournament:
    return await move_on(admin.tx, tournament, tournament.cancelled())
