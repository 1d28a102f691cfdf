"""What an admin does with a tournament."""

from dataclasses import replace
from functools import partial

from bot.actions.clubs.admin import Admin
from bot.actions.clubs.naming import folded, read_name
from bot.actions.clubs.progress import move_on
from bot.domain.clubs.pairing import Pairing
from bot.domain.clubs.tournament import AT_A_TIME, FEWEST_PLAYERS, STEPS, Plan, Stage, Tournament
from bot.domain.jobs import DrawJob
from bot.domain.play.table import Venue
from bot.domain.refusals import Cause, Refusal


async def draft(admin: Admin, venue: Venue, plan: Plan, name: str = "", step: int = 1) -> Tournament:
    """In place of the club's earlier draft."""
    tournaments, name = admin.tx.store.tournaments, name and read_name(name)
    await _check_room(admin, venue.club)
    made = Tournament(0, venue, plan, name=name, number=await tournaments.next_number(venue.club), step=step)
    if earlier := await tournaments.draft_of(venue.club):
        return await move_on(admin.tx, earlier, replace(made, id=earlier.id))
    return replace(made, id=await tournaments.add(made, admin.tx.now))


async def replan(admin: Admin, drafted: Tournament, plan: Plan, step: int) -> Tournament:
    return await move_on(admin.tx, drafted, replace(drafted, plan=plan, step=step))


async def repeat_last(admin: Admin, drafted: Tournament) -> Tournament:
    if (last := await admin.tx.store.tournaments.last_started(drafted.venue.club)) is None:
        raise Refusal(Cause.GONE)
    return await replan(admin, drafted, last.plan, STEPS)


async def rename(admin: Admin, tournament: Tournament, text: str) -> Tournament:
    """No two that are under way share a name."""
    await _check_name(admin, renamed := replace(tournament, name=read_name(text)))
    return await move_on(admin.tx, tournament, renamed)


async def open_sign_up(admin: Admin, drafted: Tournament) -> Tournament:
    await _check_room(admin, drafted.venue.club)
    await _check_name(admin, drafted)
    return await move_on(admin.tx, drafted, replace(drafted, stage=Stage.SIGN_UP))


async def start(admin: Admin, tournament: Tournament, organiser: int | None = None) -> Tournament:
    """The seeds follow the ratings in its game: at real boards, those in the club."""
    if len(tournament.entrants) < FEWEST_PLAYERS:
        raise Refusal(Cause.TOO_FEW_ENTRANTS)
    tx, plan = admin.tx, tournament.plan
    in_club = partial(tx.store.club_results.rating, tournament.venue.club)
    rating_of = in_club if plan.at_boards else tx.store.ratings.get
    ratings = {one: await rating_of(one.who or 0, plan.setup.variant) for one in tournament.entrants}
    started = tournament.started(lambda one: ratings[one].points, tx.running_time)
    return await move_on(tx, tournament, replace(started, organiser=organiser, began=tx.now))


async def resume(admin: Admin, tournament: Tournament) -> None:
    """Asks for the next round's pairs again, in case their worker has failed."""
    if tournament.awaits_draw:
        await admin.tx.queue(DrawJob(0, tournament.id))


async def redraw(admin: Admin, tournament: Tournament, number: int) -> Tournament:
    """Pairs the round anew, as after a correction that came too late for it."""
    if number != tournament.round or not tournament.can_redraw:
        raise Refusal(Cause.ROUND_HAS_BEGUN)
    return await move_on(admin.tx, tournament, tournament.without_round())


async def end_early(admin: Admin, tournament: Tournament, number: int) -> Tournament:
    """Unlike a cancellation, it keeps the table and has a winner."""
    if number not in tournament.early_ends:
        raise Refusal(Cause.ROUND_HAS_BEGUN if number < tournament.round else Cause.GONE)
    return await move_on(admin.tx, tournament, tournament.ending_after(number))


def pairing_to_rule(tournament: Tournament, number: int, player: int, opponent: int) -> Pairing:
    if tournament.is_over and not tournament.plan.at_boards:
        raise Refusal(Cause.WRONG_STAGE, stage=tournament.stage)
    pairing = tournament.pairing_of(player, number)
    if pairing is None or pairing.opponent_of(player) != opponent or not tournament.can_rule(pairing):
        raise Refusal(Cause.RESULT_IS_FINAL)
    return pairing


async def set_result(admin: Admin, tournament: Tournament, pairing: Pairing, winner: int) -> Tournament:
    """Of a match online."""
    if tournament.entrants[winner].has_left:
        raise Refusal(Cause.PLAYER_HAS_LEFT)
    return await move_on(admin.tx, tournament, tournament.ruled(pairing, winner, admin.tx.running_time))


def player_to_remove(tournament: Tournament, who: int) -> int:
    if (player := tournament.player_of(who)) is None or not tournament.is_in(player):
        raise Refusal(Cause.PLAYER_HAS_LEFT)
    return player


async def remove(admin: Admin, tournament: Tournament, who: int) -> Tournament:
    """It is not their doing, so a match that they are playing is called off, and costs no rating."""
    player = player_to_remove(tournament, who)
    return await move_on(admin.tx, tournament, tournament.without(player, is_removed=True), removed=who)


async def cancel(admin: Admin, tournament: Tournament) -> Tournament:
    return await move_on(admin.tx, tournament, tournament.cancelled())


async def _check_room(admin: Admin, club: int) -> None:
    if len(await admin.tx.store.tournaments.under_way(club)) >= AT_A_TIME:
        raise Refusal(Cause.TOO_MANY_TOURNAMENTS, most=AT_A_TIME)


async def _check_name(admin: Admin, named: Tournament) -> None:
    others = await admin.tx.store.tournaments.under_way(named.venue.club)
    if named.name and any(one.id != named.id and folded(one.name) == folded(named.name) for one in others):
        raise Refusal(Cause.TITLE_IS_TAKEN, name=named.name)
