"""How far people have come in the lessons and the opening trainers."""

from bot.domain.lessons.courses import Progress
from bot.store.sql import Repository
from engine.rules.position import Variant


class Lessons(Repository):
    async def progress(self, person: int) -> Progress:
        rows = await self.sql.rows("SELECT variant, lesson, done FROM lessons WHERE person_id = ?", person)
        return Progress({(Variant(variant), lesson): done for variant, lesson, done in rows})

    async def save(self, person: int, variant: Variant, lesson: str, done: int) -> None:
        await self.sql.put("lessons", person_id=person, variant=variant, lesson=lesson, done=done)
