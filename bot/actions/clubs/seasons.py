"""Counting a club's matches for its season and its rating, and starting the next season."""

from dataclasses import replace
from itertools import zip_longest

from bot.actions.clubs.admin import Admin
from bot.actions.core import Transaction
from bot.domain.clubs.club import ClubResult
from bot.domain.clubs.pairing import Verdict
from bot.domain.clubs.season import Season
from bot.domain.clubs.tournament import Tournament
from bot.domain.events import Event, MatchFinished
from bot.domain.play.table import Outcome, Table, Venue
from bot.domain.refusals import Cause, Refusal
from bot.store.clubs.results import Occasion, PairingId
from engine.match.match import Score
from engine.match.terms import Terms


async def start_season(admin: Admin, club: int, after: int) -> Season:
    """`after` is the season that the admin means to end."""
    season = await admin.tx.store.seasons.current(club, admin.tx.now)
    if season.id != after:
        raise Refusal(Cause.SEASON_OVER)
    return await admin.tx.store.seasons.follow(season, admin.tx.now)


async def count_for_season(tx: Transaction, event: Event) -> None:
    """A subscriber. A match that was called off does not count."""
    match event:
        case MatchFinished(Table(venue=Venue(club), outcome=Outcome(winner=int(winner))) as table):
            season, terms = await tx.store.seasons.current(club, tx.now), table.terms
            people, score = [seat.person for seat in table.seats], table.match.score
            is_on_points = score[winner] > score[1 - winner]
            sides = _sides(people, winner, score if is_on_points else None, terms, tx.now)
            for person, rating in await _record(tx, club, Occasion(season.id, tx.now), sides):
                await tx.store.seasons.count(season, terms.variant, person, person == people[winner], rating)


async def count_real_boards(tx: Transaction, before: Tournament, tournament: Tournament) -> None:
    """A corrected result takes the old one's place: its season, its date and the ratings that it met."""
    club, terms = tournament.venue.club, tournament.plan.setup.terms
    for number, (old, new) in enumerate(zip_longest(before.pairings, tournament.pairings)):
        if new is None or new == old:
            continue
        source, was_played = (tournament.id, number), old and old.verdict is Verdict.PLAYED
        earlier = await tx.store.club_results.retract(source) if was_played else None
        if new.verdict is Verdict.PLAYED and new.winner is not None:
            occasion = earlier or Occasion((await tx.store.seasons.current(club, tx.now)).id, tx.now)
            players = [tournament.entrants[player].who for player in new.players if player is not None]
            sides = _sides(players, new.side_of(new.winner), new.score, terms, occasion.at)
            await _record(tx, club, occasion, sides, source)


def _sides(
    players: list[int | None], winner: int, score: Score | None, terms: Terms, at: float
) -> list[ClubResult]:
    points = score or (None, None)
    return [
        ClubResult(
            players[side],
            players[1 - side],
            terms.variant,
            terms.length,
            side == winner,
            points[side],
            points[1 - side],
            at,
        )
        for side in (0, 1)
    ]


async def _record(
    tx: Transaction, club: int, occasion: Occasion, sides: list[ClubResult], source: PairingId | None = None
) -> list[tuple[int, float]]:
    """Returns the players with their new ratings in the club. Whoever is erased counts as a newcomer."""
    results, kept, rated = tx.store.club_results, [], []
    ratings = [await results.rating(club, one.who or 0, one.variant, occasion.row) for one in sides]
    for result, own, other in zip(sides, ratings, reversed(ratings), strict=True):
        if result.who:
            points = own.after(other, max(result.length, 1), result.has_won).points
            kept.append(replace(result, change=points - own.points))
            rated.append((result.who, points))
    await results.add(club, occasion, kept, source)
    return rated
