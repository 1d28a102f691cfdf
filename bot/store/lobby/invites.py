"""Invites. Closed ones are kept for a while, so that an old link can say what became of it."""

from bot.domain.lobby import Guest, Invite
from bot.store.layout import fields_of, optional
from bot.store.sql import Repository

_GUEST = optional(
    fields_of(Guest, person="guest_id", username="guest_username"), "guest_id", "guest_username"
)
_INVITE = fields_of(Invite, host="host_id", guest=_GUEST)


class Invites(Repository):
    async def save(self, invite: Invite) -> None:
        await self.sql.put("invites", **_INVITE.write(invite))

    async def find(self, code: str) -> Invite | None:
        return next(iter(await self._select("code = ?", code)), None)

    async def open_of(self, host: int, now: float) -> list[Invite]:
        return await self._select(
            "host_id = ? AND closed IS NULL AND expires > ? ORDER BY expires", host, now
        )

    async def challenges_to(self, guest: Guest) -> list[Invite]:
        return await self._select("guest_id = ? OR guest_username = ?", guest.person, guest.username)

    async def open_to(self, person: int, now: float) -> list[Invite]:
        """The challenges that wait in their own chat."""
        return await self._select(
            "guest_id = ? AND club IS NULL AND closed IS NULL AND expires > ? ORDER BY expires", person, now
        )

    async def expired(self, now: float, most: int) -> list[Invite]:
        """Those that are yet to be closed."""
        return await self._select("closed IS NULL AND expires <= ? LIMIT ?", now, most)

    async def note_inviter(self, host: int, now: float) -> None:
        await self.sql.run("INSERT OR IGNORE INTO inviters VALUES (?, ?)", host, int(now))

    async def inviter_since(self, host: int) -> int | None:
        return await self.sql.number("SELECT since FROM inviters WHERE person_id = ?", host)

    async def _select(self, rest: str, *values: object) -> list[Invite]:
        return await self.sql.all(_INVITE, f"SELECT * FROM invites WHERE {rest}", *values)
