"""Tournaments, with their entrants and pairings."""

from sqlite3 import Row

from bot.domain.clubs.pairing import Pairing, Verdict
from bot.domain.clubs.tournament import Entrant, Format, Plan, Stage, Tournament
from bot.domain.person import Setup
from bot.domain.play.table import Venue
from bot.domain.play.timer import TimeControl
from bot.store.columns import Columns, pair, spaced, venue_columns
from bot.store.sql import Repository
from engine.match.terms import Scoring
from engine.rules.position import Variant

_UNDER_WAY = "stage IN ('sign-up', 'playing')"
_ENTRANTS = (
    "SELECT person_id, iif(NOT leaving, name, ''), has_left, removed FROM entrants"
    " LEFT JOIN people ON people.id = person_id WHERE tournament_id = ? ORDER BY player"
)


class Tournaments(Repository):
    async def add(self, draft: Tournament, now: float) -> int:
        return await self.sql.insert("tournaments", **_columns(draft), touched=now)

    async def save(self, before: Tournament, tournament: Tournament, now: float) -> None:
        """Writes only the entrants and pairings that have changed."""
        own = {"tournament_id": tournament.id}
        await self.sql.put("tournaments", id=tournament.id, **_columns(tournament), touched=now)
        if len(tournament.entrants) < len(before.entrants):
            statement = "DELETE FROM entrants WHERE tournament_id = ? AND player >= ?"
            await self.sql.run(statement, tournament.id, len(tournament.entrants))
        for player, entrant in enumerate(tournament.entrants):
            if before.entrants[player : player + 1] != (entrant,):
                await self.sql.put("entrants", **own, player=player, **_entrant_columns(entrant))
        for number, pairing in enumerate(tournament.pairings):
            if before.pairings[number : number + 1] != (pairing,):
                await self.sql.put("pairings", **own, number=number, **_pairing_columns(pairing))

    async def find(self, tournament_id: int | None) -> Tournament | None:
        row = await self.sql.row("SELECT * FROM tournaments WHERE id = ?", tournament_id)
        if row is None:
            return None
        entrants = await self.sql.rows(_ENTRANTS, tournament_id)
        pairings = await self.sql.rows(
            "SELECT * FROM pairings WHERE tournament_id = ? ORDER BY number", tournament_id
        )
        return Tournament(
            row["id"],
            Venue(row["club"], row["topic"]),
            _read_plan(row),
            Stage(row["stage"]),
            tuple(Entrant(person, name, *map(bool, flags)) for person, name, *flags in entrants),
            tuple(map(_read_pairing, pairings)),
            row["deadline"],
            row["alarm"],
        )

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
        club: int | None = await self.sql.value("SELECT club FROM tournaments WHERE id = ?", tournament_id)
        return club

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


def _columns(tournament: Tournament) -> Columns:
    plan, setup = tournament.plan, tournament.plan.setup
    return {
        **venue_columns(tournament.venue),
        "format": plan.format,
        "variant": setup.variant,
        "scoring": setup.scoring,
        "length": setup.length,
        "koks": setup.koks,
        "clock": setup.clock,
        "round_time": plan.round_time,
        "stage": tournament.stage,
        "deadline": tournament.deadline,
        "alarm": tournament.alarm,
    }


def _read_plan(row: Row) -> Plan:
    setup = Setup(
        Variant(row["variant"]),
        scoring=Scoring(row["scoring"]),
        length=row["length"],
        koks=bool(row["koks"]),
        clock=TimeControl(row["clock"]),
    )
    return Plan(Format(row["format"]), setup, row["round_time"])


def _entrant_columns(entrant: Entrant) -> Columns:
    return {"person_id": entrant.person, "has_left": entrant.has_left, "removed": entrant.is_removed}


def _pairing_columns(pairing: Pairing) -> Columns:
    return {
        "round": pairing.round,
        "player_0": pairing.players[0],
        "player_1": pairing.players[1],
        "ready_0": pairing.ready[0],
        "ready_1": pairing.ready[1],
        "match_id": pairing.table,
        "verdict": pairing.verdict,
        "winner": pairing.winner,
        "score": pairing.score and spaced(pairing.score),
    }


def _read_pairing(row: Row) -> Pairing:
    return Pairing(
        row["round"],
        (row["player_0"], row["player_1"]),
        (row["ready_0"], row["ready_1"]),
        row["match_id"],
        row["verdict"] and Verdict(row["verdict"]),
        row["winner"],
        row["score"] and pair(row["score"]),
    )
