"""People, with their settings and their running scores against each other."""

from functools import partial

from bot.domain.ladder import read_level
from bot.domain.lobby import Contact
from bot.domain.person import Person, Preferences, Setup
from bot.domain.play.table import Seat
from bot.store.layout import column, fields_of, json_column, pair
from bot.store.sql import Repository

_PERSON = fields_of(
    Person,
    setup=fields_of(Setup, level=column("level", read_level)),
    settings=json_column("settings", Preferences, exclude_defaults=True),
    feedback_sent=pair("feedback_day", "feedback_count"),
    is_leaving="leaving",
)
IS_LISTED = "json_extract(people.settings, '$.is_listed') IS NOT 0 AND NOT leaving"


class People(Repository):
    async def find(self, person_id: int) -> Person | None:
        load = partial(self.sql.first, _PERSON, "SELECT * FROM people WHERE id = ?", person_id)
        return await self.sql.cached(("people", person_id), load)

    async def get(self, person_id: int) -> Person:
        return await self.find(person_id) or Person(person_id)

    async def save(self, person: Person) -> None:
        await self.sql.put("people", **_PERSON.write(person))
        self.sql.cache["people", person.id] = person

    async def add_feedback(self, text: str, now: float) -> None:
        """It is kept with its day, and without its sender."""
        await self.sql.run("INSERT INTO feedback VALUES (NULL, date(?, 'unixepoch'), ?)", now, text)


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

    async def link(self, person: int, other: int, match_id: int | None) -> None:
        """With None the person can no longer challenge the other."""
        statement = (
            "UPDATE contacts SET linked_match = ?, challenges = 0 WHERE person_id = ? AND other_id = ?"
        )
        await self.sql.run(statement, match_id, person, other)

    async def count_challenge(self, person: int, other: int) -> int:
        """Returns how many they have sent to the other since the two last played by link."""
        ((sent,),) = await self.sql.rows(
            "UPDATE contacts SET challenges = challenges + 1 WHERE person_id = ? AND other_id = ?"
            " RETURNING challenges",
            *(person, other),
        )
        return int(sent)

    async def linked_match(self, person: int, other: int) -> int | None:
        statement = "SELECT linked_match FROM contacts WHERE person_id = ? AND other_id = ?"
        return await self.sql.number(statement, person, other)

    async def linked(self, person: int, skip: int, count: int) -> list[Contact]:
        """The one whom they played last comes first."""
        rows = await self.sql.rows(
            "SELECT mine.other_id, mine.name, mine.namesake,"
            " mine.single_games_won, theirs.single_games_won, mine.matches_won, theirs.matches_won"
            " FROM contacts mine JOIN people ON id = mine.other_id"
            " JOIN contacts theirs ON (theirs.person_id, theirs.other_id) = (mine.other_id, mine.person_id)"
            " WHERE mine.person_id = ? AND mine.linked_match AND NOT leaving"
            " ORDER BY mine.linked_match DESC LIMIT ? OFFSET ?",
            *(person, count, skip),
        )
        return [
            Contact(Seat(other, name, namesake=namesake), (won, lost), (matches_won, matches_lost))
            for other, name, namesake, won, lost, matches_won, matches_lost in rows
        ]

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
