"""Finished games and their reviews."""

import zlib
from sqlite3 import Row

from pydantic import TypeAdapter

from bot.store.sql import Shelf
from bot.table.finished import FinishedGame
from bot.table.sheet import Sheet
from bot.table.table import Seats, Table
from engine.review.verdicts import Review

_SEATS, _SHEET, _HINTED = TypeAdapter(Seats), TypeAdapter(Sheet), TypeAdapter(frozenset[int])
_REVIEW = TypeAdapter(Review)


class Games(Shelf):
    async def add_played(self, table: Table, now: float) -> int:
        series = await self.sql.value("SELECT min(id) FROM games WHERE table_id = ?", table.id)
        return await self._add(series, table.game, table.id, now, table.seats, table.sheet, table.hinted)

    async def add_imported(self, seats: Seats, sheets: list[Sheet], now: float) -> int:
        """Returns the id of the first."""
        series = await self._add(None, 1, None, now, seats, sheets[0], frozenset())
        for number, sheet in enumerate(sheets[1:], 2):
            await self._add(series, number, None, now, seats, sheet, frozenset())
        return series

    async def find(self, game_id: int) -> FinishedGame | None:
        return next(iter(await self._select("WHERE id = ?", game_id)), None)

    async def of_series(self, series: int) -> list[FinishedGame]:
        return await self._select("WHERE series = ? ORDER BY id", series)

    async def of_table(self, table_id: int) -> list[FinishedGame]:
        return await self._select("WHERE table_id = ? ORDER BY id", table_id, reviews=False)

    async def of_person(self, person: int, skip: int, count: int) -> list[FinishedGame]:
        """Newest first, without their reviews."""
        ids = "SELECT game_id FROM results WHERE person_id = ? ORDER BY game_id DESC LIMIT ? OFFSET ?"
        return await self._select(f"WHERE id IN ({ids}) ORDER BY id DESC", person, count, skip, reviews=False)

    async def with_friends(self, person: int) -> list[FinishedGame]:
        ids = "SELECT game_id FROM results WHERE person_id = ? AND friend_id IS NOT NULL"
        return await self._select(f"WHERE id IN ({ids})", person, reviews=False)

    async def reviewed(self, game_id: int, whole_match: bool) -> dict[int, bool]:
        """For the game, or each game of its match, whether it has its review."""
        which = "series = (SELECT series FROM games WHERE id = ?)" if whole_match else "id = ?"
        rows = await self.sql.rows(
            f"SELECT id, review IS NOT NULL FROM games WHERE {which} ORDER BY id", game_id
        )
        return {found: bool(done) for found, done in rows}

    async def save_review(self, game_id: int, review: Review) -> None:
        packed = zlib.compress(_REVIEW.dump_json(review))
        await self.sql.run("UPDATE games SET review = ? WHERE id = ?", packed, game_id)

    async def save_seats(self, game_id: int, seats: Seats) -> None:
        await self.sql.run(
            "UPDATE games SET seats = ? WHERE id = ?", _SEATS.dump_json(seats).decode(), game_id
        )

    async def _add(
        self,
        series: int | None,
        number: int,
        table_id: int | None,
        ended: float,
        seats: Seats,
        sheet: Sheet,
        hinted: frozenset[int],
    ) -> int:
        json = [
            dumped.decode()
            for dumped in (_SEATS.dump_json(seats), _SHEET.dump_json(sheet), _HINTED.dump_json(hinted))
        ]
        statement = "INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, NULL) RETURNING id"
        game_id = int(await self.sql.value(statement, series, number, table_id, ended, *json))
        await self.sql.run("UPDATE games SET series = id WHERE id = ? AND series IS NULL", game_id)
        for person in {seat.person for seat in seats if seat.person}:
            await self.sql.run("INSERT INTO results (person_id, game_id) VALUES (?, ?)", person, game_id)
        return game_id

    async def _select(self, rest: str, *values: object, reviews: bool = True) -> list[FinishedGame]:
        columns = f"id, series, number, seats, sheet, hinted, ended, {'review' if reviews else 'NULL'}"
        return [_read(row) for row in await self.sql.rows(f"SELECT {columns} FROM games {rest}", *values)]


def _read(row: Row) -> FinishedGame:
    game_id, series, number, seats, sheet, hinted, ended, review = row
    return FinishedGame(
        game_id,
        series,
        number,
        _SEATS.validate_json(seats),
        _SHEET.validate_json(sheet),
        _HINTED.validate_json(hinted),
        ended,
        _REVIEW.validate_json(zlib.decompress(review)) if review else None,
    )
