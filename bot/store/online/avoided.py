"""Whom each person has asked never to meet again."""

from bot.store.sql import Repository


def are_apart(one: str, other: str) -> str:
    """The condition that either of two people avoids the other."""
    return (
        f"EXISTS (SELECT 1 FROM avoided WHERE avoided.person_id = {one} AND other_id = {other}"
        f" OR avoided.person_id = {other} AND other_id = {one})"
    )


class Avoided(Repository):
    async def add(self, person: int, other: int) -> None:
        await self.sql.run("INSERT OR IGNORE INTO avoided VALUES (?, ?)", person, other)

    async def remove(self, person: int, other: int) -> None:
        await self.sql.run("DELETE FROM avoided WHERE person_id = ? AND other_id = ?", person, other)

    async def are_apart(self, one: int, other: int) -> bool:
        return bool(await self.sql.value(f"SELECT {are_apart('?1', '?2')}", one, other))
