"""Each side's figures in a game, and the statistics that they add up to."""

from bot.domain.play.table import Seat
from bot.domain.review.library import DiceTally, Rivalry, Statistics
from bot.store.review.ladder import Ladder
from bot.store.sql import Repository
from engine.match.match import Match
from engine.review.totals import FEW_DECISIONS, PR_SCALE, Totals
from engine.review.verdicts import Review
from engine.rules.position import Variant
from engine.search.players import Level

RIVALRIES = 20
CHARTED_GAMES = 100

PLAYED = (
    "WITH played AS (SELECT matches.*, mine.side, other.level, other.person_id AS other_id"
    " FROM seats mine JOIN matches ON id = mine.match_id"
    " JOIN seats other ON other.match_id = id AND other.side != mine.side"
    " WHERE mine.person_id = ?1 AND other.person_id IS NOT ?1 AND origin != 'position')"
)
"""The matches that count: not those on one screen or from a set position, nor uploads of others."""
_RESULTS = "played JOIN counted_games games ON match_id = played.id JOIN results ON game_id = games.id"
OWN_RESULTS = f"{_RESULTS} AND results.side = played.side"


class Results(Repository):
    async def count_game(self, game_id: int, end: Match) -> None:
        rolls = [(event.side, event.dice) for event in end.events if event.dice][1:]
        for side in (0, 1):
            doubles = [first == second for roller, (first, second) in rolls if roller == side]
            await self.sql.put(
                "results", game_id=game_id, side=side, rolls=len(doubles), doubles=sum(doubles)
            )

    async def count_review(self, game_id: int, review: Review) -> None:
        for side in (0, 1):
            totals = Totals.of([review], side)
            await self.sql.run(
                "UPDATE results SET decisions = ?, loss = ?, luck = ? WHERE game_id = ? AND side = ?",
                *(totals.decisions, totals.loss, totals.luck, game_id, side),
            )

    async def players_of(self, game_id: int) -> dict[int, int]:
        """By side, the people for whom a game counts, as in `PLAYED`."""
        rows = await self.sql.rows(
            "SELECT mine.side, mine.person_id FROM counted_games games"
            " JOIN matches ON matches.id = games.match_id"
            " JOIN seats mine USING (match_id) JOIN people ON people.id = mine.person_id"
            " JOIN seats other ON other.match_id = matches.id AND other.side != mine.side"
            " WHERE games.id = ? AND other.person_id IS NOT people.id AND origin != 'position'"
            " AND NOT leaving",
            game_id,
        )
        return {row["side"]: row["person_id"] for row in rows}

    async def statistics(self, person: int) -> Statistics:
        prs = {variant: await self._prs(person, variant) for variant in Variant}
        mine, theirs = [await self._dice(person, own) for own in (True, False)]
        standings = {variant: await Ladder(self.sql).standing(person, variant) for variant in Variant}
        return Statistics(await self._rivalries(person), mine, theirs, prs, standings)

    async def _rivalries(self, person: int) -> list[Rivalry]:
        rows = await self.sql.rows(
            f"{PLAYED}, tallies AS (SELECT played.*, total(games.winner = side) AS won,"
            " total(games.winner != side) AS lost, total(iif(games.winner = side, points, -points)) AS points"
            " FROM played LEFT JOIN counted_games games ON match_id = played.id GROUP BY played.id"
            " HAVING count(games.id) OR (played.winner IS NOT NULL AND origin != 'file'))"
            " SELECT variant, level, tallies.other_id, name, namesake, origin = 'file' AS is_upload,"
            " sum(won), sum(lost), sum(points),"
            " total(length AND winner = side), total(length AND winner != side)"
            " FROM tallies LEFT JOIN contacts ON person_id = ?1 AND contacts.other_id = tallies.other_id"
            " GROUP BY variant, level, tallies.other_id, is_upload ORDER BY sum(won + lost) DESC LIMIT ?2",
            *(person, RIVALRIES),
        )
        return [
            Rivalry(
                Variant(variant),
                None if is_upload else Seat(other, name or "", level and Level(level), namesake or 1),
                *map(int, counts),
            )
            for variant, level, other, name, namesake, is_upload, *counts in rows
        ]

    async def _dice(self, person: int, own: bool) -> DiceTally:
        """Of this bot's own throws."""
        sums = "SELECT total(rolls), total(doubles), total(luck)"
        ((rolls, doubles, luck),) = await self.sql.rows(
            f"{PLAYED} {sums} FROM {_RESULTS} WHERE (results.side = played.side) = ?2"
            " AND origin NOT IN ('file', 'own-dice')",
            *(person, own),
        )
        return DiceTally(int(rolls), int(doubles), luck)

    async def _prs(self, person: int, variant: Variant) -> list[float]:
        latest = await self.sql.column(
            f"{PLAYED} SELECT ?2 * loss / decisions FROM {OWN_RESULTS}"
            " WHERE variant = ?3 AND decisions >= ?4 ORDER BY ended DESC, game_id DESC LIMIT ?5",
            *(person, PR_SCALE, variant, FEW_DECISIONS, CHARTED_GAMES),
        )
        return latest[::-1]
