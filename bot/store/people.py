"""People and their settings."""

from pydantic import TypeAdapter

from bot.store.sql import Shelf
from bot.table.person import Person

_PERSON = TypeAdapter(Person)


class People(Shelf):
    async def find(self, person_id: int) -> Person | None:
        saved = await self.sql.value("SELECT person FROM people WHERE id = ?", person_id)
        return _PERSON.validate_json(saved) if saved else None

    async def get(self, person_id: int) -> Person:
        return await self.find(person_id) or Person(person_id)

    async def save(self, person: Person) -> None:
        await self.sql.run("REPLACE INTO people VALUES (?, ?)", person.id, _PERSON.dump_json(person).decode())

    async def erase(self, person_id: int) -> None:
        """Remove every row that is theirs, and their id from the rows that are a friend's."""
        for statement in (
            "UPDATE seats SET friend_id = NULL WHERE friend_id = ? AND table_id IN"
            " (SELECT table_id FROM seats WHERE person_id = ?)",
            "UPDATE results SET friend_id = NULL WHERE friend_id = ? AND game_id IN"
            " (SELECT game_id FROM results WHERE person_id = ?)",
            "DELETE FROM tables WHERE id IN (SELECT table_id FROM seats mine WHERE person_id = ?"
            " AND (SELECT count(*) FROM seats WHERE table_id = mine.table_id) = 1)",
            "DELETE FROM games WHERE id IN (SELECT game_id FROM results mine WHERE person_id = ?"
            " AND (SELECT count(*) FROM results WHERE game_id = mine.game_id) = 1)",
            "DELETE FROM seats WHERE person_id = ?",
            "DELETE FROM results WHERE person_id = ?",
            "DELETE FROM blunders WHERE person_id = ?",
            "DELETE FROM invites WHERE host_id = ?",
            "DELETE FROM jobs WHERE uploader_id = ? OR json_extract(job, '$.person') = ?",
            "DELETE FROM letters WHERE chat_id = ?",
            "DELETE FROM messages WHERE chat_id = ?",
            "DELETE FROM closed_chats WHERE id = ?",
            "DELETE FROM people WHERE id = ?",
        ):
            await self.sql.run(statement, *[person_id] * statement.count("?"))
