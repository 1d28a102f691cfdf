"""Invites. Closed ones are kept for a while, so that an old link can say what became of it."""

from sqlite3 import Row

from bot.domain.lobby.invite import Guest, Invite, Standing
from bot.domain.play.timer import TimeControl
from bot.store.columns import read_terms, read_venue, terms_columns, venue_columns
from bot.store.sql import Repository


class Invites(Repository):
    async def save(self, invite: Invite) -> None:
        await self.sql.put(
            "invites",
            code=invite.code,
            host_id=invite.host,
            guest_id=invite.guest and invite.guest.person,
            guest_username=invite.guest and invite.guest.username,
            **venue_columns(invite.venue),
            **terms_columns(invite.terms),
            clock=invite.clock,
            expires=invite.expires,
            closed=invite.closed,
        )

    async def find(self, code: str) -> Invite | None:
        return next(iter(await self._select("code = ?", code)), None)

    async def open_of(self, host: int, now: float) -> list[Invite]:
        return await self._select(
            "host_id = ? AND closed IS NULL AND expires > ? ORDER BY expires", host, now
        )

    async def challenges_to(self, guest: Guest) -> list[Invite]:
        return await self._select("guest_id = ? OR guest_username = ?", guest.person, guest.username)

    async def expired(self, now: float, most: int) -> list[Invite]:
        """Those that are yet to be closed."""
        return await self._select("closed IS NULL AND expires <= ? LIMIT ?", now, most)

    async def note_inviter(self, host: int, now: float) -> None:
        await self.sql.run("INSERT OR IGNORE INTO inviters VALUES (?, ?)", host, int(now))

    async def inviter_since(self, host: int) -> int | None:
        since: int | None = await self.sql.value("SELECT since FROM inviters WHERE person_id = ?", host)
        return since

    async def _select(self, rest: str, *values: object) -> list[Invite]:
        return [_read(row) for row in await self.sql.rows(f"SELECT * FROM invites WHERE {rest}", *values)]


def _read(row: Row) -> Invite:
    closed = row["closed"] and Standing(row["closed"])
    clock = TimeControl(row["clock"])
    guest = (
        Guest(row["guest_id"], row["guest_username"]) if row["guest_id"] or row["guest_username"] else None
    )
    return Invite(
        row["code"], row["host_id"], read_terms(row), clock, row["expires"], read_venue(row), closed, guest
    )
