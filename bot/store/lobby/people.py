"""People, their settings, and the ideas that they have sent."""

from sqlite3 import Row

from bot.domain.person import Person, Preferences, Setup
from bot.domain.play.timer import TimeControl
from bot.store.sql import Repository
from engine.match.terms import Scoring
from engine.rules.position import Variant
from engine.search.players import Level


class People(Repository):
    async def find(self, person_id: int) -> Person | None:
        person: Person | None = self.sql.cache.get(("people", person_id))
        if not person and (row := await self.sql.row("SELECT * FROM people WHERE id = ?", person_id)):
            person = self.sql.cache["people", person_id] = _read(row)
        return person

    async def get(self, person_id: int) -> Person:
        return await self.find(person_id) or Person(person_id)

    async def save(self, person: Person) -> None:
        await self.sql.put(
            "people",
            id=person.id,
            name=person.name,
            device_language=person.device_language,
            chosen_language=person.settings.chosen_language,
            home_left=person.settings.home_left,
            rolls_by_hand=person.settings.rolls_by_hand,
            counts_down=person.settings.counts_down,
            shortcut=person.settings.shortcut,
            tutor=person.settings.has_tutor,
            listed=person.settings.is_listed,
            hears_talk=person.settings.hears_talk,
            variant=person.setup.variant,
            level=person.setup.level,
            scoring=person.setup.scoring,
            length=person.setup.length,
            koks=person.setup.koks,
            clock=person.setup.clock,
            has_played=person.has_played,
            feedback_day=person.feedback_sent[0],
            feedback_count=person.feedback_sent[1],
            leaving=person.is_leaving,
        )
        self.sql.cache["people", person.id] = person

    async def add_feedback(self, text: str, now: float) -> None:
        """It is kept with its day, and without its sender."""
        await self.sql.run("INSERT INTO feedback VALUES (NULL, date(?, 'unixepoch'), ?)", now, text)


def _read(row: Row) -> Person:
    return Person(
        row["id"],
        row["name"],
        device_language=row["device_language"],
        settings=Preferences(
            chosen_language=row["chosen_language"],
            home_left=bool(row["home_left"]),
            rolls_by_hand=bool(row["rolls_by_hand"]),
            counts_down=bool(row["counts_down"]),
            shortcut=bool(row["shortcut"]),
            has_tutor=bool(row["tutor"]),
            is_listed=bool(row["listed"]),
            hears_talk=bool(row["hears_talk"]),
        ),
        setup=Setup(
            Variant(row["variant"]),
            Level(row["level"]),
            Scoring(row["scoring"]),
            row["length"],
            bool(row["koks"]),
            TimeControl(row["clock"]),
        ),
        has_played=bool(row["has_played"]),
        feedback_sent=(row["feedback_day"], row["feedback_count"]),
        is_leaving=bool(row["leaving"]),
    )
