"""Invites. Closed ones are kept, so that an old link can say what became of it."""

from pydantic import TypeAdapter

from bot.store.sql import Shelf
from bot.table.invite import Invite

_INVITE = TypeAdapter(Invite)


class Invites(Shelf):
    async def save(self, invite: Invite) -> None:
        open_until = 0 if invite.closed else invite.expires
        values = invite.code, invite.host, open_until, _INVITE.dump_json(invite).decode()
        await self.sql.run("REPLACE INTO invites VALUES (?, ?, ?, ?)", *values)

    async def find(self, code: str) -> Invite | None:
        saved = await self.sql.value("SELECT invite FROM invites WHERE code = ?", code)
        return _INVITE.validate_json(saved) if saved else None

    async def open_of(self, host: int, now: float) -> list[Invite]:
        statement = "SELECT invite FROM invites WHERE host_id = ? AND open_until > ? ORDER BY open_until"
        return [_INVITE.validate_json(saved) for saved in await self.sql.column(statement, host, now)]
