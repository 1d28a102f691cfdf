"""Whom each person has played, and the running score between them."""

from bot.domain.person import Person
from bot.store.sql import Repository


class Contacts(Repository):
    async def meet(self, person: Person, other: Person) -> int:
        """Returns the other's number among those of their name whom the person knows, themselves included."""
        namesake = await self.sql.value(
            "INSERT INTO contacts (person_id, other_id, name, namesake)"
            " SELECT ?1, ?2, ?3, 1 + coalesce(max(namesake), ?4 = ?3) FROM contacts"
            " WHERE person_id = ?1 AND name = ?3"
            " ON CONFLICT DO UPDATE SET namesake = iif(name = ?3, namesake, excluded.namesake), name = ?3"
            " RETURNING namesake",
            *(person.id, other.id, other.name, person.name),
        )
        return int(namesake)

    async def count_win(self, winner: int, loser: int, is_match: bool) -> None:
        wins = _wins(is_match)
        statement = f"UPDATE contacts SET {wins} = {wins} + 1 WHERE person_id = ? AND other_id = ?"
        await self.sql.run(statement, winner, loser)

    async def running_score(self, person: int, other: int, is_match: bool) -> tuple[int, int]:
        """In matches, or else in single games."""
        statement = f"SELECT {_wins(is_match)} FROM contacts WHERE person_id = ? AND other_id = ?"
        mine, theirs = [await self.sql.value(statement, *pair) for pair in ((person, other), (other, person))]
        return mine or 0, theirs or 0


def _wins(is_match: bool) -> str:
    return "matches_won" if is_match else "single_games_won"
