"""The matches that came from files, and the names under which their senders play."""

import json
from datetime import date

from bot.domain.review.library import Upload, name_key
from bot.store.columns import SEAT_COLUMNS, SEATS, seats_joined
from bot.store.layout import column, fields_of
from bot.store.sql import Repository
from engine.match.record import Fault, FaultKind, Record
from engine.rules.steps import Rule

KEPT_FAULTS = 5


def _read_faults(text: str) -> tuple[Fault, ...]:
    return tuple(
        Fault(FaultKind(kind), game, move, side, line, rule and Rule[rule])
        for kind, game, move, side, line, rule in json.loads(text)
    )


_UPLOAD = fields_of(
    Upload,
    id="match_id",
    person="person_id",
    seats=SEATS,
    is_settled="settled",
    faults=column("faults", _read_faults),
    date=column("date", date.fromisoformat),
)
_UPLOADS = f"SELECT uploads.*, {SEAT_COLUMNS} FROM uploads {seats_joined('uploads.match_id')}"


class Uploads(Repository):
    async def add(self, match_id: int, person: int, file: int | None, record: Record) -> None:
        written = [
            [fault.kind, fault.game, fault.move, fault.side, fault.line, fault.rule and fault.rule.name]
            for fault in record.faults[:KEPT_FAULTS]
        ]
        await self.sql.put(
            "uploads",
            match_id=match_id,
            person_id=person,
            file=file,
            faults=json.dumps(written),
            fault_count=len(record.faults),
            date=record.date and record.date.isoformat(),
        )

    async def find(self, match_id: int) -> Upload | None:
        return next(iter(await self._select("uploads.match_id = ?", match_id)), None)

    async def of_file(self, file: int) -> list[Upload]:
        return await self._select("file = ?", file)

    async def count_reviewed(self, file: int) -> int:
        waiting = "SELECT 1 FROM games JOIN results ON game_id = id WHERE match_id = uploads.match_id"
        statement = f"SELECT count(*) FROM uploads WHERE file = ? AND NOT EXISTS ({waiting} AND loss IS NULL)"
        return int(await self.sql.value(statement, file))

    async def unsettled(self, person: int) -> list[Upload]:
        return await self._select("uploads.person_id = ? AND NOT settled", person)

    async def settle(self, upload: Upload, side: int | None) -> None:
        """The other seat keeps its name, and is nobody's. With neither side, both are the sender's."""
        await self.sql.run("UPDATE uploads SET settled = 1 WHERE match_id = ?", upload.id)
        await self.sql.run(
            "UPDATE seats SET person_id = iif(side = coalesce(?, side), ?, NULL) WHERE match_id = ?",
            *(side, upload.person, upload.id),
        )

    async def settle_rest(self, file: int) -> None:
        await self.sql.run("UPDATE uploads SET settled = 1 WHERE file = ?", file)

    async def is_alias(self, person: int, name: str) -> bool:
        statement = "SELECT 1 FROM aliases WHERE person_id = ? AND name = ?"
        return bool(await self.sql.rows(statement, person, name_key(name)))

    async def add_alias(self, person: int, name: str) -> None:
        await self.sql.run("INSERT OR IGNORE INTO aliases VALUES (?, ?)", person, name_key(name))

    async def remove_alias(self, person: int, name: str) -> None:
        await self.sql.run("DELETE FROM aliases WHERE person_id = ? AND name = ?", person, name_key(name))

    async def shorten(self, match_id: int, games: int) -> bool:
        """By a game at a time. True once it has no more than so many."""
        last = "SELECT max(id) FROM games WHERE match_id = ? AND number > ?"
        await self.sql.run(f"DELETE FROM games WHERE id = ({last})", match_id, games)
        return not await self.sql.value(last, match_id, games)

    async def remove_some(self, match_id: int) -> bool:
        """True once the match is gone."""
        if not await self.shorten(match_id, 0):
            return False
        await self.sql.run("DELETE FROM matches WHERE id = ?", match_id)
        return True

    async def _select(self, which: str, *values: object) -> list[Upload]:
        return await self.sql.all(_UPLOAD, f"{_UPLOADS} WHERE {which} ORDER BY uploads.match_id", *values)
