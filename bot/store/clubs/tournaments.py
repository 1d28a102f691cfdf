"""Tournaments, with their entrants and pairings."""

from dataclasses import replace
from operator import itemgetter

from bot.domain.clubs.formats import FORMATS
from bot.domain.clubs.pairing import Pairing
from bot.domain.clubs.tournament import Entrant, Plan, Tournament
from bot.domain.person import Setup
from bot.store.layout import Layout, column, fields_of, pair
from bot.store.sql import Repository

_PLAN = fields_of(Plan, format=column("format", FORMATS.__getitem__), setup=fields_of(Setup, level=None))
_TOURNAMENT = fields_of(Tournament, id=Layout(itemgetter("id")), plan=_PLAN, entrants=None, pairings=None)
_ENTRANT = fields_of(Entrant, person="person_id", name=Layout(itemgetter("name")), is_removed="removed")
_PAIRING = fields_of(
    Pairing, players=pair("player_0", "player_1"), ready=pair("ready_0", "ready_1"), table="match_id"
)
_UNDER_WAY = "stage IN ('sign-up', 'playing')"
_ENTRANTS = (
    "SELECT person_id, iif(NOT leaving, name, '') AS name, has_left, removed FROM entrants"
    " LEFT JOIN people ON people.id = person_id WHERE tournament_id = ? ORDER BY player"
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

    async def latest(self, club: int) -> Tournament | None:
        return await self.find(await self.sql.value("SELECT max(id) FROM tournaments WHERE club = ?", club))

    async def at_table(self, table_id: int) -> Tournament | None:
        return await self.find(
            await self.sql.value("SELECT tournament_id FROM pairings WHERE match_id = ?", table_id)
        )

    async def entered_by(self, person: int) -> list[Tournament]:
        """Those that are not over."""
        ids = await self.sql.column(
            "SELECT id FROM entrants JOIN tournaments ON id = tournament_id"
            f" WHERE person_id = ? AND {_UNDER_WAY}",
            person,
        )
        return [found for tournament_id in ids if (found := await self.find(tournament_id))]

    async def is_under_way(self, club: int) -> bool:
        return bool(await self.sql.value(f"SELECT 1 FROM tournaments WHERE club = ? AND {_UNDER_WAY}", club))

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
