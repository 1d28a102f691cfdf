"""The sorted mistakes of reviewed games, and the exercises that are practised or were opened lately."""

import json
from collections.abc import Collection, Iterable
from dataclasses import replace
from itertools import groupby
from operator import itemgetter

from bot.domain.coach import NEW, RETRY, TOPICS, Assignment, Drill, Exercise, Mistake, Source, Subject
from bot.domain.play.moves import read_move, write_move
from bot.store.columns import NEXT_BOARD_ID, POSITION, SEAT_COLUMNS, SEATS, seats_joined
from bot.store.layout import column, fields_of, json_column, optional
from bot.store.review.results import OWN_RESULTS, PLAYED
from bot.store.sql import Repository
from engine.review.leaks import RECENT_GAMES, Heading
from engine.review.verdicts import Decision
from engine.rules.position import Variant

MOST_COUNTED = 100

_MISTAKE = fields_of(Mistake, game="game_id", heading=fields_of(Heading))
_TELLING = f"FROM {OWN_RESULTS} WHERE sorted AND decisions > 0"
"""However short a game was, its mistakes go to practice, and so the coach counts them."""
_EXERCISE = fields_of(
    Exercise,
    person="person_id",
    position=POSITION,
    key=json_column("answer_key", Decision),
    source=optional(fields_of(Source, game="game_id", seats=SEATS), "game_id"),
    is_open="open",
    answer=column("answer", read_move, write_move),
    verdict=json_column("verdict", Decision),
    topic=column("topic", TOPICS.__getitem__),
    is_drilled="drilled",
    assignment=optional(fields_of(Assignment, table="left_table"), "lesson"),
)
_EXERCISES = (
    f"SELECT exercises.*, {SEAT_COLUMNS} FROM exercises LEFT JOIN games ON games.id = game_id"
    f" {seats_joined('games.match_id')}"
)


class Mistakes(Repository):
    async def unsorted(self, match_id: int) -> int | None:
        """One of the match's reviewed games."""
        return await self.sql.number(
            "SELECT id FROM games JOIN results ON game_id = id"
            " WHERE match_id = ? AND decisions IS NOT NULL AND NOT sorted ORDER BY id LIMIT 1",
            match_id,
        )

    async def save(self, game_id: int, mistakes: Iterable[Mistake]) -> None:
        for mistake in mistakes:
            await self.sql.put("mistakes", **_MISTAKE.write(mistake))
        await self.sql.run("UPDATE results SET sorted = 1 WHERE game_id = ?", game_id)

    async def sort_again(self, match_id: int) -> None:
        games = "SELECT id FROM games WHERE match_id = ?"
        await self.sql.run(f"UPDATE results SET sorted = 0 WHERE game_id IN ({games})", match_id)

    async def variants(self, person: int) -> list[Variant]:
        """Those of which the coach has games, the one last played first."""
        statement = f"{PLAYED} SELECT variant {_TELLING} GROUP BY variant ORDER BY max(game_id) DESC"
        return list(map(Variant, await self.sql.column(statement, person)))

    async def recent(self, person: int, variant: Variant) -> list[list[Mistake]]:
        """The person's own in each of their latest games, oldest game first."""
        rows = await self.sql.rows(
            f"{PLAYED}, latest AS (SELECT game_id, played.side, ended {_TELLING} AND variant = ?2"
            " ORDER BY ended DESC, game_id DESC LIMIT ?3)"
            " SELECT game_id, side, decision, category, phase, theme, loss"
            " FROM latest LEFT JOIN mistakes USING (game_id, side) ORDER BY ended, game_id",
            *(person, variant, RECENT_GAMES),
        )
        games = groupby(rows, itemgetter("game_id"))
        return [[_MISTAKE.read(row) for row in game if row["category"]] for _, game in games]


class Exercises(Repository):
    async def add(self, exercise: Exercise, now: float) -> Exercise:
        await self.save(exercise := replace(exercise, id=await self.sql.value(NEXT_BOARD_ID)), now)
        return exercise

    async def save(self, exercise: Exercise, now: float) -> None:
        await self.sql.put("exercises", **_EXERCISE.write(exercise), touched=now)

    async def find(self, exercise_id: int) -> Exercise | None:
        return await self._first("exercises.id = ?", exercise_id)

    async def made_from(self, person: int, game: int, decision: int) -> Exercise | None:
        return await self._first(
            "game_id = ? AND decision = ? AND exercises.person_id = ?", game, decision, person
        )

    async def assigned(self, person: int, variant: Variant, given: Assignment) -> Exercise | None:
        return await self._first(
            "exercises.person_id = ? AND topic IS NULL AND (exercises.variant, lesson, task) = (?, ?, ?)",
            *(person, variant, given.lesson, given.task),
        )

    async def like(self, exercise: Exercise) -> Exercise | None:
        """The person's that was made from the same decision, or else from the same kept position."""
        if source := exercise.source:
            return await self.made_from(exercise.person, source.game, source.decision)
        columns = POSITION.write(exercise.position)
        same = "".join(f" AND exercises.{name} = ?" for name in columns)
        return await self._first(
            f"exercises.person_id = ? AND topic = ?{same}", exercise.person, Subject.KEPT, *columns.values()
        )

    async def next_due(self, person: int, drill: Drill | None, now: float) -> Exercise | None:
        """First those that return, then new ones from the newest game, then those just missed or left."""
        own, values = _own(person, drill)
        returning = f"{own} AND due > ? AND due <= ? ORDER BY due"
        return (
            await self._first(returning, *values, NEW, now)
            or await self._first(f"{own} AND due = ? ORDER BY exercises.id DESC", *values, NEW)
            or await self._first(f"{returning}, version", *values, now, now + RETRY)
        )

    async def soonest(self, person: int, drill: Drill | None) -> float | None:
        own, values = _own(person, drill)
        due: float | None = await self.sql.value(f"SELECT min(due) FROM exercises WHERE {own}", *values)
        return due

    async def count_due(self, person: int, drill: Drill | None, now: float) -> int:
        """No further than MOST_COUNTED."""
        own, values = _own(person, drill)
        statement = f"SELECT count(*) FROM (SELECT 1 FROM exercises WHERE {own} AND due <= ? LIMIT ?)"
        return int(await self.sql.value(statement, *values, now + RETRY, MOST_COUNTED))

    async def due_by_topic(self, person: int, now: float) -> dict[Drill, int]:
        rows = await self.sql.rows(
            "SELECT variant, topic, count(*) FROM exercises"
            " WHERE person_id = ? AND topic IS NOT NULL AND due <= ? GROUP BY topic, variant",
            *(person, now + RETRY),
        )
        return {Drill(Variant(variant), TOPICS[topic]): count for variant, topic, count in rows}

    async def count_kept(self, person: int) -> int:
        statement = "SELECT count(due) FROM exercises WHERE person_id = ? AND topic = ?"
        return int(await self.sql.value(statement, person, Subject.KEPT))

    async def shelve_others(self, game_id: int, sides: Collection[int]) -> None:
        """Takes the game's mistakes out of practice, but for those of `sides` and those that were kept."""
        await self.sql.run(
            "UPDATE exercises SET shelved = due, due = NULL"
            " WHERE game_id = ?1 AND due IS NOT NULL AND topic != ?2 AND decision IN (SELECT"
            " decision FROM mistakes WHERE game_id = ?1 AND side NOT IN (SELECT value FROM json_each(?3)))",
            *(game_id, Subject.KEPT, json.dumps([*sides])),
        )

    async def lately_open(self, person: int, count: int) -> list[int]:
        statement = "SELECT id FROM exercises WHERE person_id = ? AND open ORDER BY touched DESC LIMIT ?"
        return await self.sql.column(statement, person, count)

    async def _first(self, rest: str, *values: object) -> Exercise | None:
        return await self.sql.first(_EXERCISE, f"{_EXERCISES} WHERE {rest} LIMIT 1", *values)


def _own(person: int, drill: Drill | None) -> tuple[str, tuple[object, ...]]:
    if drill is None:
        return "exercises.person_id = ? AND topic IS NOT ?", (person, Subject.OPENINGS)
    return "exercises.person_id = ? AND topic = ? AND variant = ?", (person, drill.topic, drill.variant)
