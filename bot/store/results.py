"""What each game adds to a person's statistics and to their blunders to practise."""

from bot.store.sql import Shelf
from bot.table.statistics import Fortune, Rivalry, Statistics
from bot.table.table import Seat, Table
from engine.review.totals import Totals
from engine.review.verdicts import Mark, Review
from engine.rules.position import Variant
from engine.search.players import Level

RIVALRIES = 20
CHARTED_GAMES = 100


class Results(Shelf):
    async def count_game(self, game_id: int, table: Table, side: int) -> None:
        match, opponent = table.match, table.seats[1 - side]
        result = match.results[-1]
        rolls = [(event.side, event.dice) for event in match.events if event.dice][1:]
        mine, theirs = ([a == b for who, (a, b) in rolls if who == roller] for roller in (side, 1 - side))
        await self.sql.run(
            "UPDATE results"
            " SET (variant, level, friend_id, points, rolls, doubles, their_rolls, their_doubles)"
            " = (?, ?, ?, ?, ?, ?, ?, ?) WHERE person_id = ? AND game_id = ?",
            *(match.terms.variant, opponent.level, opponent.person),
            result.points if result.winner == side else -result.points,
            *(len(mine), sum(mine), len(theirs), sum(theirs)),
            *(table.seats[side].person, game_id),
        )

    async def count_review(self, game_id: int, review: Review, person: int, side: int) -> None:
        mine, theirs = Totals.of([review], side), Totals.of([review], 1 - side)
        await self.sql.run(
            "UPDATE results SET pr = ?, luck = ?, their_luck = ? WHERE person_id = ? AND game_id = ?",
            *(mine.pr if mine.decisions else None, mine.luck, theirs.luck, person, game_id),
        )
        for number, decision in enumerate(review.decisions):
            if decision.side == side and decision.counted and decision.mark is Mark.BLUNDER:
                await self.sql.run(
                    "INSERT OR IGNORE INTO blunders VALUES (?, ?, ?, 0)", person, game_id, number
                )

    async def statistics(self, person: int) -> Statistics:
        rivalries = await self.sql.rows(
            "SELECT variant, level, friend_id, json_extract(person, '$.name'),"
            " sum(points > 0), sum(points < 0), sum(points)"
            " FROM results LEFT JOIN people ON id = friend_id WHERE person_id = ? AND variant IS NOT NULL"
            " GROUP BY variant, level, friend_id ORDER BY count(*) DESC LIMIT ?",
            *(person, RIVALRIES),
        )
        (dice,) = await self.sql.rows(
            "SELECT total(rolls), total(doubles), total(luck), total(their_rolls), total(their_doubles),"
            " total(their_luck) FROM results WHERE person_id = ?",
            person,
        )
        latest = "SELECT pr FROM results WHERE person_id = ? AND variant = ? AND pr IS NOT NULL"
        latest += " ORDER BY game_id DESC LIMIT ?"
        return Statistics(
            [
                Rivalry(Variant(variant), Seat(friend, name or "", level and Level(level)), won, lost, points)
                for variant, level, friend, name, won, lost, points in rivalries
            ],
            Fortune(int(dice[0]), int(dice[1]), dice[2]),
            Fortune(int(dice[3]), int(dice[4]), dice[5]),
            {
                variant: (await self.sql.column(latest, person, variant, CHARTED_GAMES))[::-1]
                for variant in Variant
            },
        )

    async def serve_blunder(self, person: int) -> tuple[int, int] | None:
        """The game and the decision of the newest among those served least often."""
        rows = await self.sql.rows(
            "UPDATE blunders SET served = served + 1 WHERE (person_id, game_id, decision) ="
            " (SELECT person_id, game_id, decision FROM blunders WHERE person_id = ?"
            " ORDER BY served, game_id DESC LIMIT 1) RETURNING game_id, decision",
            person,
        )
        return (rows[0][0], rows[0][1]) if rows else None

    async def solve_blunder(self, person: int, game_id: int, decision: int) -> None:
        statement = "DELETE FROM blunders WHERE person_id = ? AND game_id = ? AND decision = ?"
        await self.sql.run(statement, person, game_id, decision)

    async def blunders_left(self, person: int) -> int:
        return int(await self.sql.value("SELECT count(*) FROM blunders WHERE person_id = ?", person))
