"""Every match that a club has seen, with a row for each of its players. Their ratings are sums of these."""

from dataclasses import dataclass
from operator import itemgetter

from bot.domain.clubs.club import ClubResult, Rated, Rival
from bot.domain.online import Rating
from bot.store.clubs.players import NAME, named, own_column
from bot.store.layout import Layout, fields_of
from bot.store.lobby.people import IS_LISTED
from bot.store.sql import Repository
from engine.rules.position import Variant

WHO = "coalesce(person_id, -guest_id)"
POINTS = f"{Rating().points} + total(change)"
IS_SHOWN = f"(guests.id OR {IS_LISTED})"
_OPPONENT = "coalesce(opponent_id, -opponent_guest_id)"
_WITH_OPPONENTS = f"club_results {named('opponent_id', 'opponent_guest_id')}"


def _player(name: str, person: str, guest: str) -> Layout[int | None]:
    return Layout(
        itemgetter(name),
        lambda who: {person: who if who and who > 0 else None, guest: -who if who and who < 0 else None},
    )


_RESULT = fields_of(
    ClubResult,
    who=_player("who", "person_id", "guest_id"),
    opponent=_player("opponent", "opponent_id", "opponent_guest_id"),
)

PairingId = tuple[int, int]
"""Of a result from a real board: its tournament, and its place among the pairings."""


@dataclass(frozen=True)
class Occasion:
    """Where a match stands in its club's history."""

    season: int
    at: float
    row: int | None = None
    """The first of those that it had before it was corrected."""


class ClubResults(Repository):
    async def add(
        self, club: int, occasion: Occasion, sides: list[ClubResult], source: PairingId | None
    ) -> None:
        tournament, pairing = source or (None, None)
        place = {"club": club, "season_id": occasion.season, "tournament_id": tournament, "pairing": pairing}
        for number, result in enumerate(sides):
            row = occasion.row and occasion.row + number
            await self.sql.insert("club_results", id=row, **place, **_RESULT.write(result))

    async def retract(self, source: PairingId) -> Occasion | None:
        rows = await self.sql.rows(
            "DELETE FROM club_results WHERE (tournament_id, pairing) = (?, ?) RETURNING season_id, at, id",
            *source,
        )
        return Occasion(*min(map(tuple, rows))) if rows else None

    async def rating(self, club: int, who: int, variant: Variant, before_row: int | None = None) -> Rating:
        ((points, experience),) = await self.sql.rows(
            f"SELECT {POINTS}, total(max(length, 1)) FROM club_results"
            f" WHERE ({own_column(who)}, club, variant) = (?1, ?2, ?3) AND (?4 IS NULL OR id < ?4)",
            *(abs(who), club, variant, before_row),
        )
        return Rating(points, int(experience))

    async def rated(self, club: int, variant: Variant) -> list[Rated]:
        """The best first, without those who stay off the lists."""
        rows = await self.sql.rows(
            f"SELECT {WHO}, {NAME}, {POINTS}, sum(max(club_results.length, 1))"
            f" FROM club_results {named('person_id', 'guest_id')}"
            f" WHERE club_results.club = ? AND club_results.variant = ? AND {IS_SHOWN}"
            " GROUP BY 1 ORDER BY 3 DESC",
            *(club, variant),
        )
        return [Rated(who, name, Rating(points, experience)) for who, name, points, experience in rows]

    async def of(self, club: int, person: int, skip: int, most: int) -> list[ClubResult]:
        """The latest first."""
        return await self.sql.all(
            _RESULT,
            f"SELECT *, {WHO} AS who, {_OPPONENT} AS opponent FROM club_results"
            " WHERE person_id = ? AND club = ? ORDER BY at DESC, id DESC LIMIT ? OFFSET ?",
            *(person, club, most, skip),
        )

    async def rivals(self, club: int, person: int) -> list[Rival]:
        """Those met most often first."""
        rows = await self.sql.rows(
            f"SELECT {_OPPONENT}, {NAME}, sum(has_won), sum(NOT has_won) FROM {_WITH_OPPONENTS}"
            " WHERE person_id = ? AND club_results.club = ? GROUP BY 1 ORDER BY count(*) DESC, 2",
            *(person, club),
        )
        return [Rival(*row) for row in rows]
