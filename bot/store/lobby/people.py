"""People, their settings, and the ideas that they have sent."""

from functools import partial

from bot.domain.person import Person, Preferences
from bot.store.layout import fields_of, json_column, pair
from bot.store.sql import Repository

_PERSON = fields_of(
    Person,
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
