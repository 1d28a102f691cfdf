"""Tournaments, with their entrants and pairings."""

from dataclasses import replace
from operator import itemgetter

from bot.domain.clubs.formats import VARIATIONS
from bot.domain.clubs.pairing import Pairing
from bot.domain.clubs.tournament import Entrant, Plan, Tournament
from bot.domain.person import Setup
from bot.store.clubs.players import NAME, named, own_column
from bot.store.layout import Layout, column, fields_of, pair
from bot.store.sql import Repository

_PLAN = fields_of(Plan, format=column("format", VARIATIONS.__getitem__), setup=fields_of(Setup, level=None))
_TOURNAMENT = fields_of(Tournament, id=Layout(itemgetter("id")), plan=_PLAN, entrants=None, pairings=None)
_ENTRANT = fields_of(
    Entrant, person="person_id", name=Layout(itemgetter("name")), is_removed="removed", guest="guest_id"
)
_PAIRING = fields_of(
    Pairing,
    players=pair("player_0", "player_1"),
    ready=pair("ready_0", "ready_1"),
    table="match_id",
    is_disputed="disputed",
)
_UNDER_WAY = "stage IN ('sign-up', 'playing')"
_ENTRANTS = (
    f"SELECT entrants.*, {NAME} AS name FROM entrants {named('person_id', 'guest_id')}"
    " WHERE tournament_id = ? ORDER BY player"
)


class Tournaments(Repository):
    async def add(self, draft: Tournament, now: float) -> int:
        return await self.sql.insert("tournaments", **_TOURNAMENT.write(draft), touched=now)

    async def save(self, before: Tournament, tournament: Tournament, now: float) -> None:
        """Writes only the entrants and pairings that have changed."""
        own = {"tournament_id": tournament.id}
        await self.sql.put("tournaments", id=tournament.id, **_TOURNAMENT.write(tournament), touched=now)
        if len(tournament.entrants) < len(before.entrants):
            statement = "DELETE FROM entrants WHERE tournament_id = ? AND player >= ?"
            await self.sql.run(statement, tournament.id, len(tournament.entrants))
        if len(tournament.pairings) < len(before.pairings):
            statement = "DELETE FROM pairings WHERE tournament_id = ? AND number >= ?"
            await self.sql.run(statement, tournament.id, len(tournament.pairings))
        for player, entrant in enumerate(tournament.entrants):
            if before.entrants[player : player + 1] != (entrant,):
                await self.sql.put("entrants", **own, player=player, **_ENTRANT.write(entrant))
        for number, pairing in enumerate(tournament.pairings):
            if before.pairings[number : number + 1] != (pairing,):
                await self.sql.put("pairings", **own, number=number, **_PAIRING.write(pairing))

    async def find(self, tournament_id: int | None) -> Tournament | None:
        found = await self.sql.first(_TOURNAMENT, "SELECT * FROM tournaments WHERE id = ?", tournament_id)
        if found is None:
            return None
        entrants = await self.sql.all(_ENTRANT, _ENTRANTS, found.id)
        statement = "SELECT * FROM pairings WHERE tournament_id = ? ORDER BY number"
        pairings = await self.sql.all(_PAIRING, statement, found.id)
        return replace(found, entrants=tuple(entrants), pairings=tuple(pairings))

    async def draft_of(self, club: int) -> Tournament | None:
        statement = "SELECT id FROM tournaments WHERE club = ? AND stage = 'draft'"
        return await self.find(await self.sql.value(statement, club))

    async def under_way(self, club: int) -> list[Tournament]:
        """Like the next two, without their entrants and pairings."""
        statement = f"SELECT * FROM tournaments WHERE club = ? AND {_UNDER_WAY} ORDER BY id"
        return await self.sql.all(_TOURNAMENT, statement, club)

    async def last_started(self, club: int) -> Tournament | None:
        statement = "SELECT * FROM tournaments WHERE club = ? AND began ORDER BY began DESC, id DESC LIMIT 1"
        return await self.sql.first(_TOURNAMENT, statement, club)

    async def finished(self, club: int, skip: int, most: int) -> list[Tournament]:
        """The latest first."""
        statement = "SELECT * FROM tournaments WHERE club = ? AND stage = 'finished' ORDER BY id DESC"
        return await self.sql.all(_TOURNAMENT, f"{statement} LIMIT ? OFFSET ?", club, most, skip)

    async def next_number(self, club: int) -> int:
        """One that was cancelled before its start gives its number back."""
        statement = "SELECT max(number) FROM tournaments WHERE club = ? AND (began OR stage = 'sign-up')"
        return 1 + (await self.sql.number(statement, club) or 0)

    async def boards_taken(self, club: int, beside: int) -> list[int]:
        """In the club's other tournaments, which may share a room with this one."""
        return await self.sql.column(
            "SELECT board FROM tournaments JOIN pairings ON tournament_id = id"
            " WHERE club = ? AND stage = 'playing' AND id != ? AND verdict IS NULL AND board",
            *(club, beside),
        )

    async def at_table(self, table_id: int) -> Tournament | None:
        return await self.find(
            await self.sql.value("SELECT tournament_id FROM pairings WHERE match_id = ?", table_id)
        )

    async def entered_by(self, who: int) -> list[Tournament]:
        """Those that are not over."""
        ids = await self.sql.column(
            "SELECT id FROM entrants JOIN tournaments ON id = tournament_id"
            f" WHERE {own_column(who)} = ? AND {_UNDER_WAY}",
            abs(who),
        )
        return [found for tournament_id in ids if (found := await self.find(tournament_id))]

    async def unreachable(self, tournament_id: int) -> list[int]:
        """Its entrants who have blocked the bot, or never started it."""
        statement = "SELECT id FROM entrants JOIN chats ON id = person_id WHERE tournament_id = ? AND closed"
        return await self.sql.column(statement, tournament_id)

    async def club_of(self, tournament_id: int) -> int | None:
        return await self.sql.number("SELECT club FROM tournaments WHERE id = ?", tournament_id)

    async def alarmed(self, now: float) -> list[int]:
        return await self.sql.column("SELECT id FROM tournaments WHERE alarm <= ? ORDER BY alarm", now)

    async def put_off_alarm(self, tournament_id: int, until: float) -> None:
        await self.sql.run("UPDATE tournaments SET alarm = ? WHERE id = ?", until, tournament_id)

    async def charge(self, table_id: int, side: int | None, now: float) -> tuple[float, float]:
        """From now on the table waits for `side`. Returns the seconds that each has kept it waiting."""
        ((first, second),) = await self.sql.rows(
            "INSERT INTO time_used VALUES (?1, 0, 0, ?2, ?3) ON CONFLICT DO UPDATE SET"
            " by_0 = by_0 + (side IS 0) * (?3 - since), by_1 = by_1 + (side IS 1) * (?3 - since),"
            " side = ?2, since = ?3 RETURNING by_0, by_1",
            *(table_id, side, now),
        )
        return first, second
