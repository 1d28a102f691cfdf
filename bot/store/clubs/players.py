"""A club's players: its members, and its guests, who need no Telegram."""

from bot.store.sql import Repository

NAME = "coalesce(guests.name, iif(NOT leaving, people.name, ''))"
"""Of what `named` has joined."""


def named(person: str, guest: str) -> str:
    return f"LEFT JOIN people ON people.id = {person} LEFT JOIN guests ON guests.id = {guest}"


def own_column(who: int) -> str:
    """A player is stored in one of two, so that erasing a person or a guest takes their rows along."""
    return "person_id" if who > 0 else "guest_id"


class Members(Repository):
    """Those who have turned to the bot inside the club's group."""

    async def note(self, club: int, person: int) -> None:
        await self.sql.run("INSERT OR IGNORE INTO members VALUES (?, ?)", person, club)

    async def is_known(self, club: int, person: int) -> bool:
        return bool(
            await self.sql.value("SELECT 1 FROM members WHERE (person_id, club) = (?, ?)", person, club)
        )

    async def clubs_of(self, person: int, most: int) -> list[int]:
        return await self.sql.column("SELECT club FROM members WHERE person_id = ? LIMIT ?", person, most)


class Guests(Repository):
    async def of(self, club: int) -> dict[int, str]:
        """By their names' order."""
        rows = await self.sql.rows("SELECT id, name FROM guests WHERE club = ?", club)
        return {row["id"]: row["name"] for row in sorted(rows, key=lambda row: row["name"].casefold())}

    async def add(self, club: int, name: str) -> int:
        return await self.sql.insert("guests", club=club, name=name)

    async def rename(self, guest: int, name: str) -> None:
        await self.sql.run("UPDATE guests SET name = ? WHERE id = ?", name, guest)

    async def erase(self, guest: int) -> None:
        await self.sql.run("DELETE FROM guests WHERE id = ?", guest)
