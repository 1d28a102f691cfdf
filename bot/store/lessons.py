"""How far people have come in the lessons and the opening trainers."""

from bot.domain.lessons.courses import CourseProgress
from bot.store.sql import Repository
from engine.rules.position import Variant


class Lessons(Repository):
    async def progress(self, person: int) -> CourseProgress:
        rows = await self.sql.rows("SELECT variant, lesson, done FROM lessons WHERE person_id = ?", person)
        return CourseProgress({(Variant(variant), lesson): done for variant, lesson, done in rows})

    async def save(self, person: int, variant: Variant, lesson: str, done: int) -> None:
        await self.sql.put("lessons", person_id=person, variant=variant, lesson=lesson, done=done)
